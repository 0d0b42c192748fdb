#pragma once

#include <QStringView>

// What code does to a puzzle, judged by names alone, as nothing is ever run.

namespace clockslide::io::reader {

/// What a function may do to a puzzle that it is given, to judge by its name.
enum class Effect {
    Keeps,   ///< Its result is the same puzzle: `np.array`, `tuple`, `copy`.
    Holds,   ///< It makes an object of the puzzle and its other arguments: `Node`.
    Shows,   ///< `print`.
    Uses,    ///< Its result is something else: `solve`, `len`.
    Turns,   ///< It reverses, mirrors or transposes. Such a name means that wherever it stands.
    Changes, ///< `sorted`, `swap`.
    Unknown,
};

inline bool changes(Effect effect)
{
    return effect == Effect::Turns || effect == Effect::Changes;
}

Effect effectOfFunction(QStringView name);

/// As for `board.name()`. To append a board to a list is harmless, and to append to a board is not.
Effect effectOfMethod(QStringView name);

/// Whether a library of that name is full of functions that rearrange an array.
bool isArrayLibrary(QStringView name);

/// Whether a variable of that name is likely to hold a puzzle, and not its answer.
bool namesAPuzzle(QStringView name);

} // namespace clockslide::io::reader
