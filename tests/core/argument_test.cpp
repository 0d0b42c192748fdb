#include "core/clock/argument.h"
#include "core/clock/daily.h"
#include "core/clock/dealing.h"
#include "core/clock/reasons.h"
#include "core/clock/slips.h"
#include "core/clock/solver.h"
#include "core/io/text/puzzle_text.h"
#include "core/io/wording/argument_wording.h"
#include "tests/support/puzzles.h"
#include "tests/support/step_checker.h"
#include "tests/support/suite.h"

#include <set>

namespace clockslide::testing::argument_suite {

using namespace clocks;

class ArgumentTest : public QObject {
    Q_OBJECT

    /// By trying every move.
    static void addWins(const Clock &clock, Order &picks, std::vector<Order> &wins)
    {
        if (std::ssize(picks) == clock.size())
            wins.push_back(picks);
        for (int node = 0; node < clock.size(); ++node) {
            const int gap = picks.empty() ? 0 : std::abs(node - picks.back());
            const int value = picks.empty() ? 0 : clock.value(picks.back()) % clock.size();
            if ((gap == value || gap == clock.size() - value) && std::ranges::count(picks, node) == 0) {
                picks.push_back(node);
                addWins(clock, picks, wins);
                picks.pop_back();
            }
        }
    }

    static std::vector<Order> winsFrom(const Position &position)
    {
        std::vector<Order> wins;
        Order picks = position.picks();
        addWins(position.clock(), picks, wins);
        return wins;
    }

    static bool makes(const Order &order, Link link)
    {
        const auto from = std::ranges::find(order, link.from);
        const auto next = link.from == Link::outside ? order.begin() : from + 1;
        return link.to == (next == order.end() ? Link::outside : *next);
    }

    static bool holds(const Step &step, const Order &order)
    {
        return step.starts.empty() ? makes(order, step.link) == step.makesCertain()
                                   : std::ranges::count(step.starts, order.front()) == 1;
    }

    using Kinds = std::set<std::pair<Technique, Step::Ending>>;

    /// The hints of a whole game. As the checker keeps what they prove, none may prove a thing again.
    static void verifyHints(const Clock &clock, const Order &order, Technique hardest, Kinds &kinds)
    {
        Position position(clock);
        StepChecker checker(clock);
        for (const std::optional<Argument> &argument : argueEachMove(clock, order, hardest)) {
            const std::size_t made = position.picks().size();
            const QStringList sentences = io::hintSentences(position, argument);
            const QByteArray where = (io::clockLine(clock) + ": " + sentences.join(u' ')).toUtf8();
            for (const QString &sentence : sentences)
                QVERIFY2(sentence.split(u' ').size() <= 25 && sentence.count(u'.') == 1 && !sentence.contains(u'%'),
                         where);
            const std::vector<Order> wins = winsFrom(position);
            for (const Step &step : argument ? argument->steps : std::vector<Step>()) {
                QVERIFY2(std::ranges::all_of(wins, [&](const Order &win) { return holds(step, win); }), where);
                QVERIFY2(checker.follow(step) && step.technique <= std::max(hardest, Technique::OnlyChoice), where);
                kinds.emplace(step.technique, step.ending);
            }
            for (const Order &win : wins)
                QVERIFY2(!argument || win[made] == argument->pick, where);
            checker.make({made == 0 ? Link::outside : order[made - 1], order[made]});
            position.play(order[made]);
        }
    }

    /// By trying every step in turn.
    static bool canBeArguedIn(const Facts &known, int steps)
    {
        return known.nextPick() >= 0 ||
               (steps > 0 &&
                std::ranges::any_of(known.stepsAtHand(Technique::DeadEnd, mostLinksToFollow), [&](const Step &step) {
                    Facts after = known;
                    after.add(step);
                    return canBeArguedIn(after, steps - 1);
                }));
    }

private slots:
    void statesOnlyWhatIsTrueAndCanBeFollowed()
    {
        Random random(1);
        Kinds kinds;
        for (int round = 0; round < cases(1200) && !QTest::currentTestFailed(); ++round) {
            const Clock clock = round % 8 == 0 ? dailyClock(round) : plantedClock(2 + round % 13, random);
            const std::vector<Order> wins = winsFrom(Position(clock));
            const auto hardest = round % 3 == 0 ? static_cast<Technique>(round % 5) : Technique::DeadEnd;
            verifyHints(clock, wins[random.below(static_cast<int>(wins.size()))], hardest, kinds);
        }
        QVERIFY(isSanitized || kinds.size() == 7); // Each technique, and each ending of a dead end.
    }

    void arguesClocksWhoseValuesWrapRound()
    {
        Random random(5);
        Kinds kinds;
        for (int round = 0; round < cases(3000) && !QTest::currentTestFailed(); ++round) {
            const Clock clock = randomClock(1 + round % 9, 12, random);
            if (const std::vector<Order> wins = winsFrom(Position(clock)); !wins.empty())
                verifyHints(clock, wins.back(), Technique::DeadEnd, kinds);
        }
        QVERIFY(kinds.size() >= 2);
    }

