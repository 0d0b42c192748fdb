#pragma once

#include "core/clock/clock.h"
#include "core/sliding/puzzle.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <variant>

// What goes into the picture reader and what comes out. These are plain values, and need no OpenCV.

namespace clockslide::picture {

/// The largest clock that is read, which is also the largest that the window deals.
inline constexpr int mostNodes = 64;

/// A view of a picture that the caller owns. Each pixel is four bytes: blue, green, red and a spare.
struct Pixels {
    const std::uint8_t *bytes = nullptr;
    int width = 0;
    int height = 0;
    std::size_t bytesPerRow = 0;
};

/// In pixels, from the top left corner of the top left pixel.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point &) const = default;
    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    double length() const { return std::sqrt(x * x + y * y); }
    double dot(Point other) const { return x * other.x + y * other.y; }
    double cross(Point other) const { return x * other.y - y * other.x; }
};

/// Clockwise from the top left.
using Corners = std::array<Point, 4>;

/// Where a number stands in its cell, and how high it is, as fractions of the cell.
struct Lettering {
    Point middle = {0.5, 0.5};
    double height = 0.4;
};

/// The solved picture that a board's tiles were matched to, and where in it they are from.
struct Original {
    std::size_t index = 0;
    Corners corners = {};
};

/// What the user has said of a picture.
struct Clues {
    enum class Kind { Either, Clock, Board };

    Kind kind = Kind::Either;
    std::optional<sliding::Size> size = {}; ///< Of a board; it must be allowed.
    int nodes = 0;                          ///< Of a clock, up to mostNodes; or 0.
    std::optional<Corners> corners = {};    ///< They must be convex.

    /// The board that is being followed. Of several, it is taken, and none is a target. It sways no reading.
    std::optional<sliding::Board> expected = {};

    bool allowsClock() const { return kind != Kind::Board && !size; }
    bool allowsBoard() const { return kind != Kind::Clock && nodes == 0; }
};

/// Why a finding is not sure, whatever its cells show.
enum class Doubt {
    Top,    ///< No node of the clock is plainly at the top.
    Rival,  ///< The picture holds another puzzle, or a part of one.
    Order,  ///< Of two boards, either could be the start.
    Edge,   ///< The board may go on beyond one side.
    CutOff, ///< It does go on, and the finding has the hidden line.
    Blank,  ///< Another of the picture tiles could be the blank.
    Solved, ///< Nothing is out of place, so it may be no puzzle.
    Gaps,   ///< The clock has room for more numbers than it shows, so it may be half played.
};

/// A puzzle as it was read from a picture. It is never altered to make it solvable. The cells of a target that the
/// picture shows count on from the start's.
struct Finding {
    std::variant<clocks::Clock, sliding::Puzzle> puzzle;
    Corners corners = {};                ///< Of the board, or of the square whose sides touch the ring of numbers.
    std::vector<int> doubtfulCells = {}; ///< Cells or nodes, in rising order.
    std::vector<int> unseenCells = {};   ///< Those of them whose numbers only fill the board, and are not to be shown.
    std::set<Doubt> doubts = {};
    Lettering lettering = {};                  ///< Of a numbered board.
    std::optional<Original> original = {};     ///< Of a picture board.
    std::optional<Corners> targetCorners = {}; ///< Of a second board that is the target.

    /// The start. The puzzle must be a board.
    const sliding::Board &board() const { return std::get<sliding::Puzzle>(puzzle).board; }

    bool isSure() const { return doubtfulCells.empty() && doubts.empty(); }

    bool isSeen(int cell) const { return !std::ranges::binary_search(unseenCells, cell); }

    /// A node's value, or the number on a tile with 0 for the blank.
    int numberAt(int cell) const
    {
        const auto *boards = std::get_if<sliding::Puzzle>(&puzzle);
        return !boards ? std::get<clocks::Clock>(puzzle).value(cell)
                       : (cell < cells() ? boards->board : boards->target).number(cell % cells());
    }

    /// Of the start, or the nodes of a clock.
    int cells() const
    {
        const auto *boards = std::get_if<sliding::Puzzle>(&puzzle);
        return boards ? boards->size().cells() : std::get<clocks::Clock>(puzzle).size();
    }

    /// All the cells that were read: the start's, and the target's if the picture shows it as a second board.
    int cellsWithTarget() const { return cells() * (targetCorners ? 2 : 1); }

    /// Whether the picture tells the target: by a second board, a solved picture or an absent number.
    bool hasTarget() const
    {
        const auto *boards = std::get_if<sliding::Puzzle>(&puzzle);
        return boards && (targetCorners || original || boards->board.numbering().absent > 0);
    }
};

} // namespace clockslide::picture
