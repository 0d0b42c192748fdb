#pragma once

#include "core/sliding/search/nnue/estimator.h"

namespace clockslide::sliding {

/// Calls work(cells) with a std::integral_constant: the cells that a position must have room for on such a board.
/// Positions are copied and compared all the time, so they are little larger than they need be.
template <class Work>
auto withRoomFor(int side, const Work &work)
{
    if (side <= 5)
        return work(std::integral_constant<std::size_t, 32>());
    if (side <= 7)
        return work(std::integral_constant<std::size_t, 56>());
    return side == 8 ? work(std::integral_constant<std::size_t, 64>())
                     : work(std::integral_constant<std::size_t, 104>());
}

/// The NNUE accumulator of an Estimator: all that an Evaluator needs of one position to judge its moves.
template <std::size_t Cells>
struct Accumulator {
    static constexpr int longestLine = Cells <= 32 ? 5 : Cells <= 56 ? 7 : Cells <= 64 ? 8 : Estimator::largestSide;
    static constexpr int margin = 2; ///< Empty cells round the headings spare every test for the board's edge.
    static constexpr int stride = longestLine + margin;

    /// By place: a bit for the place of the tile's home, if that is in the same line. It is a whole number of words.
    using Line = std::conditional_t<Cells <= 64, std::array<std::uint8_t, 8>, std::array<std::uint16_t, 12>>;

    /// What the local terms read.
    struct alignas(64) Tiles {
        std::array<Line, std::size_t{2} * longestLine> lines; ///< The rows, and then the columns.
        std::array<std::uint8_t, std::size_t{longestLine + 2 * margin} * stride> headings;
    };

    Tiles tiles;
    Estimator::Row inputs;
};

} // namespace clockslide::sliding
