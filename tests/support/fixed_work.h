#pragma once

#include "core/io/tables/table_cache.h"
#include "core/sliding/search/beam/learned_search.h"
#include "core/sliding/search/beam/line_search.h"
#include "core/sliding/search/ida/prover.h"
#include "tests/support/puzzles.h"

namespace clockslide::sliding {

/// The searches on boards with the standard 5x5 target, each for a fixed amount of work.
class FixedWork {
public:
    explicit FixedWork(io::TableCache &cache) : m_cache(cache)
    {
        for (const Pattern &pattern : patternsFor(Network::size, 0))
            m_tables.emplace(pattern, m_cache.table(pattern, {}));
        MovePruner::thorough();
    }

    std::uint64_t beam(std::size_t width, Team &team)
    {
        Pacer pacer({.width = width, .ceiling = 200}, {});
        LearnedSearch(problem(), m_tables, m_cache.network(0))(pacer, team);
        return pacer.nodes();
    }

    std::uint64_t proof(int movesAboveBound, Team &team) const
    {
        const auto prover = Prover::withTables(problem(), m_tables);
        return prover->search({prover->lowerBound() + movesAboveBound, &MovePruner::thorough(), 4096, {}}, team, {})
            .nodes;
    }

    /// The nodes that three single-threaded searches visit. They are the same on every machine.
    QString signature()
    {
        Team alone(1);
        Random random(1);
        Pacer pacer({.width = 300, .ceiling = 2000}, {});
        searchByLines({}, Fewest::Moves, Problem::from(testing::randomPair({8, 8}, random)), pacer, alone);
        return QStringLiteral("%1 %2 %3").arg(beam(5000, alone)).arg(proof(10, alone)).arg(pacer.nodes());
    }

private:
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
