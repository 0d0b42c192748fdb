#include "core/io/text/move_text.h"
#include "core/io/text/puzzle_text.h"
#include "tests/support/suite.h"

namespace clockslide::testing::move_text {

using namespace io;

class MoveTextTest : public QObject {
    Q_OBJECT

    const sliding::Puzzle m_puzzle = readPuzzle("0 2 3/1 5 6/4 7 8");

private slots:
    void writesThreeNotations()
    {
        const std::vector moves{3, 6, 7, 8};
        QCOMPARE(movesText(m_puzzle.board, moves, Notation::Blank), "DDRR");
        QCOMPARE(movesText(m_puzzle.board, moves, Notation::Tile), "UULL");
        QCOMPARE(movesText(m_puzzle.board, moves, Notation::Numbers), "1 4 7 8");
    }

    void acceptsAnswersAsPeopleWriteThem()
    {
        for (const char *text : {"DDRR",
                                 "d d r r\n",
                                 "D2 R2",
                                 "[\"D\", \"D\", \"R\", \"R\"]",
                                 "ＤＤＲ２",
                                 "1 4 7 8",
                                 "D->D->R->R",
                                 "D→D→R→R",
                                 "down, down, right, right",
                                 "DownDownRightRight",
                                 "Solution: DDRR",
                                 "2D 2R",
                                 "2 down, 2 right",
                                 "down x2, then right x2",
                                 "↓↓→→",
                                 "下下右右",
                                 "1. Down\n2. Down\n3. Right\n4. Right",
                                 "Step 1: move down\nStep 2: D\nStep 3: R2",
                                 "path_to_goal: ['Down', 'Down', 'Right', 'Right']\ncost_of_path: 4",
                                 "下下右右\n手数: 4",
                                 "Solution (4 moves): D2R2",
                                 "DDRR (4 moves)",
                                 "tiles = [1, 4, 7, 8]",
                                 "1-4-7-8",
                                 "4\nDDRR",
                                 "4 D D R R",
                                 "4 DDRR",
                                 "4, down, down, right, right",
                                 "4\nD2 R2",
                                 "4 1 4 7 8",
                                 "1478",
                                 "1:D 2:D 3:R 4:R",
                                 "1) D 2) D 3) R 4) R",
                                 "(1) down (2) down (3) right (4) right",
                                 "1D 2D 3R 4R",
                                 "1-D 2-D 3-R 4-R",
                                 "0: D, 1: D, 2: R, 3: R",
                                 "1:1 2:4 3:7 4:8",
                                 "Step 1: D; step 2: D; step 3: R; step 4: R",
                                 "Moves: DDRR, length: 4",
                                 "Length: 4, moves: DDRR",
                                 R"({"length":4,"moves":"DDRR","status":"solved"})",
                                 "Bring 1 home: D; Turn 4, 7 and 8 into place: DRR",
                                 "Move 1 up, move 4 up, 7 left, 8 left"})
            QVERIFY2(checkMoves(m_puzzle, text, Notation::Blank).isRight, text);
    }

    void namesTheFirstBadStep()
    {
        const Check check = checkMoves(m_puzzle, "D3 R2", Notation::Blank);
        QCOMPARE(check.badStep, 3);
        QCOMPARE(check.legalMoves, (std::vector{3, 6}));
        VERIFY_CONTAINS(checkMoves(m_puzzle, "DDR", Notation::Blank).message,
                        "after 3 moves the target is not reached");
        VERIFY_CONTAINS(checkMoves(m_puzzle, "1 7", Notation::Blank).message, "Step 2 is wrong: tile 7");
    }

    void noticesTheOtherConvention()
    {
        VERIFY_CONTAINS(checkMoves(m_puzzle, "UULL", Notation::Blank).message, "meant the tile");
        VERIFY_CONTAINS(checkMoves(m_puzzle, "DDRR", Notation::Tile).message, "meant the blank");
    }

    void refusesWhatIsNoMove()
    {
        VERIFY_CONTAINS(errorOf([this] { checkMoves(m_puzzle, "DDX", Notation::Blank); }), "“X” at step 3");
        VERIFY_CONTAINS(errorOf([this] { checkMoves(m_puzzle, "down, donw", Notation::Blank); }), "“donw” at step");
        VERIFY_CONTAINS(errorOf([this] { checkMoves(m_puzzle, "DDRR (5 moves)", Notation::Blank); }), "“5” steps");
        VERIFY_CONTAINS(errorOf([this] { checkMoves(m_puzzle, "D 2 2", Notation::Blank); }), "“2” at step 3");
        VERIFY_CONTAINS(errorOf([this] { checkMoves(m_puzzle, "D0", Notation::Blank); }), "“D0”");
        VERIFY_CONTAINS(errorOf([this] { checkMoves(m_puzzle, "D99999999999", Notation::Blank); }), "1,000,000");
    }

