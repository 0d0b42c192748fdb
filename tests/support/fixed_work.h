#pragma once

#include "core/io/tables/table_cache.h"
#include "core/sliding/search/beam/estimate_search.h"
#include "core/sliding/search/beam/line_search.h"
#include "core/sliding/search/beam/network_search.h"
#include "core/sliding/search/ida/prover.h"
#include "core/sliding/search/pdb/catalogue.h"
#include "tests/support/puzzles.h"
#include "tests/support/tables.h"

namespace clockslide::sliding {

/// The searches on seeded boards, each for a fixed amount of work. A signature lists the nodes that some
/// single-threaded searches visit. It is the same on every machine, and changes only when one of them does.
class FixedWork {
public:
    explicit FixedWork(io::TableCache &cache)
        : m_cache(cache), m_tables(testing::tablesFrom(cache, patternsFor(Network::size, 0)))
    {
        MovePruner::thorough();
    }

    std::uint64_t beam(std::size_t width, Team &team)
    {
        Pacer pacer({.width = width, .ceiling = 200}, {});
        NetworkSearch(problem(), m_tables, m_cache.network(0))(pacer, team);
        return pacer.nodes();
    }

    std::uint64_t proof(int movesAboveBound, Team &team) const
    {
        const auto prover = Prover::withTables(problem(), m_tables);
        return prover->search({prover->lowerBound() + movesAboveBound, &MovePruner::thorough(), 4096, {}}, team, {})
            .nodes;
    }

    /// The 5x5 beam, IDA* with two partitions, and the line search.
    QString signature()
    {
        Team alone(1);
        Random random(1);
        Pacer pacer({.width = 300, .ceiling = 2000}, {});
        searchByLines({}, Fewest::Moves, Problem::from(testing::randomPair({8, 8}, random)), pacer, alone);
        return QStringLiteral("%1 %2 %3").arg(beam(5000, alone)).arg(proof(10, alone)).arg(pacer.nodes());
    }

    /// Beams on 6x6 for a corner, an inner cell and a cell beside a corner as the blank's home; then on 5x5, 7x7, 9x9
    /// and 11x11.
    QString estimatorsSignature()
    {
        Random random(1);
        QStringList counts;
        for (const auto &[side, blankHome] : {std::pair(6, 35), {6, 14}, {6, 1}, {5, 7}, {7, 24}, {9, 80}, {11, 120}}) {
            Board target({side, side});
            target.exchange(target.blank(), blankHome);
            counts += nodesAndMoves([&](Pacer &pacer, Team &team) {
                return searchByLines(m_cache.estimatorsFor(target.size()), Fewest::Moves,
                                     Problem::from({shuffled(target, random), target}), pacer, team);
            });
        }
        return counts.join(' ');
    }

    /// IDA* with the catalogue.
    QString catalogueSignature()
    {
        const Tables tables = testing::tablesFrom(m_cache, Catalogue(0).patterns());
        Team alone(1);
        const auto prover = Prover::withCatalogue(problem(), tables);
        const Prover::Options options{prover->lowerBound() + 10, &MovePruner::thorough(), 4096, {}};
        return QString::number(prover->search(options, alone, {}).nodes);
    }

    /// For few clicks: the beam on 5x5, the line search on 8x8, and a proof's pass on 4x4.
    QString clicksSignature()
    {
        Random random(1);
        const auto problemOf = [&](Size size) { return Problem::from(testing::randomPair(size, random)); };
        const Estimators ofClicks{m_cache.estimator(5, Fewest::Clicks, Scope::corner())};
        QStringList counts;
        counts += nodesAndMoves([&](Pacer &pacer, Team &team) {
            return EstimateSearch{ofClicks, Fewest::Clicks}(problemOf({5, 5}), pacer, team);
        });
        counts += nodesAndMoves([&](Pacer &pacer, Team &team) {
            return searchByLines(m_cache.estimatorsFor({8, 8}), Fewest::Clicks, problemOf({8, 8}), pacer, team);
        });
        Team alone(1);
        counts +=
            QString::number(Prover::ofClicks(problemOf({4, 4}))->search({24, nullptr, 16, {}, 1e5}, alone, {}).nodes);
        return counts.join(' ');
    }

private:
    /// The moves show the last steps of a search too, which its pacer does not count.
    static QString nodesAndMoves(const std::function<std::optional<Path>(Pacer &, Team &)> &search)
    {
        Pacer pacer({.width = 300, .ceiling = 3000}, {});
        Team alone(1);
        const std::size_t moves = search(pacer, alone).value().size();
        return QStringLiteral("%1/%2").arg(pacer.nodes()).arg(moves);
    }

    static Problem problem()
    {
        Random random(1);
        const Board target(Network::size);
        return Network::turnedToFit(Problem::from({shuffled(target, random), target}));
    }

    io::TableCache &m_cache;
    Tables m_tables;
};

} // namespace clockslide::sliding
