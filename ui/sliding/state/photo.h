#pragma once

#include "core/game/game.h"

#include <QImage>

namespace clockslide::ui {

/// Upright, and reduced if it is large. Throws Error if the file is no picture.
QImage readPhoto(const QString &path);

/// The picture as a game keeps it, small enough for an autosave to hold twenty.
std::shared_ptr<const Artwork> photoArtwork(const QImage &picture);

} // namespace clockslide::ui