    void findsTheFewestStepsOnSmallClocks()
    {
        Random random(6);
        for (int round = 0; round < cases(40); ++round) {
            const Facts known{Position(deal(8 + round % 3, Difficulty::Hard, random).clock)};
            const auto steps = static_cast<int>(argueNextMove(known).value().steps.size());
            QVERIFY(!canBeArguedIn(known, std::min(steps - 1, 3)));
        }
    }

    void startsFromWhatIsKnown()
    {
        Facts known{Position(io::readClock("4,2,4,4,4,3,3,2"))};
        const Argument whole = argueNextMove(known).value();
        QCOMPARE(whole.steps.size(), 3U);
        for (std::size_t told = 0; told < whole.steps.size(); ++told) {
            known.add(whole.steps[told]);
            QCOMPARE(argueNextMove(known).value().steps.size(), whole.steps.size() - told - 1);
        }
        QCOMPARE(known.nextPick(), whole.pick);
    }

    void dealsOnlyClocksWithShortHints()
    {
        Random random(7);
        Kinds kinds;
        for (int round = 0; round < cases(54); ++round) {
            const int size = 5 + round % 9;
            const Clock clock =
                deal(size, size == 6 ? Difficulty::Easy : static_cast<Difficulty>(2 - round / 9 % 3), random).clock;
            const Order order = solve(Position(clock)).order;
            verifyHints(clock, order, Technique::DeadEnd, kinds);
            Position position(clock);
            for (const std::optional<Argument> &inTurn : argueEachMove(clock, order)) {
                for (const std::optional<Argument> &argument : {inTurn, argueNextMove(Facts(position))})
                    QVERIFY(argument ? argument->steps.size() <= 8 : size == 5 || size == 7);
                position.play(order[position.picks().size()]);
            }
        }
    }

    void blamesTheFirstMoveThatLeavesNoWin()
    {
        Random random(2);
        for (int round = 0; round < cases(10'000); ++round) {
            Position position(plantedClock(5 + round % 9, random));
            int winnable = 0;
            while (!position.isLost() && !position.isWon()) {
                if (position.play(random.below(position.clock().size())) && !winsFrom(position).empty())
                    ++winnable;
            }
            QCOMPARE(lastWinnableStep(position), winnable);
        }
    }

    void gradesAClockByItsStart()
    {
        Random random(3);
        for (int round = 0; round < cases(30); ++round) {
            const auto difficulty = static_cast<Difficulty>(round % 3);
            const Deal dealt = deal(10 + round % 4, difficulty, random);
            QCOMPARE(dealt.difficulty, difficulty);
            const Position start(dealt.clock);
            QCOMPARE(argueNextMove(Facts(start), Technique::NoEarlyLoop).has_value(), difficulty == Difficulty::Easy);
            QCOMPARE(argueNextMove(Facts(start), Technique::SharedWayIn).has_value(), difficulty != Difficulty::Hard);
            // The rules that explain a loss are another engine, and must not find a hard start easy either.
            Deduction deduction(start);
            deduction.apply(Rule::Group);
            QCOMPARE(deduction.isForced({Link::outside, solve(start).order.front()}), difficulty != Difficulty::Hard);
        }
    }

    /// Grades rest on the hints, so a change here may also change the clock that a seed deals.
    void keepsItsHintsAndReasonsForSeededClocks()
    {
        std::uint64_t hash = 0;
        const auto note = [&](const std::vector<int> &numbers) {
            for (const int number : numbers)
                hash = (hash + static_cast<std::uint64_t>(number) + 2) * 1'000'003;
        };
        Random random(4);
        for (int round = 0; round < 36; ++round) {
            const Clock clock = deal(8 + round / 3, static_cast<Difficulty>(round % 3), random).clock;
            for (const std::optional<Argument> &argument : argueEachMove(clock, solve(Position(clock)).order)) {
                for (const Step &step : argument.value().steps) {
                    note({static_cast<int>(step.technique), step.link.from, step.link.to});
                    note(step.starts);
                    note(step.nodes);
                }
            }
            const Obstacle obstacle = explainImpossible(Position(randomClock(13, 6, random)));
            note({static_cast<int>(obstacle.kind)});
            note(obstacle.nodes);
            for (const Link link : obstacle.forced)
                note({link.from, link.to});
        }
        QCOMPARE(hash, std::uint64_t{10581087088536969751U});
    }

    void offersSlipsThatHaveASolution()
    {
        const Clock typed = io::readClock("553621434594");
        const std::vector<Slip> slips = likelySlips(typed, 3);
        QCOMPARE(slips.size(), 3U);
        for (const Slip &slip : slips)
            QVERIFY(slip.node == 10 && !winsFrom(Position(slip.meant)).empty());
        VERIFY_CONTAINS(io::slipText(typed, slips[0]), "not 9, at 10 o’clock");
    }
};

CLOCKSLIDE_SUITE(ArgumentTest);

} // namespace clockslide::testing::argument_suite

#include "argument_test.moc"
