#include "core/io/tables/weights.h"
#include "core/sliding/search/beam/beam.h"
#include "core/sliding/search/beam/blocked_beam.h"
#include "core/sliding/search/beam/regret_ranker.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace clockslide::testing::blocked_beam {

using namespace sliding;

/// An endless tree whose moves all look alike, so no limit can thin a layer.
struct LevelRanker {
    struct Position {
        std::uint64_t number = 0;
        int manhattan = 100;

        std::uint64_t hash() const { return number * 0xD6E8FEB86659FD93ULL; }
    };
    struct Node : Position {};
    struct Scratch {};

    static Instructions instructions() { return Instructions::Portable; }
    static void nodeOf(const Position &position, const Node & /*other*/, Node &after) { after = {position}; }
    static void move(const Node &node, int choice, std::int32_t /*score*/, Node &after)
    {
        after = {{2 * node.number + choice + 1}};
    }

    static void score(std::span<const Node *const> nodes, int /*movesLeft*/, Scratch & /*unused*/,
                      Scores *const *scores)
    {
        for (std::size_t i = 0; i < nodes.size(); ++i)
            *scores[i] = {0, 0, noMove, noMove};
    }
};

class BlockedBeamTest : public QObject {
    Q_OBJECT

    using Ranker = RegretRanker<32>;
    static constexpr Pacer::Taper taper{40, 5};

    struct Pass {
        Path path;
        std::uint64_t nodes;
    };

    template <class AnyBeam>
    static Pass pass(AnyBeam beam, const Ranker &ranker, const Puzzle &puzzle, std::size_t width, int ceiling = 200)
    {
        Pacer pacer({.width = width, .ceiling = ceiling}, {});
        const Ranker::Node root = ranker.rootOf(Problem::from(puzzle));
        const bool isSolved = beam.run(root, pacer, taper, 0, 100);
        return {isSolved ? ranker.pathOf(root, beam.choicesTo(beam.best(), beam.depth())) : Path(), pacer.nodes()};
    }

    std::shared_ptr<const Estimator> m_estimator = io::Weights().estimator(5, Fewest::Moves, Scope::corner());

private slots:
    void isAPlainBeamWhenNarrow()
    {
        Random random(1);
        Team team(1);
        const Board target({5, 5});
        const Ranker ranker(*m_estimator, target.size(), target.blank());
        for (const std::size_t width : {24, 100, 500}) {
            const Puzzle puzzle{shuffled(target, random), target};
            const Pass blocked = pass(BlockedBeam(ranker, team), ranker, puzzle, width);
            const Pass plain = pass(Beam(ranker, target.size(), team), ranker, puzzle, width);
            QVERIFY(puzzle.isSolvedBy(blocked.path));
            QCOMPARE(blocked.path, plain.path);
            QCOMPARE(blocked.nodes, plain.nodes);
        }
    }

    void keepsAboutItsWidthOnAnyThreads()
    {
        constexpr std::size_t width = 3000;
        Random random(2);
        const Board target({5, 5});
        const Ranker ranker(*m_estimator, target.size(), target.blank());
        for (const int threads : {1, 3}) {
            Team team(threads);
            const Puzzle puzzle{shuffled(target, random), target};
            const Pass blocked = pass(BlockedBeam(ranker, team), ranker, puzzle, width);
            QVERIFY(puzzle.isSolvedBy(blocked.path));
            const double share = static_cast<double>(blocked.nodes) / static_cast<double>(width * blocked.path.size());
            QVERIFY2(share > 0.7 && share < 1.1, qPrintable(QString::number(share)));
        }
    }

    void findsTheShortestWayWhenNothingIsDropped()
    {
        Random random(3);
        const Board target({3, 3});
        const auto distances = distancesFrom(target);
        const Ranker ranker(*m_estimator, target.size(), target.blank());
        for (int i = 0; i < (isSanitized ? 2 : 12); ++i) {
            Team team(1 + i % 2);
            const Puzzle puzzle{shuffled(target, random), target};
            const Pass blocked = pass(BlockedBeam(ranker, team), ranker, puzzle, 1'000'000, 34);
            QVERIFY(puzzle.isSolvedBy(blocked.path));
            QCOMPARE(std::ssize(blocked.path), distances.at(puzzle.board.tiles()));
        }
    }

    void dropsWhatOutgrowsItsWidthAndTracesTheRest()
    {
        constexpr std::size_t width = 20'000;
        const LevelRanker ranker;
        for (const int threads : {1, 3}) {
            Team team(threads);
            BlockedBeam beam(ranker, team);
            Pacer pacer({.width = width, .ceiling = 100}, {});
            std::size_t widest = 0;
            QVERIFY(beam.run({}, pacer, taper, 0, 100, [&] {
                widest = std::max(widest, beam.positions().size());
                return beam.depth() < 24;
            }));
            QVERIFY2(widest > width && widest < 3 * width, qPrintable(QString::number(widest)));
            LevelRanker::Node node;
            for (const int choice : beam.choicesTo(beam.positions().size() - 1, beam.depth()))
                LevelRanker::move(LevelRanker::Node(node), choice, 0, node);
            QCOMPARE(node.number, beam.positions().back().number);
        }
    }
};

CLOCKSLIDE_SUITE(BlockedBeamTest);

} // namespace clockslide::testing::blocked_beam

#include "blocked_beam_test.moc"
