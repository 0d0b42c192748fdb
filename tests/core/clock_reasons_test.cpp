#include "core/clock/dealing.h"
#include "core/io/wording/clock_wording.h"
#include "tests/support/plain_clock_search.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace clockslide::testing::clock_reasons {

using namespace clocks;

class ClockReasonsTest : public QObject {
    Q_OBJECT

private slots:
    void noReasonRulesOutATrueMove()
    {
        Random random(1);
        for (int i = 0; i < cases(1500); ++i) {
            const Clock clock = plantedClock(4 + random.below(14), random);
            std::vector<Order> left = PlainClockSearch(clock.values()).all();
            const Order order = left[random.below(static_cast<int>(left.size()))];
            const std::vector<Reason> reasons = explainSolution(clock, order);
            Position position(clock);
            for (int step = 0; step < clock.size(); ++step) {
                QCOMPARE(explainImpossible(position).kind, Obstacle::Kind::Search);
                const bool wasForced =
                    std::erase_if(left, [&](const Order &other) { return other[step] != order[step]; }) == 0;
                for (const Reason &reason : {reasons[step], explainMove(position, order[step])}) {
                    QVERIFY(wasForced || reason.kind == Reason::Kind::FreeChoice ||
                            reason.kind == Reason::Kind::Search);
                    QVERIFY(!wasForced || reason.kind != Reason::Kind::FreeChoice);
                    QVERIFY(!io::ClockWording(clock).reason(reason, order[step]).contains(u'%'));
                }
                position.play(order[step]);
            }
        }
    }

    void explainsNearlyEveryImpossibleClock()
    {
        Random random(2);
        for (int size = 8; size <= 13; ++size) {
            int explained = 0;
            for (int found = 0; found < cases(1000);) {
                const Clock clock = randomClock(size, size / 2, random);
                if (!PlainClockSearch(clock.values()).all().empty())
                    continue;
                ++found;
                const Obstacle obstacle = explainImpossible(Position(clock));
                explained += obstacle.kind != Obstacle::Kind::Search && !obstacle.nodes.empty() ? 1 : 0;
            }
            QVERIFY(100 * explained >= 99 * cases(1000));
        }
    }

    void namesTheNodesConcerned()
    {
        const Clock clock({2, 2, 2, 2, 2, 2});
        QCOMPARE(explainImpossible(Position(clock)).nodes.size(), 3U);
        const Clock lonely({1, 2, 1, 2, 2});
        const Reason start = explainMove(Position(Clock({2, 1, 1, 1, 2, 2})), 5);
        QCOMPARE(start.kind, Reason::Kind::NothingLeadsHere);
        QCOMPARE(io::ClockWording(lonely, 1).name(1), "the 2 at place 2");
    }

    void dealsSolvableClocksOfEverySize()
    {
        Random random(3);
        for (const int size : {5, 6, 7, 8, 9, 10, 11, 12, 13, 20, 31}) {
            for (const Difficulty asked : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
                const Deal dealt = deal(size, asked, random);
                const std::size_t solutions = PlainClockSearch(dealt.clock.values()).all().size();
                QCOMPARE(dealt.clock.size(), size);
                QVERIFY(solutions > 0 && !dealt.clock.hasOversizedValue());
                QCOMPARE(dealt.hasOneSolution, solutions == 1);
                QCOMPARE(solutions == 1, size != 5 && size != 7);
                QVERIFY(size < 8 || dealt.difficulty == asked);
            }
        }
    }

    void saysWhenADealFallsShort()
    {
        Random random(4);
        VERIFY_CONTAINS(io::dealNotice(deal(6, Difficulty::Hard, random), Difficulty::Hard), "nearest");
        VERIFY_CONTAINS(io::dealNotice(deal(7, Difficulty::Hard, random), Difficulty::Hard), "just one solution");
    }

    void dealsTheSameFromASeed()
    {
        Random first(5);
        Random second(5);
        const Clock clock = deal(64, Difficulty::Medium, first).clock;
        QCOMPARE(deal(64, Difficulty::Medium, second).clock, clock);
        QVERIFY(deal(64, Difficulty::Medium, second).clock != clock);
    }
};

CLOCKSLIDE_SUITE(ClockReasonsTest);

} // namespace clockslide::testing::clock_reasons

#include "clock_reasons_test.moc"
