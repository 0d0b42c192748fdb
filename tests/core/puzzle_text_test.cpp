#include "core/io/files.h"
#include "core/io/text/puzzle_text.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace clockslide::testing::puzzle_text {

using namespace io;

void addTexts(const QStringList &texts)
{
    QTest::addColumn<QString>("text");
    for (const QString &text : texts)
        QTest::addRow("%s", qPrintable(QString(text).replace(u'\n', "\\n"))) << text;
}

class PuzzleTextTest : public QObject {
    Q_OBJECT

private slots:
    void readsABoard_data()
    {
        addTexts(
            {"4 1 3\n7 0 5\n8 2 6",
             "[4, 1, 3\n7, 0, 5\n8, 2, 6]",
             "[[4,1,3],[7,0,5],[8,2,6]]",
             "413705826",
             "413/705/826",
             "4 1 3 / 7 _ 5 / 8 2 6",
             "3X3: 4 1 3 7 X 5 8 2 6",
             "4,1,3,\r\n7,,5,\r\n8,2,6,\r\n,,,\r\n",
             "4\t1\t3\n7\t\t5\n8\t2\t6\n",
             "4 1 3\n7   5\n8 2 6",
             "4 1 3 7 9 5 8 2 6",
             "\"4\";\"1\";\"3\"\r\"7\";\"\";\"5\"\r\"8\";\"2\";\"6\"",
             "４、１、３\n７、０、５\n８、２、６",
             "Puzzle 12 of 2024\n\n4 1 3\n7 * 5\n8 2 6",
             "start = (4, 1, 3, 7, 0, 5, 8, 2, 6)",
             "+---+---+---+\n| 4 | 1 | 3 |\n+---+---+---+\n| 7 |   | 5 |\n+---+---+---+\n| 8 | 2 | 6 |\n+---+---+---+",
             "|a|b|c|\n|--|--|--|\n|4|1|3|\n|7|.|5|\n|8|2|6|",
             "04 01 03\n07 00 05\n08 02 06",
             "4\n1\n3\n7\n0\n5\n8\n2\n6\n",
             "4\u00a01\u00a03\u20287 0 5\u20288 2\u200b 6",
             "sep=;\n4;1;3\n7;0;5\n8;2;6"});
    }

    void readsABoard()
    {
        QFETCH(QString, text);
        QCOMPARE(puzzleLine(readPuzzle(text)), "3x3:4,1,3,7,0,5,8,2,6 -> 3x3:1,2,3,4,5,6,7,8,0");
        QCOMPARE(readPuzzle(text), std::get<sliding::Puzzle>(readText(text, Wanted::BoardFirst).puzzle));
    }

    void readsAPair_data()
    {
        addTexts({"1 2 3/4 0 5 -> 0 1 2/3 4 5", "1 2 3\n4 0 5\n\n0 1 2\n3 4 5", "1 2 3\n4 0 5\n0 1 2\n3 4 5",
                  "Start:\n1 2 3\n4 _ 5\nTarget:\n_ 1 2\n3 4 5", "3x2:1,2,3,4,0,5 → 0,1,2,3,4,5",
                  R"({"start": [[1,2,3],[4,0,5]], "goal": [[0,1,2],[3,4,5]]})", "1,2,3\n4,,5\n,,\n,1,2\n3,4,5"});
    }

    void readsAPair()
    {
        QFETCH(QString, text);
        QCOMPARE(puzzleLine(readPuzzle(text)), "3x2:1,2,3,4,0,5 -> 3x2:0,1,2,3,4,5");
    }

    void readsAClock_data()
    {
        addTexts({"21322", "2 1 3 2 2", "[2, 1, 3, 2, 2]", "２１３２２", "Clock 7\n2;1;3;2;2;", "values = 2|1|3|2|2",
                  "2\r\n1\r\n3\r\n2\r\n2\r\n", "'21322'"});
    }

    void readsAClock()
    {
        QFETCH(QString, text);
        QCOMPARE(clockLine(readClock(text)), "2,1,3,2,2");
        QCOMPARE(readClock(text), std::get<clocks::Clock>(readText(text, Wanted::BoardFirst).puzzle));
    }

