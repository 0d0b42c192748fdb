#include "app/train/estimator/trainer.h"
#include "core/io/tables/weights.h"
#include "core/sliding/search/beam/beam.h"
#include "core/sliding/search/beam/estimate_search.h"
#include "core/sliding/search/beam/line_search.h"
#include "core/sliding/search/beam/regret_ranker.h"
#include "core/sliding/search/nnue/weights_file.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <numeric>
#include <sstream>

namespace clockslide::testing::estimator {

using namespace sliding;

class EstimatorTest : public QObject {
    Q_OBJECT

    static Path pass(const EstimateSearch &search, const Puzzle &puzzle, std::size_t width)
    {
        Pacer pacer({.width = width, .ceiling = 2000}, {});
        Team team(1);
        return search(Problem::from(puzzle), pacer, team).value_or(Path());
    }

    /// Compares the total moves on one random board for each of these homes of the blank.
    void verifyBeatsCornerAlone(Size size, const std::vector<int> &homes, Random random)
    {
        const Estimators all = m_weights.estimatorsFor(size);
        const Estimators cornerOnly{all.corner};
        std::array<std::size_t, 2> moves{};
        for (const int home : homes) {
            Board target(size);
            target.exchange(target.blank(), home);
            const Puzzle puzzle{shuffled(target, random), target};
            for (const bool hasAll : {false, true}) {
                const Path path = pass({hasAll ? all : cornerOnly}, puzzle, 200);
                QVERIFY(puzzle.isSolvedBy(path));
                moves.at(hasAll ? 1 : 0) += path.size();
            }
        }
        QVERIFY2(moves[1] < moves[0], qPrintable(QString("%1 %2").arg(moves[1]).arg(moves[0])));
    }

    io::Weights m_weights;

private slots:
    void servesEveryPlaceOfTheBlank()
    {
        Random random(1);
        const Estimators estimators = m_weights.estimatorsFor({6, 6});
        int moves = 0;
        int manhattan = 0;
        for (int place = 0; place < 36; place += isSanitized ? 5 : 1) {
            Board target = randomBoard({6, 6}, random);
            target.exchange(target.blank(), place);
            const Puzzle puzzle{shuffled(target, random), target};
            const Path path = pass({estimators}, puzzle, 200);
            QVERIFY(puzzle.isSolvedBy(path));
            moves += static_cast<int>(path.size());
            manhattan += puzzle.manhattan();
        }
        QVERIFY2(moves < 1.5 * manhattan, qPrintable(QString::number(1.0 * moves / manhattan)));
    }

    void shortensLargeAndNarrowBoards()
    {
        Random random(2);
        Team team(1);
        for (const Size size : {Size{7, 7}, {3, 7}, {7, 4}, {9, 9}, {12, 5}}) {
            const Estimators estimators = m_weights.estimatorsFor(size);
            std::array<std::size_t, 2> moves{};
            for (int i = 0; i < 4; ++i) {
                const Board target(size);
                const Puzzle puzzle{shuffled(target, random), target};
                for (const std::size_t way : {0, 1}) {
                    Pacer pacer({.width = 100, .ceiling = 2000}, {});
                    const Path path = searchByLines(way == 0 ? estimators : Estimators(), Fewest::Moves,
                                                    Problem::from(puzzle), pacer, team)
                                          .value_or(Path());
                    QVERIFY(puzzle.isSolvedBy(path));
                    moves.at(way) += path.size() - puzzle.manhattan();
                }
            }
            QVERIFY(moves[0] < moves[1]);
        }
    }

    void hasAnEstimatorForEachHomeOnFiveByFive()
    {
        std::vector<int> homes(25);
        std::iota(homes.begin(), homes.end(), 0);
        verifyBeatsCornerAlone({5, 5}, homes, Random(7));
    }

    void finishesALargeBoardAfterAStall()
    {
        Random random(8);
        Team team(1);
        const Estimators estimators = m_weights.estimatorsFor({10, 10});
        int stalls = 0;
        for (int i = 0; i < 3; ++i) {
            const Puzzle puzzle = randomPair({10, 10}, random);
            stalls += puzzle.isSolvedBy(pass({.estimators = estimators, .patience = 40}, puzzle, 24)) ? 0 : 1;
            Pacer pacer({.width = 24, .ceiling = 5000}, {});
            QVERIFY(puzzle.isSolvedBy(
                searchByLines(estimators, Fewest::Moves, Problem::from(puzzle), pacer, team).value_or(Path())));
        }
        QVERIFY(stalls > 0);
    }

