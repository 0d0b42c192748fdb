#include "core/io/text/puzzle_text.h"
#include "tests/support/suite.h"

namespace clockslide::testing::wild_text {

using namespace io;
using TextsAndMessages = std::initializer_list<std::pair<const char *, const char *>>;

/// The puzzle on one line, or the error.
QString outcomeOf(const QString &text, Wanted wanted)
{
    try {
        const Reading reading = readText(text, wanted);
        refuseDoubts(reading);
        const AnyPuzzle &puzzle = reading.puzzle;
        const auto *clock = std::get_if<clocks::Clock>(&puzzle);
        return clock ? clockLine(*clock) : puzzleLine(std::get<sliding::Puzzle>(puzzle));
    } catch (const Error &error) {
        return "error: " + error.message();
    }
}

void addRows(const QStringList &texts)
{
    QTest::addColumn<QString>("text");
    for (const QString &text : texts)
        QTest::addRow("%s", qPrintable(QString(text).replace(u'\n', "\\n").left(200))) << text;
}

// Each of the next three is one puzzle, in the forms that code, courses, judges, spreadsheets and forums give it.

const QStringList oneBoard{
    "; (setq s '(8 6 7 2 5 4 3 0 1))\n(setq s '(1 2 3 4 0 6 7 5 8))",
    "1 2 3 4 0 6 7 5 8，其中0表示空格",
    "b = [1,2,3,4,0,6,7,5,8]\nmoves = [(-1,0),(1,0),(0,-1),(0,1)]",
    "1 2 3<br>4 0 6<br>7 5 8",
    "123406758 DR",
    "123406758 D",
    "initial = \"123406758\"",
    "((1,2,3),(4,0,6),(7,5,8))",
    "np.array([1,2,3,4,0,6,7,5,8]).reshape(3,3)",
    "np.array([[1,2,3],[4,0,6],[7,5,8]], dtype=np.int32)",
    "p = Puzzle(3, [[1,2,3],[4,0,6],[7,5,8]])",
    "root = Node([[1,2,3],[4,0,6],[7,5,8]], None, 0)",
    "[['1','2','3'],['4',' ','6'],['7','5','8']]",
    "['1','2','3','4','','6','7','5','8']",
    "INITIAL = '''1-2-3\n4-e-6\n7-5-8'''",
    ("#define N 3\n// Value 0 is used for empty space\nint initial[N][N] =\n{\n  {1, 2, 3},\n  {4, 0, 6},\n  {7, 5, "
     "8}\n};\nint x = 1, y = 1;"),
    "int[][] tiles = new int[][] {{1,2,3},{4,0,6},{7,5,8}};",
    "int[,] b = new int[3,3] {{1,2,3},{4,0,6},{7,5,8}};",
    "(setq start '(1 2 3 4 0 6 7 5 8))",
    "(defparameter *start* '((1 2 3)(4 nil 6)(7 5 8)))",
    "start([1,2,3,4,0,6,7,5,8]).",
    "A = [1 2 3; 4 0 6; 7 5 8];",
    "matrix(c(1,2,3,4,0,6,7,5,8), nrow=3, byrow=TRUE)",
    "     [,1] [,2] [,3]\n[1,]    1    2    3\n[2,]    4    0    6\n[3,]    7    5    8",
    "python driver.py bfs 1,2,3,4,0,6,7,5,8",
    "setState 123 4b6 758",
    "1 2 3 4 x 6 7 5 8",
    "1\n1 2 3\n4 0 6\n7 5 8",
    "3\n1 2 3\n4 0 6\n7 5 8\n0",
    "8\n1 2 3\n4 -1 6\n7 5 8",
    ("Example 1:\n\nInput: board = [[1,2,3],[4,0,6],[7,5,8]]\nOutput: 2\nExplanation: Swap the 0 and the 5, then 8, in "
     "2 moves."),
    "┌───┬───┬───┐\n│ 1 │ 2 │ 3 │\n├───┼───┼───┤\n│ 4 │   │ 6 │\n├───┼───┼───┤\n│ 7 │ 5 │ 8 │\n└───┴───┴───┘",
    ("<table><tr><td>1</td><td>2</td><td>3</td></tr>\n<tr><td>4</td><td></td><td>6</td></tr>\n<tr><td>7</td><td>5</"
     "td><td>8</td></tr></table>"),
    "\\begin{bmatrix}\n1 & 2 & 3 \\\\\n4 & 0 & 6 \\\\ \\hline\n7 & 5 & 8\n\\end{bmatrix}",
    "board:\n  - [1, 2, 3]\n  - [4, 0, 6]\n  - [7, 5, 8]",
    "Row 1: 1 2 3\nRow 2: 4 0 6\nRow 3: 7 5 8",
    "1: 1 2 3\n2: 4 0 6\n3: 7 5 8",
    "1) 1 2 3\n2) 4 0 6\n3) 7 5 8",
    "1. 1 2 3\n2. 4 0 6\n3. 7 5 8",
    "- 1 2 3\n- 4 0 6\n- 7 5 8",
    "> 1 2 3\n> 4 0 6\n> 7 5 8",
    ">>> b\narray([[1., 2., 3.],\n       [4., 0., 6.],\n       [7., 5., 8.]])",
    "1.000e+00 2.000e+00 3.000e+00\n4.000e+00 0.000e+00 6.000e+00\n7.000e+00 5.000e+00 8.000e+00",
    "```python\n1 2 3\n4 # 6\n7 5 8\n```",
    "\"1 2 3\\n4 0 6\\n7 5 8\"",
    "board[0] = [1,2,3]\nboard[1] = [4,0,6]\nboard[2] = [7,5,8]",
    "3x3\n1 2 3\n4 0 6\n7 5 8",
    "3 x 3\n1 2 3\n4 0 6\n7 5 8",
    "n = 3\n1 2 3\n4 0 6\n7 5 8",
    "Size: 3\n1 2 3\n4 0 6\n7 5 8",
    "15 puzzle, or rather 8\n1 2 3\n4 0 6\n7 5 8",
    "1 2 3\n4 0 6\n7 5 8\nMoves: 2",
    "1 2 3\n4 0 6\n7 5 8\n2",
    "  A B C\n1 1 2 3\n2 4 0 6\n3 7 5 8",
    ",0,1,2\n0,1,2,3\n1,4,0,6\n2,7,5,8",
    "0,1,2\n1,2,3\n4,0,6\n7,5,8",
    "c1,c2,c3\n1,2,3\n4,,6\n7,5,8",
    "id,t1,t2,t3,t4,t5,t6,t7,t8,t9\n42,1,2,3,4,0,6,7,5,8",
    "easy,1,2,3,4,0,6,7,5,8",
    "A B C\nD _ F\nG E H",
    "[1] [2] [3]\n[4] [ ] [6]\n[7] [5] [8]",
    "1 2 3 <- top\n4 0 6\n7 5 8",
    "Solve 1 2 3 4 0 6 7 5 8 please.",
    "1 2 3\n4 □ 6\n7 5 8",
    "1 2 3\n4 空 6\n7 5 8",
    "初始状态1 2 3 4 0 6 7 5 8",
    "Q1\n1 2 3\n4 0 6\n7 5 8",
    "P1379\n123406758",
    "14/04/2024 10:30\n1 2 3\n4 0 6\n7 5 8",
    "{\"width\":3,\"height\":3,\"tiles\":[1,2,3,4,0,6,7,5,8],\"moves\":0}",
    "1 2 3 | 4 0 6 | 7 5 8",
    "123\n4.6\n758",
    "123|406|758",
    "\"123\" + \"406\" + \"758\"",
    "| **1** | 2 | 3 |\n|:-:|:-:|:-:|\n| 4 | | 6 |\n| 7 | 5 | 8 |",
    "/* hard: 8 6 7 2 5 4 3 0 1 */\nint b[9] = {1,2,3,4,0,6,7,5,8};",
    "dx = [1,0,-1,0]\ndy = [0,1,0,-1]\nb = [1,2,3,4,0,6,7,5,8]",
    "3 3 1 2 3 4 0 6 7 5 8",
    "3 1 2 3 4 0 6 7 5 8",
    "Case #1:\n1 2 3\n4 0 6\n7 5 8",
    "{0: 1, 1: 2, 2: 3, 3: 4, 4: 0, 5: 6, 6: 7, 7: 5, 8: 8}",
    "vec![vec![1, 2, 3], vec![4, 0, 6], vec![7, 5, 8]]",
    "let b: [u8; 9] = [1,2,3,4,0,6,7,5,8];",
    "[][]int{{1,2,3},{4,0,6},{7,5,8}}",
    "1 2 3\n4 0 6\n7 5 8\n\nThe goal is to sort them in 20 moves or less.",
    "# 1 2 3 4 0 6 7 5 8",
    "3\t3\n1\t2\t3\n4\t0\t6\n7\t5\t8",
    "1, 2, 3, // row 0\n4, 0, 6, // row 1\n7, 5, 8  // row 2",
    "$ ./solver 1 2 3 4 0 6 7 5 8",
    "1  2  3\n4  ?  6\n7  5  8",
    "(1, 2, 3, 4, None, 6, 7, 5, 8)",
    "* 1 * 2 * 3 *\n* 4 *   * 6 *\n* 7 * 5 * 8 *",
    "1 2 3\n4 0 6\n7 5 8\n1 1"};

const QStringList twoBoards{
    "1,2,3,4,5,6,7,0,8 is the goal and 1,2,3,4,0,6,7,5,8 is the start",
    "[{\"tiles\":[1,2,3,4,5,6,7,0,8],\"type\":\"goal\"},{\"tiles\":[1,2,3,4,0,6,7,5,8],\"type\":\"start\"}]",
    "# final exam\n1 2 3\n4 0 6\n7 5 8\n\n1 2 3\n4 5 6\n7 0 8",
    "Distance to goal:\n1 2 3\n4 0 6\n7 5 8\n\n1 2 3\n4 5 6\n7 0 8",
    "求到目标状态的最少步数\n1 2 3\n4 0 6\n7 5 8\n\n1 2 3\n4 5 6\n7 0 8",
    "def __init__(self, initial, goal=(1,2,3,4,5,6,7,0,8)):\n  pass\np = P((1,2,3,4,0,6,7,5,8))",
    "solution = [1,2,3,4,5,6,7,0,8]\npuzzle = [1,2,3,4,0,6,7,5,8]",
    "How do I reach\n1 2 3\n4 5 6\n7 0 8\nfrom\n1 2 3\n4 0 6\n7 5 8",
    "Start: [1,2,3,4,0,6,7,5,8]\nTarget (from the start): [1,2,3,4,5,6,7,0,8]",
    "BEGIN\n1 2 3\n4 0 6\n7 5 8\nEND\nBEGIN\n1 2 3\n4 5 6\n7 0 8\nEND",
    "1\n1234X6758\n1234567X8",
    "goal = [1,2,3,4,5,6,7,0,8]\nprint(a_star([1,2,3,4,0,6,7,5,8], goal))",
    "1,2,3,4,5,6,7,0,8为目标状态，1,2,3,4,0,6,7,5,8为初始状态",
    "1 2 3\n4 0 6\n7 5 8\nGoal:\n1 2 3\n4 5 6\n7 0 8\nStart the solver!",
    "SOLVED_BOARD = [[1,2,3],[4,5,6],[7,0,8]]\nboard = [[1,2,3],[4,0,6],[7,5,8]]",
    "goalState = [[1,2,3],[4,5,6],[7,0,8]];\nstartState = [[1,2,3],[4,0,6],[7,5,8]];",
    "目標状態\n1 2 3\n4 5 6\n7 0 8\n初期状態\n1 2 3\n4 0 6\n7 5 8",
    "ゴール：\n1 2 3\n4 5 6\n7 0 8\nスタート：\n1 2 3\n4 0 6\n7 5 8",
    "final int[][] board = [[1,2,3],[4,0,6],[7,5,8]];\nfinal int[][] goal = [[1,2,3],[4,5,6],[7,0,8]];",
    "Goal\n1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 0 6\n7 5 8",
    "goal([[1,2,3],[4,5,6],[7,0,8]]).\nstart([[1,2,3],[4,0,6],[7,5,8]]).",
    "Go from 1 2 3 4 0 6 7 5 8 to 1 2 3 4 5 6 7 0 8.",
    "solve([[1,2,3],[4,0,6],[7,5,8]], [[1,2,3],[4,5,6],[7,0,8]])",
    "solve(goal=[[1,2,3],[4,5,6],[7,0,8]], start=[[1,2,3],[4,0,6],[7,5,8]])",
    "Goal    Start\n1 2 3   1 2 3\n4 5 6   4 0 6\n7 0 8   7 5 8",
    "1 2 3 => 1 2 3\n4 0 6 => 4 5 6\n7 5 8 => 7 0 8",
    "1 2 3    1 2 3\n4   6    4 5 6\n7 5 8    7   8",
    "[1,2,3] [1,2,3]\n[4,0,6] [4,5,6]\n[7,5,8] [7,0,8]",
    "| 1 | 2 | 3 |   | 1 | 2 | 3 |\n| 4 |   | 6 |   | 4 | 5 | 6 |\n| 7 | 5 | 8 |   | 7 |   | 8 |",
    "1,2,3,,1,2,3\n4,0,6,,4,5,6\n7,5,8,,7,0,8",
    "3\n1 2 3\n4 0 6\n7 5 8\n\n1 2 3\n4 5 6\n7 0 8",
    "3\n1 2 3\n4 0 6\n7 5 8\n3\n1 2 3\n4 5 6\n7 0 8",
    "123406758\n123456708",
    "123406758 123456708",
    "1 2 3\n4 0 6\n7 5 8\n  |\n  v\n1 2 3\n4 5 6\n7 0 8",
    "1 2 3\n4 0 6\n7 5 8\n↓\n1 2 3\n4 5 6\n7 0 8",
    "# goal\n[[1,2,3],[4,5,6],[7,0,8]]\n# start\n[[1,2,3],[4,0,6],[7,5,8]]",
    "[[1,2,3],[4,5,6],[7,0,8]] # goal\n[[1,2,3],[4,0,6],[7,5,8]] # start",
    "Enter the goal state (0 for blank):\n1 2 3\n4 5 6\n7 0 8\nEnter the initial state:\n1 2 3\n4 0 6\n7 5 8",
    "Input:\n1 2 3\n4 0 6\n7 5 8\nOutput:\n1 2 3\n4 5 6\n7 0 8",
    ("{\"goal\": {\"size\": 3, \"tiles\": [[1,2,3],[4,5,6],[7,0,8]]}, \"start\": {\"size\": 3, \"tiles\": "
     "[[1,2,3],[4,0,6],[7,5,8]]}}"),
    "GOAL = '''1-2-3\n4-5-6\n7-e-8'''\n\nINITIAL = '''1-2-3\n4-e-6\n7-5-8'''",
    "goal: List[List[int]] = [[1,2,3],[4,5,6],[7,0,8]]\npuzzle: List[List[int]] = [[1,2,3],[4,0,6],[7,5,8]]",
    "start:\n  - [1,2,3]\n  - [4,0,6]\n  - [7,5,8]\ngoal:\n  - [1,2,3]\n  - [4,5,6]\n  - [7,0,8]",
    "$goal => [[1,2,3],[4,5,6],[7,0,8]], $start => [[1,2,3],[4,0,6],[7,5,8]]",
    "1 2 3 4 0 6 7 5 8\n1 2 3\n4 5 6\n7 0 8",
    "int final[N][N] = [[1,2,3],[4,5,6],[7,0,8]];\nint initial[N][N] = [[1,2,3],[4,0,6],[7,5,8]];",
    "start_state = [[1,2,3],[4,0,6],[7,5,8]]\nend_state = [[1,2,3],[4,5,6],[7,0,8]]\nmax_depth = 30",
    "Initial state:     Final state:\n1 2 3              1 2 3\n4 _ 6              4 5 6\n7 5 8              7 _ 8",
    "**Goal state:**\n```\n1 2 3\n4 5 6\n7 0 8\n```\n**Start state:**\n```\n1 2 3\n4 0 6\n7 5 8\n```",
    "(a) Initial state\n1 2 3\n4 0 6\n7 5 8\n(b) Goal state\n1 2 3\n4 5 6\n7 0 8",
    "1 2 3\n4 0 6\n7 5 8\nInitial state\n\n1 2 3\n4 5 6\n7 0 8\nGoal state",
    "1 2 3   1 2 3\n4 0 6   4 5 6\n7 5 8   7 0 8\nStart   Goal",
    "1 2 3   1 2 3\n4 5 6   4 0 6\n7 0 8   7 5 8\nGoal    Start",
    "1 2 3\n4 5 6\n7 0 8\n(Goal)\n\n1 2 3\n4 0 6\n7 5 8\n(Start)",
    "start,goal\n123406758,123456708",
    "goal,start\n123456708,123406758"};

const QStringList oneClock{"[1] 2 3 1 2 2 1",
                           "a=2 b=3 c=1 d=2 e=2 f=1",
                           "12時:2 2時:3 4時:1 6時:2 8時:2 10時:1",
                           "2 3 1 2 2 1 (6 numbers)",
                           "Level 3 231221",
                           "Stage 2 - 2,3,1,2,2,1",
                           "2・3・1・2・2・1",
                           "2 3 1 2 2 1 # stage 4",
                           "1. 2\n2. 3\n3. 1\n4. 2\n5. 2\n6. 1",
                           "0: 2\n1: 3\n2: 1\n3: 2\n4: 2\n5: 1",
                           "Node 1: 2\nNode 2: 3\nNode 3: 1\nNode 4: 2\nNode 5: 2\nNode 6: 1",
                           "pos,value\n1,2\n2,3\n3,1\n4,2\n5,2\n6,1",
                           "1) 2 2) 3 3) 1 4) 2 5) 2 6) 1",
                           "      2\n\n 1         3\n\n 2         1\n\n      2",
                           "\t2\t\n1\t\t3\n2\t\t1\n\t2\t",
                           "    2\n  /   \\\n 1     3\n |     |\n 2     1\n  \\   /\n    2",
                           "   (2)\n(1)   (3)\n(2)   (1)\n   (2)",
                           "13-2 clock\n2 3 1 2 2 1",
                           "Clock 3: 2 3 1 2 2 1",
                           "Clock 3 (6 nodes)\n231221",
                           "{\"size\": 6, \"values\": [2,3,1,2,2,1]}",
                           "solve([2,3,1,2,2,1], 0)",
                           "int[] clock = new int[6] {2,3,1,2,2,1};",
                           "231 221",
                           "./clock 2 3 1 2 2 1",
                           "- 2\n- 3\n- 1\n- 2\n- 2\n- 1",
                           "0 1 2 3 4 5\n2 3 1 2 2 1",
                           "2, 3, 1, 2, 2, 1.",
                           "The numbers are 2, 3, 1, 2, 2, 1 clockwise from 12.",
                           "12 o'clock: 2\n2 o'clock: 3\n4 o'clock: 1\n6 o'clock: 2\n8 o'clock: 2\n10 o'clock: 1",
                           "A 2\nB 3\nC 1\nD 2\nE 2\nF 1",
                           "A: 2\nB: 3\nC: 1\nD: 2\nE: 2\nF: 1",
                           "Puzzle #2\n2 3 1 2 2 1",
                           "2/3/1/2/2/1",
                           "[2][3][1][2][2][1]",
                           "Oerba 400 AF\nstage 2\n2\n3\n1\n2\n2\n1",
                           "clock 231221",
                           "Report\n\"\"\nvalue\n2\n3\n1\n2\n2\n1",
                           "value,place\n2,1\n3,2\n1,3\n2,4\n2,5\n1,6"};

class WildTextTest : public QObject {
    Q_OBJECT

private slots:
    void readsABoard_data() { addRows(oneBoard); }

