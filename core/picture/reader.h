#pragma once

#include "core/picture/base/picture.h"
#include "core/picture/dial/dial_model.h"
#include "core/picture/digits/digit_model.h"
#include "core/picture/figure/caption_model.h"
#include "core/picture/jigsaw/seam_model.h"

// The picture reader. A finding is always a whole puzzle, and what was guessed is among its doubts. Each call blocks,
// uses up to four cores, and keeps nothing of the pixels.

namespace clockslide::picture {

/// The learned parts of the reader.
struct Models {
    DigitModel digits;
    CaptionModel captions;
    DialModel dial;
    SeamModel seams;
};

/// Finds a numbered board, a start with its goal, or a clock anywhere in a picture; of several, the largest, with a
/// doubt. The game's own dial comes before all else. With both a size and corners there is always a finding, though
/// none of its numbers may have been seen.
std::optional<Finding> readNumbers(const Models &models, const Pixels &pixels, const Clues &clues = {});

/// Finds a board whose tiles are cut from one of the solved pictures, which may be at any scale and in a window of its
/// own. The tiles are numbered as they stand there. Without corners, the board must be upright.
std::optional<Finding> readTiles(const Pixels &pixels, std::span<const Pixels> solved, const Clues &clues = {});

/// What lies within the corners, made a rectangle of the given size, with no room between its rows.
std::vector<std::uint8_t> straighten(const Pixels &pixels, const Corners &corners, int width, int height);

} // namespace clockslide::picture
