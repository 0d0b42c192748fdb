#pragma once

#include "core/sliding/puzzle.h"

namespace clockslide::sliding {

/// One of the eight ways to turn or mirror a board.
struct Symmetry {
    static constexpr int count = 8;
    int index = 0;

    bool transposes() const { return (index & 4) != 0; }
    Size apply(Size size) const { return transposes() ? Size{size.height, size.width} : size; }
    int apply(Size size, int cell) const;
};

/// For each cell, its neighbours by Direction, or -1.
using Neighbours = std::vector<std::array<std::int16_t, 4>>;
Neighbours neighboursOf(Size size);

/// A puzzle as searches see it: each tile is named by its home cell, so every target looks alike.
/// It may be a turned or cropped part of the puzzle that was asked; `origin` leads back.
struct Problem {
    Size size;
    std::vector<std::uint8_t> homes;  ///< By cell. The blank's entry is the blank's home.
    std::vector<std::uint8_t> origin; ///< By cell: its number on the puzzle's board.
    int blank = 0;

    static Problem from(const Puzzle &puzzle);

    int blankHome() const { return homes[blank]; }
    int cellOf(int home) const;
    int ownCell(int onPuzzleBoard) const;
    bool isSolved() const;
    bool isTopRowSolved() const;
    int manhattan() const;

    /// The cell must be beside the blank.
    void slide(int cell);

    /// Plays the moves, and appends them to `record` as cells of the puzzle's board.
    void play(std::span<const int> moves, Path &record);
    Path onPuzzleBoard(std::span<const int> moves) const;

    Problem turned(Symmetry symmetry) const;

    /// Mirrored so that the last cell is the corner nearest to the blank's home.
    Problem facingLastCell() const;

    /// From the target to this position.
    Problem reversed() const;

    /// Turned so that the top row is the best line to finish next: a short side, far from the blank's home.
    /// The board must be larger than 2x2.
    Problem withNextLineOnTop() const;

    /// The top row must be solved.
    Problem withoutTopRow() const;
};

} // namespace clockslide::sliding
