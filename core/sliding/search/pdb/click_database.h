#pragma once

#include "core/sliding/search/pdb/packed_board.h"
#include "core/sliding/search/pdb/table.h"
#include "core/sliding/size.h"
#include "core/support/budget.h"
#include "core/support/team.h"

namespace clockslide::sliding {

class ClickDatabase;

/// Names a ClickDatabase.
struct ClickPattern {
    using Database = ClickDatabase;

    Size size;
    std::uint32_t classes = 0; ///< The target as a PackedBoard, with a class for each tile.
    int blankRow = 0;          ///< In the target.

    auto operator<=>(const ClickPattern &) const = default;
};

/// How many clicks a board needs if tiles of one class are taken as alike. It holds all tiles and sums nothing, so it
/// is admissible though a click moves several. The idea of classes is from benwh1's slidy.
///
/// It counts only the ways whose last click is along a row. Then each click changes the distance by exactly one, and
/// one bit an entry is enough, as in a PatternDatabase. An entry also serves all places of the blank in its line.
class ClickDatabase : public Table {
public:
    /// A position before a click. Its distance is the number of clicks that must follow that one. It is odd if the
    /// click is along a column of the target, and `classes` is then transposed.
    struct Entry {
        std::uint32_t classes;
        unsigned line; ///< The blank's.
        unsigned isOdd;
    };

    /// A table whose bytes() are yet to be filled in. Throws std::bad_alloc.
    explicit ClickDatabase(const ClickPattern &pattern);

    static std::size_t bytesFor(const ClickPattern &pattern);

    /// Breadth-first search from the goal. Null if stopped. `progress` gets fractions, on the calling thread.
    static std::shared_ptr<ClickDatabase> build(const ClickPattern &pattern, Team &team, const Budget &budget = {},
                                                const std::function<void(double)> &progress = {});

    /// How many places the blank has in an entry's line.
    unsigned placesIn(unsigned isOdd) const { return isOdd != 0 ? m_pattern.size.height : m_pattern.size.width; }

    template <class Packed>
    static Entry after(Entry entry, unsigned place)
    {
        return {Packed::clicked(entry.classes, entry.line, place), place, entry.isOdd ^ 1U};
    }

    std::size_t indexOf(Entry entry) const
    {
        return (2 * entry.line + entry.isOdd) * m_wordsPerLine * 64 + rankOf(entry.classes);
    }

    const std::uint64_t *word(std::size_t index) const { return m_bits.data() + index / 64; }

    /// Whether the entry at this index is farther than a neighbour at `distance`.
    bool isFarther(std::size_t index, unsigned distance) const
    {
        return Table::isFarther(*word(index), index, distance);
    }

    /// From scratch, by walking downhill to the goal. The goal must be within reach.
    int distance(Entry entry) const;

private:
    class LevelSearch;
    static constexpr unsigned lowBits = 16;
    static constexpr std::uint32_t lowMask = (1U << lowBits) - 1;

    /// Its place among all orders of the same classes, in ascending order.
    std::uint32_t rankOf(std::uint32_t classes) const
    {
        return m_highRank[classes >> lowBits] + m_lowRank[classes & lowMask];
    }

    ClickPattern m_pattern;
    std::size_t m_wordsPerLine;
    std::vector<std::uint16_t> m_lowRank;
    std::vector<std::uint32_t> m_highRank;
};

} // namespace clockslide::sliding