    void readsABoard()
    {
        QFETCH(QString, text);
        QCOMPARE(outcomeOf(text, Wanted::Board), "3x3:1,2,3,4,0,6,7,5,8 -> 3x3:1,2,3,4,5,6,7,8,0");
        QCOMPARE(outcomeOf(text, Wanted::ClockFirst), outcomeOf(text, Wanted::Board));
    }

    void tellsTheStartFromTheTarget_data() { addRows(twoBoards); }

    void tellsTheStartFromTheTarget()
    {
        QFETCH(QString, text);
        QCOMPARE(outcomeOf(text, Wanted::ClockFirst), "3x3:1,2,3,4,0,6,7,5,8 -> 3x3:1,2,3,4,5,6,7,0,8");
    }

    void readsAClock_data() { addRows(oneClock); }

    void readsAClock()
    {
        QFETCH(QString, text);
        QCOMPARE(outcomeOf(text, Wanted::Clock), "2,3,1,2,2,1");
        QCOMPARE(outcomeOf(text, Wanted::ClockFirst), "2,3,1,2,2,1");
    }

    void takesTheShapeAndTheTargetThatTheTextNames()
    {
        QCOMPARE(outcomeOf("rows = 2\ncols = 3\ntiles = [1, 2, 3, 4, 0, 5]\nGoal: snail", Wanted::Board),
                 "3x2:1,2,3,4,0,5 -> 3x2:1,2,3,0,5,4");
        VERIFY_CONTAINS(outcomeOf("int b[3][2] = {1, 2, 0, 4, 3, 5};", Wanted::Board), "2x3:1,2,0,4,3,5");
        VERIFY_CONTAINS(outcomeOf("1234\n5678\n9A0C\nDEBF", Wanted::Board),
                        "4x4:1,2,3,4,5,6,7,8,9,10,0,12,13,14,11,15");
        QCOMPARE(outcomeOf("0x123456789abcde0f", Wanted::Board),
                 outcomeOf("1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15", Wanted::Board));
    }

