#include "core/io/text/puzzle_text.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/text_forms.h"

#include <QRegularExpression>

namespace clockslide::testing::text_property {

using namespace io;

sliding::Puzzle somePuzzle(Random &random)
{
    const int width = 2 + random.below(random.below(8) == 0 ? 15 : 4);
    const sliding::Size size{width, random.below(3) == 0 ? 2 + random.below(5) : width};
    return {sliding::randomBoard(size, random),
            random.below(2) == 0 ? sliding::Board(size) : sliding::randomBoard(size, random)};
}

class TextPropertyTest : public QObject {
    Q_OBJECT

    /// Refusing is allowed, but a reader that refused everything must not pass.
    static void readsBackOrRefuses(const std::function<std::pair<AnyPuzzle, QString>()> &make)
    {
        const int count = cases(6000);
        QStringList refusals;
        for (int i = 0; i < count; ++i) {
            const auto [puzzle, text] = make();
            try {
                const Wanted wanted = std::holds_alternative<clocks::Clock>(puzzle) ? Wanted::Clock : Wanted::Board;
                const Reading reading = readText(text, wanted);
                refuseDoubts(reading);
                QVERIFY2(reading.puzzle == puzzle, qPrintable(text));
            } catch (const Error &error) {
                QVERIFY(!error.message().isEmpty());
                refusals += text + "=> " + error.message();
            }
        }
        qInfo("%d of %d were refused.", static_cast<int>(refusals.size()), count);
        QVERIFY2(refusals.size() <= count / 50, qPrintable(refusals.mid(0, 5).join("\n\n")));
    }

private slots:
    void neverReadsAnotherBoard()
    {
        Random random(1);
        readsBackOrRefuses([&] {
            const sliding::Puzzle puzzle = somePuzzle(random);
            return std::pair(puzzle, TextForms(random).of(puzzle));
        });
    }

    void neverReadsAnotherClock()
    {
        Random random(2);
        readsBackOrRefuses([&] {
            const int size = 5 + random.below(random.below(4) == 0 ? 25 : 9);
            const clocks::Clock clock = randomClock(size, size / 2, random);
            return std::pair(clock, TextForms(random).of(clock));
        });
    }

    void refusesAnyBoardWithACatch()
    {
        Random random(4);
        for (int i = 0; i < cases(1000); ++i) {
            const QString text = TextForms(random).withACatch(somePuzzle(random).board);
            QVERIFY2(!errorOf([&] { readPuzzle(text); }).isEmpty(), qPrintable(text));
        }
    }

    void neverReadsPastASlipInSilence()
    {
        static const QRegularExpression number("\\d+");
        Random random(3);
        QStringList misread;
        for (int i = 0; i < cases(6000); ++i) {
            const sliding::Puzzle puzzle = somePuzzle(random);
            QString text = TextForms(random).of(puzzle);
            const QRegularExpressionMatch match = number.match(text, random.below(static_cast<int>(text.size())));
            const QStringList slips{"", "O", "1O", "abc", "77777", match.captured() + ' ' + match.captured()};
            if (!match.hasMatch() || puzzle.size().cells() < 9)
                continue;
            text.replace(match.capturedStart(), match.capturedLength(), slips[random.below(6)]);
            std::optional<Reading> reading;
            errorOf([&] { reading = readText(text, Wanted::Board); });
            if (reading && reading->puzzle != AnyPuzzle(puzzle) && reading->doubts.isEmpty())
                misread += text + "=> " + puzzleLine(std::get<sliding::Puzzle>(reading->puzzle));
        }
        QVERIFY2(misread.isEmpty(), qPrintable(misread.mid(0, 5).join("\n\n")));
    }
};

CLOCKSLIDE_SUITE(TextPropertyTest);

} // namespace clockslide::testing::text_property

#include "text_property_test.moc"
