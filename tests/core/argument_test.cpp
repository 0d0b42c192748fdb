#include "core/clock/argument.h"
#include "core/clock/dealing.h"
#include "core/clock/reasons.h"
#include "core/clock/slips.h"
#include "core/clock/solver.h"
#include "core/io/text/puzzle_text.h"
#include "core/io/wording/argument_wording.h"
#include "tests/support/puzzles.h"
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

    static bool holds(const Inference &inference, const Order &order)
    {
        if (inference.kind == Inference::Kind::StartGroup)
            return std::ranges::count(inference.nodes, order.front()) == 1 &&
                   inference.sources.size() < inference.nodes.size();
        return makes(order, inference.link) ==
               (inference.kind <= Inference::Kind::OnlyEnd || inference.kind == Inference::Kind::Suppose);
    }

    static void verifyArgument(const Position &position, std::set<Inference::Kind> &kinds)
    {
        const Argument argument = argueNextMove(position);
        for (const Order &order : winsFrom(position)) {
            QVERIFY(argument.steps.empty() || order[position.picks().size()] == argument.pick);
            bool isMet = true;
            for (const Inference &inference : argument.steps) {
                isMet = inference.kind == Inference::Kind::Suppose ? makes(order, inference.link) : isMet;
                if ((isMet || !inference.isSupposed) && !holds(inference, order))
                    QFAIL(qPrintable(io::clockLine(position.clock()) + ": " + io::inferenceText(position, inference)));
                kinds.insert(inference.kind);
            }
        }
    }

private slots:
    void statesOnlyWhatIsTrue()
    {
        Random random(1);
        std::set<Inference::Kind> kinds;
        for (int round = 0; round < cases(10'000); ++round) {
            Position position(plantedClock(3 + round % 11, random));
            const std::vector<Order> wins = winsFrom(position);
            for (const int node : wins[random.below(static_cast<int>(wins.size()))]) {
                verifyArgument(position, kinds);
                position.play(node);
            }
        }
        for (const auto kind : {Inference::Kind::ClosesLoop, Inference::Kind::StartGroup, Inference::Kind::NoWayIn})
            QVERIFY(kinds.contains(kind));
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
            const Rule rule = argueNextMove(Position(dealt.clock)).hardestRule();
            QVERIFY(dealt.difficulty == difficulty && rule != Rule::Search);
            QCOMPARE(rule <= Rule::NoLoop ? 0 : rule <= Rule::Group ? 1 : 2, round % 3);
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
            Position position(deal(8 + round / 3, static_cast<Difficulty>(round % 3), random).clock);
            for (const int pick : solve(position).order) {
                for (const Inference &step : argueNextMove(position).steps) {
                    note({static_cast<int>(step.kind), step.link.from, step.link.to});
                    note(step.nodes);
                    note(step.sources);
                }
                position.play(pick);
            }
            const Obstacle obstacle = explainImpossible(Position(randomClock(13, 6, random)));
            note({static_cast<int>(obstacle.kind)});
            note(obstacle.nodes);
            for (const Link link : obstacle.forced)
                note({link.from, link.to});
        }
        QCOMPARE(hash, std::uint64_t{14197573069147008323U});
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