    void keepsTheBlankFromStickingAtTheEdgeOfAHugeBoard()
    {
        Random random(9);
        Team team(1);
        const Board target({16, 16});
        const Puzzle puzzle{shuffled(target, random), target};
        Pacer pacer({.width = 100, .ceiling = 8000}, {});
        const Path path =
            searchByLines(m_weights.estimatorsFor(target.size()), Fewest::Moves, Problem::from(puzzle), pacer, team)
                .value_or(Path());
        QVERIFY(puzzle.isSolvedBy(path));
        // Without the blank's potential, so narrow a beam takes twice the distance.
        QVERIFY2(std::ssize(path) < puzzle.manhattan() * 7 / 4, qPrintable(QString::number(path.size())));
    }

    void needsNoDetourToAnInnerHomeOfTheBlank()
    {
        std::vector<int> homes(isSanitized ? 12 : 40);
        for (std::size_t i = 0; i < homes.size(); ++i)
            homes[i] = std::array{14, 15, 20, 21}.at(i % 4);
        verifyBeatsCornerAlone({6, 6}, homes, Random(6));
    }

    void allInstructionsAgree()
    {
        Random random(3);
        for (const auto &[side, counts] : {std::pair(5, Fewest::Clicks),
                                           {5, Fewest::Moves},
                                           {6, Fewest::Moves},
                                           {8, Fewest::Moves},
                                           {10, Fewest::Moves}}) {
            const Estimators estimators = counts == Fewest::Moves
                                              ? m_weights.estimatorsFor({side, side})
                                              : Estimators{m_weights.estimator(side, counts, Scope::corner())};
            for (const int blankHome : {0, side + 2}) {
                Board target({side, side});
                target.exchange(target.blank(), blankHome);
                const Puzzle puzzle{shuffled(target, random), target};
                const Path portable = pass({estimators, counts, 0, Instructions::Portable}, puzzle, 60);
                QVERIFY(puzzle.isSolvedBy(portable));
                for (const Instructions instructions : {Instructions::Avx2, Instructions::Avx512, Instructions::Neon}) {
                    if (canRun(instructions))
                        QCOMPARE(pass({estimators, counts, 0, instructions}, puzzle, 60), portable);
                }
            }
        }
    }

    void followsTheLocalTermsAndTheInputsMoveByMove()
    {
        Random random(4);
        for (const auto &[size, blankHome] :
             {std::pair(Size{6, 6}, 35), {{6, 6}, 22}, {{7, 7}, 48}, {{4, 7}, 27}, {{4, 7}, 18}, {{10, 10}, 99}}) {
            const Estimators estimators = m_weights.estimatorsFor(size);
            const Estimator *estimator = blankHome == size.cells() - 1 || estimators.others.empty()
                                             ? estimators.corner.get()
                                             : estimators.forHome(Scope::inner());
            const EstimateRanker<104> ranker(*estimator, size, blankHome);
            Board target(size);
            target.exchange(target.blank(), blankHome);
            Team team(1);
            Beam beam(ranker, estimator->size(), team);
            beam.start(ranker.rootOf(Problem::from({shuffled(target, random), target})), 40);
            while (beam.depth() < 100 && !beam.reachedGoal()) {
                QVERIFY(beam.step(40, 1000, {}));
                for (const auto &node : beam.nodes())
                    QCOMPARE(node.local, ranker.geometry().localSum(node.homes));
                const auto &best = beam.nodes()[beam.best()];
                Estimator::Row inputs = estimator->bias;
                for (int cell = 0; cell < estimator->cells(); ++cell) {
                    const Estimator::Row &row = estimator->input[estimator->feature(best.homes[cell], cell)];
                    if (cell != best.blank())
                        std::ranges::transform(inputs, row, inputs.begin(), std::plus());
                }
                QVERIFY(best.accumulator.inputs == inputs);
                auto other = beam.nodes().front();
                ranker.nodeOf(best, other, other);
                QVERIFY(other.accumulator.inputs == inputs);
                QVERIFY(other.accumulator.tiles.lines == best.accumulator.tiles.lines);
                QVERIFY(other.accumulator.tiles.headings == best.accumulator.tiles.headings);
            }
        }
    }