    void decodesByteOrderMarks()
    {
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE, QStringEncoder::Utf32LE})
            QCOMPARE(clockLine(
                         readClock(decodePuzzle(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(u"2、1、3")))),
                     "2,1,3");
    }

    void letsTheTabDecideWhatCouldBeEither()
    {
        QVERIFY(std::holds_alternative<sliding::Puzzle>(readText("2 3 1 4", Wanted::BoardFirst).puzzle));
        QVERIFY(std::holds_alternative<clocks::Clock>(readText("2 3 1 4", Wanted::ClockFirst).puzzle));
        QVERIFY(std::holds_alternative<sliding::Puzzle>(readText("2 3 1 0", Wanted::ClockFirst).puzzle));
    }

    void namesTheFault_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("letter O") << "1 2 3\n4 5 6\n7 1O 0" << "“1O” at row 3, column 2 is not a whole number";
        QTest::newRow("fraction") << "1 2.5\n3 0" << "“2.5” at row 1, column 2";
        QTest::newRow("negative") << "1 2\n3 -2" << "“-2” at row 2, column 2";
        QTest::newRow("doubled") << "1 2 3\n4 5 5\n7 8 0"
                                 << "“5” at row 2, column 2 and “5” at row 2, column 3. Tile 6 is missing";
        QTest::newRow("too large") << "1 2\n99999999999 0" << "too large for a 2x2 board. Tile 3 is missing";
        QTest::newRow("short row") << "1 2 3 4\n5 6\n7 8 9 0" << "Row 2 (“5 6”)";
        QTest::newRow("not square") << "1 2 3 4 5 0" << "begin with its size";
        QTest::newRow("sizes differ") << "1 2/3 0 -> 1 2 3/4 5 0" << "The start is 2x2, but the target is 3x2";
        QTest::newRow("bad target") << "1 2/3 0 -> 1 1/3 0" << "In the target: A tile appears twice";
        QTest::newRow("too wide") << "17x2: 1" << "the limit is 16 rows and 16 columns";
        QTest::newRow("too long") << QString(maxPuzzleBytes + 1, u' ') << "1 MiB";
        QTest::newRow("word in a first cell")
            << "n/a,1,3\n7,0,5\n8,2,6" << "“n/a” at row 1, column 1 is not a whole number";
        QTest::newRow("word after arrow") << "1 2/3 0 -> sorted" << "“sorted” is no board";
        QTest::newRow("word as a JSON target") << R"({"start":[1,2,3,0],"target":"later"})" << "is no board";
        QTest::newRow("rows by columns") << "3x2:\n1 2\n3 0\n5 4" << "The size says 3x2, but the rows make 2x3";
        QTest::newRow("empty") << "Only a title" << "no board";
    }

    void namesTheFault()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { readPuzzle(text); }), message);
    }

    void namesTheFaultInAClock()
    {
        VERIFY_CONTAINS(errorOf([] { readClock("2103"); }), "“0” at row 1, column 3 is out of range");
        VERIFY_CONTAINS(errorOf([] { readClock("1 2147483648"); }), "2,147,483,647");
        VERIFY_CONTAINS(errorOf([] { readClock("1,,2"); }), "missing at row 1, column 2");
        VERIFY_CONTAINS(errorOf([] { readClock(QString(100'001, u'1')); }), "100,000 nodes");
        QCOMPARE(readClock(QString(100'000, u'1')).size(), 100'000);
        QVERIFY(!errorOf([] { readClock("1 2 \x1b[2J"); }).contains(u'\x1b'));
    }

    void keepsTheNumbersOfTheGame()
    {
        QCOMPARE(puzzleLine(readPuzzle("2 0/3 4 -> 0 2/3 4")), "2x2:2,0,3,4 -> 2x2:0,2,3,4");
        QCOMPARE(puzzleLine(readPuzzle("2 _/3 4", "blank-first")), "2x2:2,0,3,4 -> 2x2:0,2,3,4");
        QCOMPARE(puzzleLine(readPuzzle("1 4/x 2", "1 2 _ 4")), "2x2:1,4,0,2 -> 2x2:1,2,0,4");
        QCOMPARE(puzzleGrids(readPuzzle("[0, 1, -1, 2]")), "0 1\n_ 2\n->\n0 1\n2 _\n");
        QCOMPARE(puzzleLine(readPuzzle("1 2/99 3")), "2x2:1,2,0,3 -> 2x2:1,2,3,0");
        const QString typo = errorOf([] { readPuzzle("1 2 3/9 0 6/7 5 8"); });
        VERIFY_CONTAINS(typo, "Tile 4 is missing, and there is a tile 9. That may be a typing error");
        VERIFY_CONTAINS(typo, "-> 3x3:1,2,3,0,5,6,7,8,9");
        VERIFY_CONTAINS(errorOf([] { readPuzzle("2 0/3 4", "1 2/3 0"); }), "a tile 4, but the target has a tile 1");
    }

    void readsBackAnyNumbering()
    {
        Random random(2);
        for (int i = 0; i < cases(400); ++i) {
            sliding::Puzzle puzzle = randomPair({2 + random.below(4), 2 + random.below(4)}, random);
            const int first = random.below(2);
            const sliding::Numbering numbering{first, random.below(puzzle.size().cells() - 1 + first)};
            puzzle.board.setNumbering(numbering);
            puzzle.target.setNumbering(numbering);
            for (const QString &text : {puzzleLine(puzzle), puzzleGrids(puzzle)}) {
                const sliding::Puzzle read = readPuzzle(text);
                QVERIFY2(read == puzzle && read.board.numbering() == numbering && read.target.numbering() == numbering,
                         qPrintable(text));
            }
        }
    }

    void readsWhatItWrites()
    {
        Random random(1);
        for (int i = 0; i < cases(400); ++i) {
            const int side = i % 2 == 0 ? 3 : 15;
            const sliding::Puzzle puzzle = randomPair({2 + random.below(side), 2 + random.below(side)}, random);
            QCOMPARE(readPuzzle(puzzleLine(puzzle)), puzzle);
            QCOMPARE(readPuzzle(puzzleGrids(puzzle)), puzzle);
            QCOMPARE(readPuzzle(puzzleGrids(puzzle).remove("->")), puzzle);
            const clocks::Clock clock = randomClock(2 + random.below(30), 40, random);
            QCOMPARE(readClock(clockLine(clock)), clock);
        }
    }
};

CLOCKSLIDE_SUITE(PuzzleTextTest);

} // namespace clockslide::testing::puzzle_text

#include "puzzle_text_test.moc"
