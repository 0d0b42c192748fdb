#include "core/sliding/clicks.h"
#include "core/sliding/search/beam/estimate_search.h"
#include "core/sliding/search/ida/click_table_prover.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

namespace clockslide::testing::fewest_clicks {

using namespace sliding;

class FewestClicksTest : public QObject {
    Q_OBJECT

    static int clicksIn(const Puzzle &puzzle, const Path &moves)
    {
        return static_cast<int>(clicksOf(puzzle.size(), puzzle.board.blank(), moves).size());
    }

    io::Weights m_weights;

private slots:
    void provesWhatPlainSearchFinds()
    {
        Random random(1);
        for (const auto &[size, depth] : {std::pair(Size{2, 2}, 6),
                                          {{2, 3}, 20},
                                          {{4, 2}, 30},
                                          {{3, 3}, isSanitized ? 11 : 24},
                                          {{4, 4}, 7},
                                          {{5, 5}, 5},
                                          {{8, 3}, 5}}) {
            const Board target = randomBoard(size, random);
            const auto distances = clicksFrom(target, depth);
            for (const auto &[tiles, distance] : distances) {
                if (random.below(static_cast<int>(distances.size())) >= cases(100))
                    continue;
                const Puzzle puzzle{*Board::fromTiles(size, tiles), target};
                const Answer answer = solve(puzzle, {unlimited, distance % 2 == 0, 2, Fewest::Clicks},
                                            random.below(2) == 0 ? &m_weights : nullptr);
                QVERIFY(puzzle.isSolvedBy(answer.moves) && answer.hasFewestClicks());
                QCOMPARE(clicksIn(puzzle, answer.moves), distance);
                QCOMPARE(answer.clicks, distance);
            }
        }
    }

    void theTablesOfClicksAgreeWithPlainSearch()
    {
        Random random(4);
        Team team(2);
        for (const auto &[size, depth] : {std::pair(Size{2, 3}, 20),
                                          {{4, 2}, 30},
                                          {{3, 3}, isSanitized ? 10 : 24},
                                          {{3, 4}, 8},
                                          {{5, 2}, 10},
                                          {{3, 5}, 6}}) {
            for (int i = 0; i < (isSanitized ? 1 : 3); ++i) {
                const Board target = randomBoard(size, random);
                ClickTables tables;
                for (const ClickPattern &pattern : clickPatternsFor(Problem::from({target, target})))
                    tables.emplace(pattern, ClickDatabase::build(pattern, team));
                const auto distances = clicksFrom(target, size.cells() == 9 && i > 0 ? 10 : depth);
                for (const auto &[tiles, distance] : distances) {
                    if (distance > 1 && random.below(static_cast<int>(distances.size())) >= cases(100))
                        continue;
                    const Puzzle puzzle{*Board::fromTiles(size, tiles), target};
                    const auto prover = clickProverWith(Problem::from(puzzle), tables);
                    QVERIFY(prover->lowerBound() <= distance);
                    Prover::Pass pass;
                    int limit = prover->lowerBound();
                    for (; pass.verdict != Prover::Verdict::Found && limit <= distance; ++limit)
                        pass = prover->search({limit, &MovePruner::quick(), 16, {}}, team, {});
                    QCOMPARE(limit - 1, distance);
                    QVERIFY(puzzle.isSolvedBy(pass.moves) && clicksIn(puzzle, pass.moves) == distance);
                }
            }
        }
    }

    void provesFourByFourWithTablesThatOnlyAProofBuilds()
    {
        if (isSanitized)
            QSKIP("Whole tables take minutes under a sanitizer; the test above builds small ones.");
        Random random(5);
        const QTemporaryDir home;
        const io::TableFolder folder(home.path());
        qint64 announced = 0;
        io::TableCache cache(folder, {.willBuild = [&](qint64 bytes) { announced = bytes + folder.bytes(); }});
        const Board target({4, 4}, Preset::BlankFirst);
        const Puzzle far{shuffled(target, random), target};
        QVERIFY(!solve(far, {0.05, false, 2, Fewest::Clicks}, &cache).hasFewestClicks());
        QCOMPARE(folder.bytes(), 0);
        QVERIFY(solve(far, {unlimited, true, 2, Fewest::Clicks}, &cache).hasFewestClicks());
        QCOMPARE(announced / 1000, folder.bytes() / 1000);
        for (int i = 0; i < 10; ++i) {
            const Puzzle puzzle{shuffledWithin(target, 32, random), target};
            QCOMPARE(solve(puzzle, {unlimited, true, 2, Fewest::Clicks}, &cache).clicksLowerBound,
                     solve(puzzle, {unlimited, true, 2, Fewest::Clicks}).clicksLowerBound);
        }
    }

    void savesClicksOnFiveByFive()
    {
        Random random(2);
        Team team(1);
        std::array<int, 2> clicks{};
        for (int i = 0; i < 6; ++i) {
            const Puzzle puzzle = randomPair({5, 5}, random);
            for (const auto &[side, counts] : {std::pair(6, Fewest::Moves), {5, Fewest::Clicks}}) {
                Pacer pacer({.width = 200, .ceiling = 200}, {});
                const Estimators estimators{m_weights.estimator(side, counts, Scope::corner())};
                const Path path =
                    EstimateSearch{estimators, counts}(Problem::from(puzzle), pacer, team).value_or(Path());
                QVERIFY(puzzle.isSolvedBy(path));
                clicks.at(static_cast<int>(counts)) += clicksIn(puzzle, path);
            }
        }
        QVERIFY(clicks[1] < 0.9 * clicks[0]);
    }

    void answersAnySizeAndClaimsNoProof()
    {
        Random random(3);
        for (const Size size : {Size{5, 5}, {6, 6}, {2, 16}, {16, 3}, {11, 10}}) {
            const Puzzle puzzle = randomPair(size, random);
            const Answer answer = solve(puzzle, {0.02, false, 2, Fewest::Clicks}, &m_weights);
            QVERIFY(puzzle.isSolvedBy(answer.moves));
            QCOMPARE(answer.clicks, clicksIn(puzzle, answer.moves));
            QVERIFY(answer.clicksLowerBound > 0 && answer.clicksLowerBound < answer.clicks);
            QVERIFY(!answer.isShortest());
        }
    }
};

CLOCKSLIDE_SUITE(FewestClicksTest);

} // namespace clockslide::testing::fewest_clicks

#include "fewest_clicks_test.moc"
