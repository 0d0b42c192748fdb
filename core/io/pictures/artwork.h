#pragma once

#include "core/game/game.h"
#include "core/picture/base/picture.h"

#include <QImage>

namespace clockslide::io {

/// The part of a solved picture that a board's tiles are from, as a game keeps it. Each cell is made a square.
/// Only if `isKept`, as the user has kept the picture, may the game be stored with it unasked.
std::shared_ptr<const Artwork> cutArtwork(const QImage &solved, const picture::Corners &corners,
                                          const sliding::Board &target, bool isKept);

/// Null if it is damaged, or far larger than cutArtwork() makes it.
QImage imageOf(const Artwork &artwork);

/// Upright, and reduced if it is large. Throws Error if the file is no picture.
QImage readPhoto(const QString &path);

/// The picture as a game keeps it, small enough for an autosave to hold twenty.
std::shared_ptr<const Artwork> photoArtwork(const QImage &picture);

} // namespace clockslide::io
