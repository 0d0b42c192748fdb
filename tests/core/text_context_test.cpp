#include "core/io/text/puzzle_text.h"
#include "tests/support/suite.h"

namespace clockslide::testing::text_context {

using namespace io;

QString expanded(QString text)
{
    return text.replace("\\n", "\n")
        .replace("@F", "1,2,3,4,0,6,7,5,8")
        .replace("@T", "1,2,3,4,5,6,7,0,8")
        .replace("@N", "[[1,2,3],[4,0,6],[7,5,8]]")
        .replace("@G", "1 2 3\n4 0 6\n7 5 8")
        .replace("@B", "1 4 2\n3 0 5\n6 7 8");
}

/// In tiles from 1, whatever numbers the text gave them.
QString lineOf(const QString &text, bool isClock)
{
    if (isClock)
        return clockLine(readClock(text));
    const sliding::Puzzle puzzle = readPuzzle(text);
    return joined(puzzle.board.tiles(), {}) + ' ' + joined(puzzle.target.tiles(), {});
}

class TextContextTest : public QObject {
    Q_OBJECT

private slots:
    void understandsOrRefuses_data()
    {
        QTest::addColumn<bool>("isClock");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QString>("cause");
        QFile file(CLOCKSLIDE_SOURCE "/tests/core/text_context.txt");
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        QString heading;
        for (int number = 1; !file.atEnd(); ++number) {
            const QString line = QString::fromUtf8(file.readLine()).chopped(1);
            if (line.startsWith("== "))
                heading = line;
            else if (!heading.isEmpty() && !line.isEmpty())
                QTest::addRow("line %d", number)
                    << heading.startsWith("== clock") << expanded(line.section(" ~ ", 0, 0)) << heading.section(u' ', 2)
                    << line.section(" ~ ", 1);
        }
    }

    void understandsOrRefuses()
    {
        QFETCH(bool, isClock);
        QFETCH(QString, text);
        QFETCH(QString, puzzle);
        QFETCH(QString, cause);
        QString read;
        const QString error = errorOf([&] { read = lineOf(text, isClock); });
        if (puzzle == u"refused")
            QVERIFY2(!cause.isEmpty() && error.contains(cause), qPrintable(read + error));
        else
            QCOMPARE(read + error, puzzle);
    }

    void takesTheTargetFromWordsAsStated()
    {
        QVERIFY(readText("1 2 0 3\ngoal: standard", Wanted::Board).hasTarget);
        VERIFY_CONTAINS(errorOf([] { readPuzzle("1 2 0 3\nThe blank goes first.", "standard"); }), "two targets");
        VERIFY_CONTAINS(errorOf([] { readPuzzle("1 2 0 3\nGoal: blank first\n1 2 3 0"); }), "two targets");
        VERIFY_CONTAINS(errorOf([] { readPuzzle("1 4 0 3\ngoal: in order"); }), "“goal: in order”");
    }
};

CLOCKSLIDE_SUITE(TextContextTest);

} // namespace clockslide::testing::text_context

#include "text_context_test.moc"