    void regretsTheWorseMoveAndForgetsIt()
    {
        Random random(5);
        const Board target({6, 6});
        const auto estimator = m_weights.estimatorsFor(target.size()).corner;
        const RegretRanker<56> ranker(*estimator, target.size(), target.blank());
        RegretRanker<56>::Node node = ranker.rootOf(Problem::from({shuffled(target, random), target}));
        RegretRanker<56>::Scratch scratch;
        std::array<int, 2> regrets{};
        for (int moves = 0; moves < 40; ++moves) {
            Scores scores = noMoves;
            const std::array nodes{static_cast<const RegretRanker<56>::Node *>(&node)};
            const std::array places{&scores};
            ranker.score(nodes, 1000, scratch, places.data());
            // The first moves are the worst ones, and the rest the best.
            const auto badness = [&](std::int32_t score) { return score == noMove ? 0 : score; };
            const auto chosen =
                (moves < 10 ? std::ranges::max_element(scores, {}, badness) : std::ranges::min_element(scores)) -
                scores.begin();
            ranker.move(RegretRanker<56>::Node(node), static_cast<int>(chosen), scores.at(chosen), node);
            QCOMPARE(node.local, Geometry(*estimator, target.blank()).localSum(node.homes));
            regrets.at(moves < 10 ? 0 : 1) = node.regret;
        }
        QVERIFY2(regrets[0] > 2 * regrets[1], qPrintable(QString("%1 %2").arg(regrets[0]).arg(regrets[1])));
    }

    void goesOnFromFinishedWeights()
    {
        const auto estimator = m_weights.estimator(6, Fewest::Moves, Scope::corner());
        train::EstimatorTrainer trainer({6, Fewest::Moves, 1, {2, 2, 0.06F}, 0.1F});
        trainer.adopt(*estimator);
        QVERIFY(trainer.estimator().bytes() == estimator->bytes());
    }

    void labelsOnlyBoardsThatReachTheBlanksHome()
    {
        const auto estimator = m_weights.estimator(7, Fewest::Moves, Scope::inner());
        for (std::uint64_t seed = 0; seed < (isSanitized ? 4 : 40); ++seed) {
            const auto examples =
                train::playGames(*estimator, Fewest::Moves, Scope::inner(), {1, 2, 0, 5, 300}, 200, seed);
            const auto homeOf = [](const train::Example &example) { return example.homes[example.blank]; };
            for (const train::Example &example : examples) {
                QCOMPARE(homeOf(example), homeOf(examples.front()));
                QCOMPARE(std::count(example.homes.begin(), example.homes.begin() + 49, homeOf(example)), 1);
            }
        }
    }

    void roundsALargeEstimatorsInputByLittle()
    {
        Random random(10);
        Estimator large(9);
        for (std::int16_t &weight : large.input[5])
            weight = static_cast<std::int16_t>(random.below(2541) - 1270);
        const std::vector<std::byte> bytes = large.bytes();
        QVERIFY(bytes.size() < Estimator(8).bytes().size());
        const Estimator read = Estimator::fromBytes(9, bytes).value();
        QVERIFY(std::ranges::equal(read.input[5], large.input[5],
                                   [](int one, int other) { return std::abs(one - other) <= 5; }));
        QVERIFY(read.input[6] == large.input[6]);
    }

    void refusesDamagedWeights()
    {
        const std::vector<std::byte> weights = m_weights.estimator(5, Fewest::Clicks, Scope::corner())->bytes();
        const std::vector<std::byte> file = sealWeights(weights);
        QVERIFY(std::ranges::equal(unsealWeights(file).value(), weights));
        for (const std::size_t at : {std::size_t{0}, std::size_t{4}, std::size_t{8}, file.size() / 2}) {
            std::vector<std::byte> damaged = file;
            damaged[at] ^= std::byte{2};
            QVERIFY(!unsealWeights(damaged));
        }
        QVERIFY(!unsealWeights(std::span(file).first(7)));
        QVERIFY(Estimator::fromBytes(5, weights) && !Estimator::fromBytes(6, weights));
    }

    void trainsAlikeWhenStoppedAndOnOtherThreads()
    {
        const train::Recipe recipe{4, Fewest::Moves, 3, {2, 2, 0.06F}, 0.5F, Scope::inner(), 64};
        Team one(1);
        Team three(3);
        train::EstimatorTrainer straight(recipe);
        const std::vector<std::byte> untrained = straight.estimator().bytes();
        straight.runRound(one);
        std::stringstream checkpoint;
        straight.save(checkpoint);

        train::EstimatorTrainer resumed(recipe);
        std::stringstream cut(checkpoint.str().substr(0, checkpoint.str().size() / 2));
        QVERIFY(!resumed.load(cut) && resumed.round() == 0);
        QVERIFY(resumed.load(checkpoint) && resumed.round() == 1);
        while (!straight.isOver()) {
            straight.runRound(one);
            resumed.runRound(three);
        }
        QVERIFY(resumed.estimator().bytes() == straight.estimator().bytes());
        QVERIFY(resumed.estimator().bytes() != untrained);
    }
};

CLOCKSLIDE_SUITE(EstimatorTest);

} // namespace clockslide::testing::estimator

#include "estimator_test.moc"
