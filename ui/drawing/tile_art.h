#pragma once

#include "core/game/game.h"
#include "core/sliding/board.h"

#include <QImage>

namespace clockslide::ui {

/// A picture to cut tiles from.
struct TileArt {
    QImage image; ///< Null for none.

    /// Set if it is a game's own. Otherwise the middle of the image is cropped to the board's shape.
    std::shared_ptr<const Artwork> artwork = {};

    /// Set if the pieces go by the tiles' numbers, and not by their homes.
    sliding::Size size = {};

    bool isPhoto() const { return artwork && artwork->isPhoto && !image.isNull(); }

    /// The part of the image that the board shows.
    QRect whole(sliding::Size cells) const;
    QImage piece(int tile, const sliding::Board &target) const;

    /// A tile's width over its height. A photo keeps its shape.
    double aspect(sliding::Size cells) const;
};

} // namespace clockslide::ui
