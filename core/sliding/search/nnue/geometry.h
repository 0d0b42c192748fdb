#pragma once

#include "core/sliding/search/nnue/estimator.h"
#include "core/support/cpu.h"

namespace clockslide::sliding {

/// What an Estimator needs to know of its board's cells and features, worked out once. The estimator must outlive it.
struct Geometry {
    static constexpr int margin = 3; ///< Empty cells round the board spare every test for its edge.
    static constexpr int stride = 16;
    static constexpr int mostCells = Estimator::largestSide * Estimator::largestSide;

    /// By `padded` cell.
    using Headings = std::array<std::uint8_t, std::size_t{stride} * stride>;

    Geometry(const Estimator &estimator, int homeOfBlank, Instructions chosen = bestInstructions());

    static constexpr int stepOf(Estimator::Offset offset) { return offset.rows * stride + offset.columns; }

    /// The pairs of tiles that are in their home line, but in the wrong order. `homes` are by cell.
    int conflictsIn(std::span<const std::uint8_t> homes) const;

    /// The local terms of a position from scratch, in Estimator::localOne.
    std::int32_t localSum(std::span<const std::uint8_t> homes) const;

    const Estimator &weights;
    Instructions instructions;
    int cells;
    int blankHome;
    std::array<std::uint8_t, mostCells> rows{};
    std::array<std::uint8_t, mostCells> columns{};
    std::array<std::uint8_t, mostCells> padded{};

    /// All that a search needs of a feature beside its row, in one place.
    struct Feature {
        std::int16_t direct;
        std::uint8_t heading;
        std::uint8_t distance;
    };
    std::vector<Feature> features;
};

} // namespace clockslide::sliding
