#pragma once

#include "core/io/text.h"
#include "core/sliding/shuffle.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

// The arrangements that a list offers: each sliding::Preset by its number, and these.
inline constexpr int randomPreset = 4;
inline constexpr int customPreset = 5;

inline Choices presetChoices()
{
    return {{Text::tr("In order"), 0},
            {Text::tr("Blank first"), 1},
            {Text::tr("Snake"), 2},
            {Text::tr("Spiral"), 3},
            {Text::tr("Random"), randomPreset}};
}

/// The distances that have names.
inline Choices shuffleChoices()
{
    return {{Text::tr("Gentle"), gentleShuffle},
            {Text::tr("Medium", "a shuffle"), mediumShuffle},
            {Text::tr("Full", "a shuffle"), 0}};
}

inline sliding::Board presetBoard(sliding::Size size, int preset)
{
    Random random(Random::freshSeed());
    return preset < randomPreset ? sliding::Board(size, static_cast<sliding::Preset>(preset))
                                 : sliding::randomBoard(size, random);
}

/// The preset that gives this board, or customPreset if none does.
inline int presetOf(const sliding::Board &board)
{
    for (int preset = 0; preset < randomPreset; ++preset) {
        if (board == presetBoard(board.size(), preset))
            return preset;
    }
    return customPreset;
}

/// The same preset in another size. A board that is none becomes the standard one.
inline sliding::Board resized(const sliding::Board &board, sliding::Size size)
{
    return presetBoard(size, presetOf(board) == customPreset ? 0 : presetOf(board));
}

} // namespace clockslide::ui