    void refusesABoardWithTheCause()
    {
        for (const auto &[text, cause] :
             TextsAndMessages{{"1 2 3\n4 5 6\nabc 8 7", "“abc” at row 3"},

                              {"1 2 3\n4 5 6\n7", "Row 3"},
                              {"1 2 3 0\n1 2\n3 3", "In the target"},
                              {"2\n1 2 3\n4 0 6\n7 5 8\n1 2 3\n4 5 6\n7 0 8", "two separate puzzles"},
                              {"8 2\n1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15", "8 rows of 2, or 2 rows of 8"},
                              {"Size 8x2\n1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15", "A title says 8x2"},
                              {"1 2 3 4 5 6 7 8 0 9 10 11", "12 numbers"},
                              {"[[Infinity, 2, 3], [4, 0, 6], [7, 5, 8]]", "“Infinity” at row 1"},
                              {"1234 5786", "The space may be the blank"},
                              {"start1 = 1 2 3 0\nstart2 = 1 2 0 3", "Both boards are labelled as starts"},
                              {"3\n1 2 3\n4 0 6\n7 5 5", "Tile 8 is missing"},
                              {"1 2 3   1 2 3\n4 0 6   4 5 5\n7 5 8   7 0 8", "In the target: A tile appears twice"},

                              {"{1: 0, 2: 1, 3: 2, 0: 3, 5: 9}", "out of order"}})
            VERIFY_CONTAINS(outcomeOf(text, Wanted::Board), cause);
    }

