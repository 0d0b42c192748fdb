#pragma once

#include "core/clock/clock.h"
#include "core/sliding/puzzle.h"

#include <array>
#include <cmath>
#include <variant>

namespace clockslide::picture {

/// The largest clock that is read, which is also the largest that the window deals.
inline constexpr int mostNodes = 64;

/// A view of a picture that the caller owns. Each pixel is four bytes: three colours in any order, and a spare.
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

    /// Of several boards, this one is taken. It never sways how one is read.
    std::optional<sliding::Board> expected = {};

    bool allowsClock() const { return kind != Kind::Board && !size; }
    bool allowsBoard() const { return kind != Kind::Clock && nodes == 0; }
};

/// A puzzle as it was read from a picture. It is never altered to make it solvable.
struct Finding {
    std::variant<clocks::Clock, sliding::Puzzle> puzzle;
    Corners corners = {};                  ///< Of the board, or of the square whose sides touch the ring of numbers.
    std::vector<int> doubtfulCells = {};   ///< Cells or nodes, in rising order.
    bool isTopDoubtful = false;            ///< No node of the clock is plainly at the top.
    bool hasRival = false;                 ///< The picture holds another puzzle about as large.
    Lettering lettering = {};              ///< Of a numbered board.
    std::optional<Original> original = {}; ///< Of a picture board.

    bool isSure() const { return doubtfulCells.empty() && !isTopDoubtful && !hasRival; }
};

} // namespace clockslide::picture
