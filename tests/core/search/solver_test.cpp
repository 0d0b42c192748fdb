#include "core/io/tables/table_cache.h"
#include "core/io/text/move_text.h"
#include "core/io/text/puzzle_text.h"
#include "core/sliding/search/beam/line_search.h"
#include "core/sliding/search/beam/network_ranker.h"
#include "core/sliding/search/beam/network_search.h"
#include "core/sliding/search/problem/constructive.h"
#include "core/sliding/search/proof_schedule.h"
#include "tests/core/search/plain_ranker.h"
#include "tests/support/fixed_work.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "ui/game/examples.h"

namespace clockslide::testing::solver {

using namespace sliding;

class SolverTest : public QObject {
    Q_OBJECT

    Tables tablesFor(const Problem &problem)
    {
        return tablesFrom(m_cache, patternsFor(problem.size, problem.blankHome()));
    }

    Path learnedPass(const Puzzle &puzzle, std::size_t width, int threads, Instructions instructions)
    {
        const Problem problem = Network::turnedToFit(Problem::from(puzzle));
        const Tables tables = tablesFor(problem);
        Pacer pacer({.width = width, .ceiling = 200}, {});
        Team team(threads);
        return NetworkSearch(problem, tables, m_cache.network(problem.blankHome()), instructions)(pacer, team)
            .value_or(Path());
    }

    io::TableCache m_cache{io::TableFolder(CLOCKSLIDE_TEST_TABLES), {}};

private slots:
    void provesTheExampleWithoutTables()
    {
        const QTemporaryDir home;
        io::TableCache empty(io::TableFolder(home.path()), {});
        Puzzle puzzle = io::readPuzzle(ui::exampleBoards);
        const Answer answer = solve(puzzle, {}, &empty);
        QCOMPARE(io::movesText(puzzle.board, answer.moves, io::Notation::Blank), "URRDDL");
        QVERIFY(answer.isShortest());
        puzzle.target.exchange(0, 1);
        QCOMPARE(solve(puzzle, {}, &empty).status, Answer::Status::Unsolvable);
        QVERIFY(QDir(home.path()).isEmpty());
    }

    void writesNothingUnlessAProofIsAskedFor()
    {
        const QTemporaryDir home;
        io::TableCache empty(io::TableFolder(home.path()), {});
        Random random(13);
        for (const Size size : {Size{5, 5}, {4, 4}, {5, 4}, {2, 7}}) {
            const Puzzle puzzle = randomPair(size, random);
            QVERIFY(puzzle.isSolvedBy(solve(puzzle, {0.05}, &empty).moves));
        }
        QVERIFY(QDir(home.path()).isEmpty());
    }

    void provesWhatPlainSearchFinds()
    {
        Random random(1);
        for (const auto &[size, depth] : {std::pair(Size{2, 2}, 6),
                                          {{2, 3}, 21},
                                          {{4, 2}, 36},
                                          {{3, 3}, isSanitized ? 16 : 31},
                                          {{5, 5}, 10},
                                          {{9, 7}, 7}}) {
            const Board target = randomBoard(size, random);
            const auto distances = distancesFrom(target, depth);
            for (const auto &[tiles, distance] : distances) {
                if (random.below(static_cast<int>(distances.size())) >= cases(150))
                    continue;
                const Answer answer =
                    solve({*Board::fromTiles(size, tiles), target}, {unlimited, distance % 2 == 0, 2});
                QCOMPARE(std::ssize(answer.moves), distance);
                QVERIFY(answer.isShortest());
            }
        }
    }

    void solvesEverySizeInNoTime()
    {
        Random random(2);
        for (int width = Size::minSide; width <= Size::maxSide; width += isSanitized ? 7 : 1) {
            for (int height = Size::minSide; height <= Size::maxSide; ++height) {
                const Puzzle puzzle = randomPair({width, height}, random);
                QVERIFY(puzzle.isSolvedBy(solve(puzzle, {0}).moves));
            }
        }
    }

    void beamsBeatTheConstructiveMethod()
    {
        Random random(3);
        Team team(2);
        for (const auto &[size, width] :
             {std::pair(Size{6, 6}, 1500), {{2, 16}, 100}, {{16, 3}, 100}, {{9, 10}, 30}, {{16, 16}, 10}}) {
            const Puzzle puzzle = randomPair(size, random);
            const auto constructed = static_cast<int>(solveConstructively(Problem::from(puzzle)).size());
            Pacer pacer({.width = static_cast<std::size_t>(width), .ceiling = constructed - 2}, {});
            QVERIFY(puzzle.isSolvedBy(
                searchByLines({}, Fewest::Moves, Problem::from(puzzle), pacer, team).value_or(Path())));
        }
    }

