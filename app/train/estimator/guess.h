#pragma once

#include "core/sliding/search/nnue/geometry.h"

namespace clockslide::train {

/// A rough cost from distances and conflicts alone. Learning starts from it, and labels lean on it.
struct Guess {
    float perMove;

    static Guess of(sliding::Fewest fewest) { return {fewest == sliding::Fewest::Clicks ? 0.5F : 1.0F}; }

    /// Far tiles count for more, or they would end up travelling alone.
    float forTile(const sliding::Geometry &geometry, int home, int cell) const
    {
        const int rows = std::abs(geometry.rows[home] - geometry.rows[cell]);
        const int columns = std::abs(geometry.columns[home] - geometry.columns[cell]);
        const float moves =
            static_cast<float>(rows + columns) + 0.1F * static_cast<float>(rows * rows + columns * columns);
        return home == geometry.blankHome ? 0 : perMove * moves;
    }

    float forConflict() const { return 1.2F * perMove; }
};

} // namespace clockslide::train
