#pragma once

#include "core/picture/base/hungarian.h"
#include "core/picture/base/picture.h"
#include "core/picture/digits/digit_model.h"

namespace clockslide::picture {

class NumberReader;
struct Guess;

/// Follows a board that stays in one place while its tiles move. Threads may share it.
class BoardTracker {
public:
    /// The finding must be of a board in these pixels. The model must outlive it.
    BoardTracker(const DigitModel &model, const Pixels &pixels, const Finding &finding);

    /// Where a badge may stand on a cell without hiding the tile, as fractions of the cell: its top left corner.
    Point badgeCorner() const;
    static constexpr double badgeSide = 0.33;

    /// The board now, or nothing while a tile is on its way or the board is hidden. `marked` are the cells that may
    /// have a badge on them.
    std::optional<sliding::Board> look(const Pixels &pixels, const sliding::Board &last,
                                       std::span<const int> marked) const;

private:
    std::vector<std::vector<float>> swatchesOf(const Pixels &pixels) const;
    Guess lookCloser(const NumberReader &reader, const sliding::Board &last, int cell) const;
    CostMatrix costsOfTiles(const Pixels &pixels) const;
    CostMatrix costsOfNumbers(const Pixels &pixels, const sliding::Board &last, std::span<const int> marked) const;

    const DigitModel &m_model;
    sliding::Size m_size;
    Corners m_corners;
    Lettering m_lettering;
    std::vector<std::vector<float>> m_faces; ///< By tile; empty for a numbered board.
    float m_typical = 1;                     ///< The distance between any two faces.
};

} // namespace clockslide::picture