    void aRunawayProofLeavesTimeForBeams()
    {
        // Some of these have so many moves that keep the bound that a first pass would never end.
        Random random(77);
        for (int i = 0; i < 6; ++i) {
            const Puzzle puzzle = randomPair({10, 10}, random);
            std::stop_source source;
            const auto stopWhenShort = [&](const Answer &answer) {
                if (std::ssize(answer.moves) < 5 * puzzle.manhattan() / 2)
                    source.request_stop();
            };
            solve(puzzle, {60}, nullptr, source.get_token(), stopWhenShort);
            QVERIFY(source.stop_requested());
        }
    }

    void streamsBetterAnswersUntilStopped()
    {
        Random random(4);
        const Puzzle puzzle = randomPair({7, 7}, random);
        std::stop_source source;
        std::vector<Answer> reports;
        const Answer last =
            solve(puzzle, {unlimited, false, 4}, nullptr, source.get_token(), [&](const Answer &answer) {
                reports.push_back(answer);
                if (std::ssize(answer.moves) < 2 * puzzle.manhattan())
                    source.request_stop();
            });
        QVERIFY(reports.size() >= 2 && !last.isShortest());
        QCOMPARE(last.moves, reports.back().moves);
        for (std::size_t i = 1; i < reports.size(); ++i) {
            QVERIFY(puzzle.isSolvedBy(reports[i].moves));
            QVERIFY(reports[i].moves.size() <= reports[i - 1].moves.size() &&
                    reports[i].lowerBound >= reports[i - 1].lowerBound);
        }
        QCOMPARE(solve(puzzle, {}, nullptr, source.get_token()).status, Answer::Status::Stopped);
    }

    void learnedSearchServesEveryPlaceOfTheBlank()
    {
        Random random(5);
        int moves = 0;
        int manhattan = 0;
        for (int place = 0; place < 25; ++place) {
            Board target({5, 5});
            target.exchange(target.blank(), place);
            const Puzzle puzzle{shuffled(target, random), target};
            const Path path = learnedPass(puzzle, 100, 1, bestInstructions());
            QVERIFY(puzzle.isSolvedBy(path));
            moves += static_cast<int>(path.size());
            manhattan += puzzle.manhattan();
        }
        QVERIFY2(moves < 1.47 * manhattan,
                 qPrintable(QString::number(1.0 * moves / manhattan))); // Shortest is near 1.35.
    }

    void vectorAndPortableCodeAgree()
    {
        Random random(6);
        for (int i = 0; i < cases(10); ++i) {
            const Puzzle puzzle = randomPair({5, 5}, random);
            const Path portable = learnedPass(puzzle, 200, 1, Instructions::Portable);
            QVERIFY(puzzle.isSolvedBy(portable));
            for (const Instructions instructions : {Instructions::Avx2, Instructions::Avx512, Instructions::Neon}) {
                if (canRun(instructions))
                    QCOMPARE(learnedPass(puzzle, 200, 1, instructions), portable);
            }
        }
    }

    void bothRankersOf5x5Agree()
    {
        Random random(12);
        Team team(1);
        for (const int home : Network::blankHomes) {
            Board target(Network::size);
            target.exchange(target.blank(), home);
            const Puzzle puzzle{shuffled(target, random), target};
            const Problem problem = Problem::from(puzzle);
            const Tables tables = tablesFor(problem);
            const auto network = m_cache.network(home);
            const AdditiveHeuristic bound(problem.size, partitionsFor(problem.size, home), tables);
            const PlainRanker plainRanker(bound, *network);
            const NetworkRanker packedRanker(tables, home, *network);
            Beam plain(plainRanker, problem.size, team);
            Beam packed(packedRanker, problem.size, team);
            plain.start(PlainRanker::rootOf(bound.stateOf(problem)), 50);
            packed.start(packedRanker.rootOf(problem), 50);
            // So low a limit also cuts moves off.
            const int limit = static_cast<int>(learnedPass(puzzle, 50, 1, bestInstructions()).size());
            while (!plain.reachedGoal() && plain.step(50, limit - plain.depth() - 1, {})) {
                QVERIFY(packed.step(50, limit - packed.depth() - 1, {}));
                QCOMPARE(packed.bestScore(), plain.bestScore());
                QVERIFY(std::ranges::equal(plain.nodes(), packed.nodes(), [](const auto &one, const auto &other) {
                    return one.state.homes == other.homes && one.state.sums == other.sums;
                }));
            }
            QVERIFY(plain.depth() > 40);
        }
    }

