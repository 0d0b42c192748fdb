#include "core/clock/daily.h"
#include "core/clock/dealing.h"
#include "core/io/days.h"
#include "core/io/text/puzzle_text.h"
#include "core/sliding/daily.h"
#include "tests/support/suite.h"

#include <set>

namespace clockslide::testing::daily {

class DailyTest : public QObject {
    Q_OBJECT

private slots:
    /// These may never change: players of different releases compare their times.
    void pinsSeveralDays_data()
    {
        QTest::addColumn<int>("day");
        QTest::addColumn<QString>("clock");
        QTest::addColumn<QString>("board");
        QTest::newRow("2026-12-27") << 20261227 << "3,1,3,5,2,3,5,5,4,2"
                                    << "18,4,12,1,16,11,10,6,22,5,9,8,3,2,20,7,23,14,0,19,15,24,13,21,17";
        QTest::newRow("2027-01-01") << 20270101 << "4,4,2,1,5,3,1,1,4,5,5"
                                    << "9,11,13,2,6,15,18,20,0,24,23,16,1,14,10,19,4,22,3,17,21,5,12,8,7";
        QTest::newRow("2028-02-29") << 20280229 << "2,5,6,4,6,2,5,3,6,4,1,1"
                                    << "10,4,8,16,18,12,22,14,24,1,5,19,17,13,11,0,23,6,3,15,20,2,9,7,21";
        QTest::newRow("2030-07-15") << 20300715 << "6,3,5,4,5,6,3,1,4,4,6,3"
                                    << "4,17,13,15,18,11,0,23,16,12,5,20,14,21,9,6,19,22,10,1,8,24,3,2,7";
    }

    void pinsSeveralDays()
    {
        QFETCH(const int, day);
        QTEST(io::clockLine(clocks::dailyClock(day)), "clock");
        QTEST(joined(sliding::dailyPuzzle(day).board.tiles(), ","), "board");
    }

    void pinsThreeYearsOfClocks()
    {
        std::uint64_t hash = 0;
        for (int month = 0; month < 36; ++month) {
            for (int day = 1; day <= 28; ++day) {
                const clocks::Clock clock =
                    clocks::dailyClock((2026 + month / 12) * 10'000 + (1 + month % 12) * 100 + day);
                for (const int value : clock.values())
                    hash = (hash + static_cast<std::uint64_t>(value)) * 1'000'003;
            }
        }
        QCOMPARE(hash, std::uint64_t{10428040021130381022U});
    }

    void givesEachDayItsOwnSolvablePuzzles()
    {
        std::set<QString> lines;
        std::set<int> sizes;
        const int days = cases(200);
        for (int index = 0; index < days; ++index) {
            const int day = io::dayNumber(QDate(2026, 12, 1).addDays(index));
            const clocks::Clock clock = clocks::dailyClock(day);
            QVERIFY(clocks::hasOneSolution(clock));
            QVERIFY(sliding::dailyPuzzle(day).parity().solvable());
            lines.insert({io::clockLine(clock), io::puzzleLine(sliding::dailyPuzzle(day))});
            sizes.insert(clock.size());
        }
        QCOMPARE(std::ssize(lines), 2 * days);
        QCOMPARE(sizes, (std::set{10, 11, 12, 13}));
    }
};

CLOCKSLIDE_SUITE(DailyTest);

} // namespace clockslide::testing::daily

#include "daily_test.moc"
