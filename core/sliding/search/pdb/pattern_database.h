#pragma once

#include "core/sliding/search/pdb/pattern_space.h"
#include "core/sliding/search/pdb/table.h"
#include "core/support/budget.h"
#include "core/support/team.h"

#include <functional>
#include <span>

namespace clockslide::sliding {

class PatternDatabase;

/// Names a pattern database: a group of tiles by their home cells, and where the blank ends up among them.
struct Pattern {
    using Database = PatternDatabase;

    Size size;
    CellSet homes = 0;
    int blankHome = 0; ///< The first cell of the blank's region.

    auto operator<=>(const Pattern &) const = default;
    int tiles() const { return std::popcount(homes); }
};

/// How many moves of its own tiles a group needs, for each placement and each region of the blank: Clausecker and
/// Reinefeld's zero-aware pattern database, at one bit an entry. A move changes the distance by exactly one,
/// so bit 1 of the new distance tells which way.
class PatternDatabase : public Table {
public:
    /// A table whose bytes() are yet to be filled in. Throws std::bad_alloc.
    explicit PatternDatabase(const Pattern &pattern);

    static std::size_t bytesFor(const Pattern &pattern);

    /// Breadth-first search from the goal. Null if stopped. `progress` gets fractions, on the calling thread.
    static std::shared_ptr<PatternDatabase> build(const Pattern &pattern, Team &team, const Budget &budget = {},
                                                  const std::function<void(double)> &progress = {});

    const PatternSpace &space() const { return *m_space; }

    /// The word that holds a placement's bit.
    const std::uint64_t *word(std::uint32_t cohort, unsigned order) const
    {
        return m_bits.data() + cohort * m_space->words() + (order >> 6U);
    }

    /// A placement's distance from scratch, by walking downhill to the goal. Slow; searches update it move by move.
    int distance(CellSet occupied, int order, int blank) const;

private:
    Pattern m_pattern;
    std::shared_ptr<const PatternSpace> m_space;
};

} // namespace clockslide::sliding
