#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <optional>

namespace clockslide::sliding {

enum class Direction : std::uint8_t { Up, Left, Right, Down };

inline constexpr std::array allDirections{Direction::Up, Direction::Left, Direction::Right, Direction::Down};

constexpr Direction opposite(Direction direction)
{
    return static_cast<Direction>(3 - static_cast<int>(direction));
}

/// A board's shape. Cells are numbered from 0 in reading order. Any size can be held, so check isAllowed() on input.
struct Size {
    static constexpr int minSide = 2;
    static constexpr int maxSide = 16;

    int width = 0;
    int height = 0;

    auto operator<=>(const Size &) const = default;

    bool isAllowed() const { return width >= minSide && width <= maxSide && height >= minSide && height <= maxSide; }
    int cells() const { return width * height; }
    int row(int cell) const { return cell / width; }
    int column(int cell) const { return cell % width; }
    int cell(int row, int column) const { return row * width + column; }
    int distance(int a, int b) const { return std::abs(row(a) - row(b)) + std::abs(column(a) - column(b)); }

    /// The next cell that way, or -1 at the edge.
    int neighbour(int cell, Direction direction) const
    {
        switch (direction) {
        case Direction::Up:
            return cell >= width ? cell - width : -1;
        case Direction::Left:
            return column(cell) > 0 ? cell - 1 : -1;
        case Direction::Right:
            return column(cell) + 1 < width ? cell + 1 : -1;
        case Direction::Down:
            return cell + width < cells() ? cell + width : -1;
        }
        return -1;
    }

    /// The way from one cell to another in the same row or column.
    std::optional<Direction> direction(int from, int to) const
    {
        if (from == to)
            return std::nullopt;
        if (row(from) == row(to))
            return to < from ? Direction::Left : Direction::Right;
        if (column(from) == column(to))
            return to < from ? Direction::Up : Direction::Down;
        return std::nullopt;
    }
};

} // namespace clockslide::sliding
