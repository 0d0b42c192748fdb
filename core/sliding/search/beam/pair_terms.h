#pragma once

#include "core/sliding/search/nnue/estimator.h"

namespace clockslide::sliding {

/// What an Estimator has learned about tiles near each other, carried over to a board of any size. Tiles that head the
/// same way can follow the blank in one train, and tiles that head against each other cost detours.
class PairTerms {
public:
    static constexpr int one = 64;
    static constexpr std::size_t offsets = Estimator::offsets.size();

    /// By the heading of one tile, the offset, and the heading of the tile there.
    using Weights = std::vector<Estimator::Pairs>;

    static Weights weightsOf(const Estimator &estimator);

    /// The weights must outlive the terms.
    PairTerms(const Weights &weights, Size size, int blankHome);

    /// The headings of the tiles at each offset from a cell.
    using Surroundings = std::array<std::uint8_t, offsets>;

    Surroundings around(const std::uint8_t *homes, int cell) const
    {
        Surroundings headings;
        for (std::size_t offset = 0; offset < offsets; ++offset) {
            const Near near = m_near[cell][offset];
            headings[offset] = m_headings[near.headings + homes[near.cell]];
        }
        return headings;
    }

    /// For sliding the tile in `from` into the blank, whose surroundings are given.
    int change(const std::uint8_t *homes, int from, int blank, const Surroundings &aroundBlank) const
    {
        const int headingBefore = m_headings[from * m_cells + homes[from]];
        const Estimator::Pairs &before = m_weights[headingBefore];
        const Estimator::Pairs &after = m_weights[m_headings[blank * m_cells + homes[from]]];
        const Surroundings aroundTile = around(homes, from);
        int sum = 0;
        for (std::size_t offset = 0; offset < offsets; ++offset)
            sum += after[offset][aroundBlank[offset]] - before[offset][aroundTile[offset]];
        // The tile is among the blank's surroundings, but forms no pair with itself.
        const int own = (std::abs(from - blank) == 1 ? 0 : 2) + (from < blank ? 1 : 0);
        return sum - after[own][headingBefore];
    }

private:
    struct Near {
        std::uint32_t headings; ///< Where that cell's row of m_headings begins.
        std::uint8_t cell;
    };

    const Estimator::Pairs *m_weights;
    int m_cells;
    std::vector<std::uint8_t> m_headings; ///< By cell and home. A last row of zeros stands for beyond the edge.
    std::vector<std::array<Near, offsets>> m_near;
};

} // namespace clockslide::sliding