    void threadsShareOneBeam()
    {
        Random random(7);
        const Puzzle puzzle{shuffledWithin(Board({5, 5}), 60, random), Board({5, 5})};
        const Path path = learnedPass(puzzle, 3000, 3, bestInstructions());
        QVERIFY(puzzle.isSolvedBy(path) && path.size() <= 60);
    }

    void proofsWithAndWithoutTablesAgree()
    {
        Random random(8);
        for (int i = 0; i < cases(20); ++i) {
            const Board target = randomBoard({5, 5}, random);
            const Puzzle puzzle{shuffledWithin(target, 46, random), target};
            learnedPass(puzzle, 1, 1, bestInstructions()); // Brings the tables to hand, so that easy boards use them.
            const Answer with = solve(puzzle, {unlimited, true, 2}, &m_cache);
            const Answer without = solve(puzzle, {unlimited, true, 2});
            QVERIFY(with.isShortest() && without.isShortest());
            QCOMPARE(with.lowerBound, without.lowerBound);
        }
    }

    void theTablesOf4x4AgreeWithPlainBounds()
    {
        Random random(9);
        Team team(2);
        for (int i = 0; i < cases(12); ++i) {
            const Board target = randomBoard({4, 4}, random);
            const Puzzle puzzle{shuffledWithin(target, 40, random), target};
            const Problem problem = Problem::from(puzzle);
            const Tables tables = tablesFor(problem);
            const int shortest = solve(puzzle, {unlimited, true, 2}).lowerBound;
            for (const auto &prover : {Prover::withTables(problem, tables), Prover::withSmallTables(problem, 2, {})}) {
                QVERIFY(prover->lowerBound() >= puzzle.manhattan() && prover->lowerBound() <= shortest);
                QVERIFY(puzzle.isSolvedBy(prover->search({shortest, &MovePruner::quick(), 16, {}}, team, {}).moves));
            }
        }
    }

