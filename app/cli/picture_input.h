#pragma once

#include "app/cli/options.h"
#include "core/io/pictures/picture_file.h"
#include "core/io/text/puzzle_text.h"

namespace clockslide::cli {

// Everything here throws Error.

/// Adds --solved and --corners.
void addPictureOptions(Options &options);

/// From "4x4" for a board, or "12" for a clock.
picture::Clues cluesOfSize(const QString &text);

/// The corners that it takes and gives are in the file's pixels. It refuses a board that is partly out of sight.
picture::Finding findPuzzle(const io::DecodedPicture &picture, const Options &options, picture::Clues clues);

/// Tells what the picture was read as. Nothing if that is in doubt, as an answer could then be another puzzle's.
std::optional<io::Reading> sureReadingOf(QIODevice &file, const Options &options, io::Wanted wanted);

/// As `new` prints it.
QString lineOf(const io::AnyPuzzle &puzzle);

} // namespace clockslide::cli
