#pragma once

#include "core/sliding/size.h"
#include "core/support/cpu.h"

#include <bit>
#include <memory>
#include <vector>

namespace clockslide::sliding {

/// One bit for each cell, on boards of up to 25 cells.
using CellSet = std::uint32_t;

constexpr CellSet bitOf(int cell)
{
    return CellSet{1} << static_cast<unsigned>(cell);
}

/// The cells that the blank can reach from `blank` without moving a tile of `occupied`.
CellSet blankRegion(Size size, CellSet occupied, int blank);

/// Numbers the placements of a group of tiles. A placement is a *cohort* (the set of occupied cells, and the region
/// between them that holds the blank) and an *order* (which tile is in which of those cells).
class PatternSpace {
public:
    static constexpr int maxCells = 25;
    static constexpr int maxTiles = 8;

    struct Cohort {
        CellSet occupied;
        CellSet region;
    };

    /// One object serves every table of a shape for as long as any of them lives.
    static std::shared_ptr<const PatternSpace> shared(Size size, int tiles);
    PatternSpace(Size size, int tiles);

    Size size() const { return m_size; }
    const std::vector<Cohort> &cohorts() const { return m_cohorts; }

    /// How many 64-bit words hold one bit for each order of a cohort.
    std::size_t words() const { return m_words; }

    /// The number of an order, given each occupied cell's tile (from 0) in reading order. Sorted is 0.
    static int orderNumber(const std::vector<int> &tiles);

    std::uint32_t cohort(CellSet occupied, int blank) const { return cohortInSet(setNumber(occupied), blank); }

    /// The first half of cohort(). It starts the read that the second half needs.
    std::uint32_t setNumber(CellSet occupied) const
    {
        const std::uint32_t set = m_lowRank[occupied & lowMask] + m_highRank[occupied >> lowBits];
        prefetch(&m_pockets[set]);
        return set;
    }

    /// A set's largest region has the set's own number. The blank is in one of two pockets too often for a branch.
    std::uint32_t cohortInSet(std::uint32_t set, int blank) const
    {
        const Pockets pockets = m_pockets[set];
        const auto isInFirst = static_cast<std::uint32_t>(pockets >> blank & 1U);
        const auto isInOther = static_cast<std::uint32_t>(pockets >> blank >> maxCells & 1U);
        auto pocket =
            static_cast<std::uint32_t>(m_pocketsBefore[set / setsPerBlock] + (pockets >> numberShift) + isInOther);
        if ((isInOther & pockets >> thirdShift) != 0) [[unlikely]] {
            while ((m_cohorts[pocket].region & bitOf(blank)) == 0)
                ++pocket;
        }
        return set + ((pocket - set) & (0U - (isInFirst | isInOther)));
    }

    /// By old order, the new one after the tile in `from` slides to `to`. Only a move that passes other tiles
    /// in reading order changes anything.
    const std::uint16_t *reordering(CellSet occupied, int from, int to) const
    {
        const CellSet others = occupied ^ bitOf(from);
        const int oldSlot = std::popcount(others & (bitOf(from) - 1));
        const int newSlot = std::popcount(others & (bitOf(to) - 1));
        return m_reorderings.data() + m_reorderingStart[oldSlot * maxTiles + newSlot];
    }
    bool keepsOrder(const std::uint16_t *reordering) const { return reordering == m_reorderings.data(); }

private:
    static constexpr unsigned lowBits = 13;
    static constexpr CellSet lowMask = (1U << lowBits) - 1;

    static constexpr std::uint32_t setsPerBlock = 1024;

    /// A set's free cells outside its largest region. From the lowest bits: those of the first pocket, those of the
    /// others, whether there is a third, and the first one's number within its block of sets.
    using Pockets = std::uint64_t;
    static constexpr unsigned thirdShift = 2 * maxCells;
    static constexpr unsigned numberShift = thirdShift + 1;

    void listCohorts();
    void listReorderings();

    Size m_size;
    int m_tiles;
    std::size_t m_words = 0;
    std::vector<std::uint16_t> m_lowRank;
    std::vector<std::uint32_t> m_highRank;
    std::vector<Pockets> m_pockets;             ///< By set.
    std::vector<std::uint32_t> m_pocketsBefore; ///< By block: the cohort of its first pocket.
    std::vector<Cohort> m_cohorts;
    std::vector<std::uint16_t> m_reorderings;
    std::array<std::uint32_t, std::size_t{maxTiles} * maxTiles> m_reorderingStart{};
};

} // namespace clockslide::sliding