    void aStoppedPassLeavesTheBoundAlone()
    {
        Random random(10);
        BestSoFar best(randomPair({5, 5}, random), {});
        best.offer(Way::Forward, solveConstructively(best.problem(Way::Forward)));
        ProofSchedule proofs(best, 2);
        while (best.answer().nodes < 200'000) // A small pass may end before it looks at its budget.
            proofs.runPass({});
        const int bound = best.lowerBound();
        std::stop_source source;
        source.request_stop();
        proofs.runPass(Budget(source.get_token()));
        QCOMPARE(best.lowerBound(), bound);
    }

    void eitherWayAloneRaisesTheBound()
    {
        /// It overruns every estimate.
        struct Endless : Prover {
            int lowerBound() const override { return 0; }
            Pass search(const Options & /*options*/, Team & /*team*/, const Budget & /*budget*/) const override
            {
                return {Verdict::Stopped, {}, 1'000'000};
            }
        };
        Random random(10);
        const Puzzle puzzle = randomPair({5, 5}, random);
        for (const Way sound : {Way::Forward, Way::Backward}) {
            BestSoFar best(puzzle, {});
            best.offer(Way::Forward, solveConstructively(best.problem(Way::Forward)));
            ProofSchedule proofs(best, 1);
            const auto proverOf = [&](Way way) {
                return way == sound ? Prover::withoutTables(best.problem(way)) : std::make_unique<Endless>();
            };
            proofs.use(proverOf(Way::Forward), proverOf(Way::Backward));
            const int bound = best.lowerBound();
            for (int pass = 0; pass < 3; ++pass)
                proofs.runPass({});
            QVERIFY(best.lowerBound() > bound);
        }
    }

    void aSurveyOverrulesTheEarlyPasses()
    {
        /// Its passes are slow, and as large as it is told. Only the first one ends.
        struct Scripted : Prover {
            Scripted(int bound, std::uint64_t early, double last, int &passes)
                : m_bound(bound), m_early(early), m_last(last), m_passes(passes)
            {
            }
            int lowerBound() const override { return m_bound; }
            Pass search(const Options & /*options*/, Team & /*team*/, const Budget & /*budget*/) const override
            {
                std::this_thread::sleep_for(std::chrono::milliseconds(20));
                ++m_passes;
                return {m_passes > 1 ? Verdict::Stopped : Verdict::NoneWithinLimit, {}, m_early};
            }
            double guessNodes(int /*limit*/, const MovePruner & /*pruner*/, std::size_t /*width*/,
                              const Budget & /*budget*/) const override
            {
                return m_last;
            }

        private:
            int m_bound;
            std::uint64_t m_early;
            double m_last;
            int &m_passes;
        };
        Random random(10);
        BestSoFar best(randomPair({5, 5}, random), {});
        best.offer(Way::Forward, solveConstructively(best.problem(Way::Forward)));
        ProofSchedule proofs(best, 1);
        std::array<int, 2> passes{};
        proofs.use(std::make_unique<Scripted>(best.lowerBound(), 100'000, 2e15, passes[0]),
                   std::make_unique<Scripted>(best.lowerBound(), 200'000, 1e15, passes[1]));
        QVERIFY(!proofs.surveyLastPass({}));
        proofs.runPass({});
        proofs.runPass({});
        QCOMPARE(passes, (std::array{2, 1}));
        QVERIFY(proofs.surveyLastPass({}) && !proofs.surveyLastPass({}));
        proofs.runPass({});
        QCOMPARE(passes, (std::array{2, 2}));
    }

    void skipsToTheLastPassAndComesBackForAShorterSolution()
    {
        Random random(8);
        const Board target({4, 4});
        for (int skips = 0, tries = 0; skips < (isSanitized ? 1 : 3); ++tries) {
            QVERIFY(tries < 40);
            const Puzzle puzzle{shuffled(target, random), target};
            const Path shortest = solve(puzzle, {unlimited, true}, &m_cache).moves;
            Path longer = shortest;
            longer.insert(longer.begin(), {shortest.front(), puzzle.board.blank()});
            BestSoFar best(puzzle, {});
            best.offer(Way::Forward, longer);
            ProofSchedule proofs(best, 2);
            while (!best.isProved()) {
                const double before = proofs.secondsForNextPass();
                proofs.skipToLastPassWithin(unlimited);
                skips += proofs.secondsForNextPass() > before ? 1 : 0;
                proofs.runPass({});
            }
            QCOMPARE(best.length(), std::ssize(shortest));
        }
    }

    void aProofGoesOnFromItsBoundAndGuessesTheTimeLeft()
    {
        Random random(11);
        const Puzzle puzzle = randomPair({6, 6}, random);
        const auto untilGuessed = [&](int knownBound) {
            std::stop_source source;
            Answer guessed;
            solve(puzzle, {unlimited, true, 2, Fewest::Moves, knownBound}, nullptr, source.get_token(),
                  [&](const Answer &answer) {
                      if (answer.proofSecondsLeft > 0 && source.request_stop())
                          guessed = answer;
                  });
            return guessed;
        };
        const Answer first = untilGuessed(0);
        QVERIFY(first.proofSecondsLeft > 3600); // No random 6x6 board has ever been proved.
        QVERIFY(untilGuessed(first.lowerBound + 4).lowerBound >= first.lowerBound + 4);
    }

    void keepsItsSignature()
    {
        if (isSanitized)
            QSKIP("It visits 19 million nodes.");
        QCOMPARE(FixedWork(m_cache).signature(), "505203 18730615 193028"); // Change it only with a search.
    }

    void keepsTheSignatureOfTheEstimators()
    {
        QCOMPARE(FixedWork(m_cache).estimatorsSignature(),
                 "50628/176 47193/165 56685/196 25881/93 81039/277 206785/701 408931/1374");
    }

    void keepsTheSignatureOfTheCatalogue()
    {
        if (isSanitized)
            QSKIP("It visits 19 million nodes.");
        QCOMPARE(FixedWork(m_cache).catalogueSignature(), "19270858");
    }

    void keepsTheSignatureOfClicks() { QCOMPARE(FixedWork(m_cache).clicksSignature(), "17380/133 174389/590 90955"); }
};

CLOCKSLIDE_SUITE(SolverTest);

} // namespace clockslide::testing::solver

#include "solver_test.moc"
