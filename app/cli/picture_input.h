#pragma once

#include "app/cli/options.h"
#include "core/io/text/puzzle_text.h"
#include "core/picture/picture.h"

#include <QImage>

namespace clockslide::cli {

// Everything here throws Error.

/// Adds --solved and --corners.
void addPictureOptions(Options &options);

/// From "4x4" for a board, or "12" for a clock.
picture::Clues cluesOfSize(const QString &text);

picture::Finding findPuzzle(const QImage &image, const Options &options, picture::Clues clues);

/// As `new` prints it.
QString lineOf(const io::AnyPuzzle &puzzle);

} // namespace clockslide::cli