    void refusesAClockWithTheCause()
    {
        for (const auto &[text, cause] : TextsAndMessages{{"2\t3\t\t2\t2\t1", "missing at row 1, column 3"},
                                                          {"2\n3\nn/a\n2\n2\n1", "“n/a” at row 3"},
                                                          {"6\n2\n3\n1\n2\n2\n1", "may be a count"},
                                                          {"7\n2 3 1 2 2 1", "may be a count"},
                                                          {"2:3:1:2:2:1", "“2:3:1:2:2:1” is not"},
                                                          {"1) 2\n2) 3\n3) 1\n4)", "“4” of the list has no number"},
                                                          {"1: 2\n2: 3\n4: 1", "“4” follows “2”"},
                                                          {"n1,n2,n3,n4\n2,1,1,", "missing at row 2, column 4"},
                                                          {"2 3 1 2 2 1\nSolution: 1 4 2 3 5 0", "two lists"},
                                                          {"value\nNaN\n3\n1\n2", "“NaN” at row 2"},
                                                          {"value\n#DIV/0!\n3\n1\n2", "“#DIV/0!” at row 2"},
                                                          {"value\n\"\"\n3\n1\n2", "at row 2"},
                                                          {"value\n2 kg\n3\n1\n2", "“2 kg”"},
                                                          {",3,1,2,2,1", "missing at row 1, column 1"},
                                                          {"a,b\n1,2\n7,3\n3,1\n4,2", "table of 2 columns"},
                                                          {"size = 7\n2 3 1 2 2 1", "does not fit"}})
            VERIFY_CONTAINS(outcomeOf(text, Wanted::Clock), cause);
    }

    /// The window shows these, and the user settles them by looking.
    void namesWhatItDoubts()
    {
        for (const auto &[text, doubt] : TextsAndMessages{{"4\n1 2 3\n4 0 6\n7 5 8", "“4” may be a part of the puzzle"},
                                                          {"Goal: 1 2 0 3", "labels a target"},
                                                          {"2\n3\n\n2\n2\n1", "Line 3 has no number"},
                                                          {"Round 3\t2\t3\t1\t2\t2\t1", "“Round 3”"},
                                                          {" 1 2\n2   3\n 2 1", "the ring “2 3 1 2 2 1”"},
                                                          {"2\n1 3\n2 1\n2", "the ring “2 3 1 2 2 1”"},
                                                          {"2 3 1 2 2 1\n1 1 2 2 3 1", "one clock, or one each"}})
            VERIFY_CONTAINS(readText(text, Wanted::ClockFirst).doubts.join(u' '), doubt);
    }
};

CLOCKSLIDE_SUITE(WildTextTest);

} // namespace clockslide::testing::wild_text

#include "wild_text_test.moc"