    void callsNoAnswerWrongThatItCannotRead()
    {
        for (const char *text : {"(1,0) (2,0) (2,1) (2,2)", "Solution:", "DDRR: done", "1 4 7 80", "5 D D R R", "maybe",
                                 "0 2 3 1 5 6 4 7 8", "1:D 3:D 4:R 5:R"})
            QVERIFY2(!errorOf([&] { checkMoves(m_puzzle, text, Notation::Blank); }).isEmpty(), text);
        for (const char *text : {"2 3 2 1 1 2", "1[6] 4[6] 2[6]", "14235012345", "1, left, right"})
            QVERIFY2(!errorOf([&] { checkOrder(readClock("231221"), text, 0); }).isEmpty(), text);
    }

    void namesTheBadStepInAnyForm()
    {
        for (const char *text : {"4 D D L R", "1:D 2:D 3:L 4:R", "1D 2D 3L 4R", "4 1 4 8 7"})
            QVERIFY2(checkMoves(m_puzzle, text, Notation::Blank).badStep == 3, text);
        for (const char *text : {"1[3] 4[2] 3[2] 2[1]", "1:1 2:4 3:3 4:2", "1(3) 4(2) 2(3) 3(2) 5(1) 0(2)"})
            QVERIFY2(checkOrder(readClock("231221"), text, 0).badStep == 3, text);
    }

    void checksTheAnswerNone()
    {
        for (const char *text :
             {"None", "none.", "No solution", "Answer: unsolvable", "无解", R"({"status":"unsolvable"})"}) {
            QVERIFY2(checkMoves(readPuzzle("2 1/3 0"), text, Notation::Blank).isRight, text);
            VERIFY_CONTAINS(checkMoves(m_puzzle, text, Notation::Blank).message, "has a solution");
            QVERIFY2(checkOrder(readClock("2222"), text, 0).isRight, text);
            VERIFY_CONTAINS(checkOrder(readClock("1111"), text, 0).message, "has a solution");
        }
    }

    void acceptsOrdersAsPeopleWriteThem()
    {
        for (const char *text :
             {"1[3] 4[2] 2[1] 3[2] 5[1] 0[2]", "1(3) -> 4(2) -> 2(1) -> 3(2) -> 5(1) -> 0(2)",
              "3[1] 2[4] 1[2] 2[3] 1[5] 2[0]", "[(1,3),(4,2),(2,1),(3,2),(5,1),(0,2)]", "6 1 4 2 3 5 0",
              "6\n1 4 2 3 5 0", "1:1 2:4 3:2 4:3 5:5 6:0", "1. 1 (3)\n2. 4 (2)\n3. 2 (1)\n4. 3 (2)\n5. 5 (1)\n6. 0 (2)",
              "1:3 4:2 2:1 3:2 5:1 0:2", "1=3, 4=2, 2=1, 3=2, 5=1, 0=2",
              "place 1 (value 3), place 4 (value 2), 2 (1), 3 (2), 5 (1), 0 (2)", R"({"order":[1,4,2,3,5,0]})"})
            QVERIFY2(checkOrder(readClock("231221"), text, 0).isRight, text);
        VERIFY_CONTAINS(checkOrder(readClock("231221"), "2[3] 5[2] 3[1] 4[2] 6[1] 1[2]", 0).message, "counted from 1");
    }

    void checksAClockOrder()
    {
        const clocks::Clock clock({1, 1, 1, 1});
        QVERIFY(checkOrder(clock, "1, 2, 3, 4", 1).isRight);
        QVERIFY(checkOrder(clock, "0123", 0).isRight);
        VERIFY_CONTAINS(checkOrder(clock, "1 2 3 4", 0).message, "counted from 1");
        QVERIFY(checkOrder(clock, "Order: 0 - 1 - 2 - 3", 0).isRight);
        VERIFY_CONTAINS(checkOrder(clock, "0 2", 0).message, "Step 2 is wrong: no hand");
        VERIFY_CONTAINS(checkOrder(clock, "0 1 0", 0).message, "Step 3 is wrong: place 0 is already cleared");
        VERIFY_CONTAINS(checkOrder(clock, "0 1", 0).message, "Step 3 is missing");
    }
};

CLOCKSLIDE_SUITE(MoveTextTest);

} // namespace clockslide::testing::move_text

#include "move_text_test.moc"
