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

/// A perfect hash of the placements of a group of tiles, which indexes a PatternDatabase. A placement is a *cohort*
/// (the set of occupied cells, and the region between them that holds the blank) and an *order* (which tile is in which
/// of those cells).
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

    std::uint32_t cohort(CellSet occupied, int blank) const
    {
        const std::uint32_t set = setNumber(occupied);
        const std::uint32_t guess = guessCohort(set, pocketsOf(set), blank);
        return guess >= unsure ? cohortAmong(pocketsOf(set), blank) : guess;
    }

    // The steps of cohort(), for those who take each one for many placements at once.

    /// A set's free cells outside its largest region. From the lowest bits: those cells, the last cell of the first
    /// pocket, `unsure` unless any later cell is in the second, and in the high half the first pocket's cohort.
    using Pockets = std::uint64_t;
    static constexpr std::uint32_t unsure = 1U << 31U;

    std::uint32_t setNumber(CellSet occupied) const
    {
        return m_lowRank[occupied & lowMask] + m_highRank[occupied >> lowBits];
    }

    const Pockets &pocketsOf(std::uint32_t set) const { return m_pockets[set]; }

    /// The cohort, or rarely a number with the bit `unsure`. A set's largest region has the set's own number. The blank
    /// is in one of two pockets too often for a branch.
    static std::uint32_t guessCohort(std::uint32_t set, Pockets pockets, std::int32_t blank)
    {
        const auto cells = static_cast<std::uint32_t>(pockets);
        const auto isInSecond = static_cast<std::uint32_t>(blank > static_cast<std::int32_t>(cells >> maxCells & 31U));
        const std::uint32_t pocket = (static_cast<std::uint32_t>(pockets >> 32U) + isInSecond) | (cells & unsure);
        return set ^ ((pocket ^ set) & (0U - (cells >> blank & 1U)));
    }

    /// The blank must be in one of the pockets.
    std::uint32_t cohortAmong(Pockets pockets, int blank) const
    {
        auto pocket = static_cast<std::uint32_t>(pockets >> 32U);
        while ((m_cohorts[pocket].region & bitOf(blank)) == 0)
            ++pocket;
        return pocket;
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
    /// The reordering that changes nothing. The others follow it in memory.
    const std::uint16_t *sameOrder() const { return m_reorderings.data(); }

private:
    static constexpr unsigned lowBits = 13;
    static constexpr CellSet lowMask = (1U << lowBits) - 1;

    void listCohorts();
    void listReorderings();

    Size m_size;
    int m_tiles;
    std::size_t m_words = 0;
    std::vector<std::uint16_t> m_lowRank;
    std::vector<std::uint32_t> m_highRank;
    std::vector<Pockets> m_pockets; ///< By set.
    std::vector<Cohort> m_cohorts;
    std::vector<std::uint16_t> m_reorderings;
    std::array<std::uint32_t, std::size_t{maxTiles} * maxTiles> m_reorderingStart{};
};

} // namespace clockslide::sliding
