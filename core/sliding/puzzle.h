#pragma once

#include "core/sliding/board.h"

#include <utility>

namespace clockslide::sliding {

/// Why a target can or cannot be reached: each move is one exchange and one step of the blank, so the two counts
/// are both even or both odd. The converse holds too (Johnson and Story, 1879).
struct Parity {
    int exchanges = 0; ///< The fewest exchanges of any two cells that turn the board into the target.
    int blankSteps = 0;

    bool solvable() const { return (exchanges + blankSteps) % 2 == 0; }
};

/// A board on its way to a target of the same size: the position of a sliding game.
struct Puzzle {
    Board board;
    Board target;

    bool operator==(const Puzzle &) const = default;

    /// Like ==, but the numbers on the tiles must be the same too.
    bool looksLike(const Puzzle &other) const { return *this == other && board.numbering() == other.board.numbering(); }

    Size size() const { return board.size(); }
    bool play(int cell) { return board.slide(cell); }
    bool isWon() const { return board == target; }

    /// False too if a move is not legal, so the moves may be any numbers.
    bool isSolvedBy(std::span<const int> moves) const;

    /// The move that comes back to this position after any other.
    int returnMove() const { return board.blank(); }

    Parity parity() const;

    /// If the target is the standard one and cannot be reached: the other usual targets that can.
    std::vector<Preset> reachableInstead() const;

    /// Two cells of the board, neither the blank, whose exchange flips the verdict and does the most good.
    std::pair<int, int> mendingExchange() const;

    /// 1 for each cell that differs from the target, else 0.
    std::vector<int> differences() const;

    /// The sum of each tile's distance from its place in the target.
    int manhattan() const;
};

} // namespace clockslide::sliding
