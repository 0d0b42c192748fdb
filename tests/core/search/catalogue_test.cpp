#include "core/sliding/search/ida/bit_sliced_counters.h"
#include "core/sliding/search/ida/prover.h"
#include "core/sliding/search/pdb/catalogue.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

namespace clockslide::testing::catalogue {

using namespace sliding;

class CatalogueTest : public QObject {
    Q_OBJECT

    io::TableCache m_cache{io::TableFolder(CLOCKSLIDE_TEST_TABLES), {}};

private slots:
    void eachPartitionHasEachTileOnce()
    {
        for (int blankHome = 0; blankHome < 25; ++blankHome) {
            const Catalogue catalogue(blankHome);
            QVERIFY(catalogue.partitions.size() > 2);
            for (std::uint64_t groups : catalogue.partitions) {
                CellSet covered = bitOf(blankHome);
                for (; groups != 0; groups &= groups - 1) {
                    const CellSet homes = catalogue.groups.at(std::countr_zero(groups)).homes;
                    QVERIFY((covered & homes) == 0 && std::popcount(homes) == 6);
                    covered |= homes;
                }
                QCOMPARE(covered, bitOf(25) - 1);
            }
        }
    }

    void neverTakesAnExcessForNone()
    {
        Random random(5);
        Excesses excesses;
        std::array<int, 64> counts{};
        std::array<int, 64> peaks{};
        for (std::size_t group = 0; group < counts.size(); ++group)
            excesses.set(group, counts.at(group) = peaks.at(group) = random.below(10));
        for (int step = 0; step < 3000; ++step) {
            const int group = random.below(64);
            const bool falls = counts.at(group) > 0 && random.below(2) == 0;
            excesses.change(Members{1} << group, falls ? ~Members{0} : 0);
            peaks.at(group) = std::max(peaks.at(group), counts.at(group) += falls ? -1 : 1);
            QCOMPARE((excesses.none() >> group & 1U) != 0, counts.at(group) == 0 && peaks.at(group) < 8);
        }
    }

    void agreesWithAProofWithoutTables()
    {
        Random random(1);
        Team team(2);
        for (int place = 0; place < 25; place += isSanitized ? 6 : 1) {
            Board target = randomBoard({5, 5}, random);
            target.exchange(target.blank(), place);
            const Puzzle puzzle{shuffledWithin(target, 50, random), target};
            const Problem problem = Problem::from(puzzle);
            const int shortest = solve(puzzle, {unlimited, true, 2}).lowerBound;
            const auto prover = Prover::withCatalogue(problem, tablesFrom(m_cache, Catalogue(place).patterns()));
            QVERIFY(prover->lowerBound() <= shortest);
            QCOMPARE(prover->search({shortest - 2, &MovePruner::quick(), 16, {}}, team, {}).verdict,
                     Prover::Verdict::NoneWithinLimit);
            const Path moves = prover->search({shortest, &MovePruner::quick(), 16, {}}, team, {}).moves;
            QVERIFY(puzzle.isSolvedBy(moves));
            QCOMPARE(std::ssize(moves), shortest);
        }
    }

    void allInstructionsAgree()
    {
        Random random(4);
        Team team(2);
        const Board target({5, 5});
        const Tables tables = tablesFrom(m_cache, Catalogue(target.blank()).patterns());
        const Problem problem = Problem::from({shuffled(target, random), target});
        const auto nodesWith = [&](Instructions instructions) {
            const auto prover = Prover::withCatalogue(problem, tables, instructions);
            return prover->search({prover->lowerBound() + 8, &MovePruner::quick(), 16, {}}, team, {}).nodes;
        };
        const std::uint64_t portable = nodesWith(Instructions::Portable);
        QVERIFY(portable > 1000);
        if (!canRun(Instructions::Avx512))
            QSKIP("Only AVX-512 has code of its own.");
        QCOMPARE(nodesWith(Instructions::Avx512), portable);
    }

    void aSampleForetellsThePass()
    {
        Random random(3);
        Team team(2);
        const Board target({5, 5});
        const Tables tables = tablesFrom(m_cache, Catalogue(target.blank()).patterns());
        for (const bool hasCatalogue : {false, true}) {
            const Problem problem = Problem::from({shuffled(target, random), target});
            const auto prover =
                hasCatalogue ? Prover::withCatalogue(problem, tables) : Prover::withTables(problem, tables);
            const int limit = prover->lowerBound() + (isSanitized ? 6 : 10);
            const auto nodes =
                static_cast<double>(prover->search({limit, &MovePruner::quick(), 16, {}}, team, {}).nodes);
            const double guess = prover->guessNodes(limit, MovePruner::quick(), isSanitized ? 300 : 1000, {});
            QVERIFY2(guess > nodes / 1.5 && guess < nodes * 1.5,
                     qPrintable(QString("%1 for %2").arg(guess).arg(nodes)));
            QCOMPARE(prover->guessNodes(limit, MovePruner::quick(), 1000, Budget({}, 0)), 0);
        }
    }

    void visitsFarFewerNodesThanTwoPartitions()
    {
        Random random(2);
        Team team(2);
        const Board target({5, 5});
        const Tables tables = tablesFrom(m_cache, Catalogue(target.blank()).patterns());
        std::array<std::uint64_t, 2> nodes{};
        for (int i = 0; i < 3; ++i) {
            const Problem problem = Problem::from({shuffled(target, random), target});
            const auto plain = Prover::withTables(problem, tables);
            const Prover::Options options{plain->lowerBound() + (isSanitized ? 4 : 8), &MovePruner::quick(), 16, {}};
            nodes[0] += plain->search(options, team, {}).nodes;
            nodes[1] += Prover::withCatalogue(problem, tables)->search(options, team, {}).nodes;
        }
        QVERIFY(3 * nodes[1] < nodes[0]);
    }
};

CLOCKSLIDE_SUITE(CatalogueTest);

} // namespace clockslide::testing::catalogue

#include "catalogue_test.moc"
