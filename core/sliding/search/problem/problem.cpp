#include "core/sliding/search/problem/problem.h"

#include <algorithm>
#include <cassert>

namespace clockslide::sliding {

int Symmetry::apply(Size size, int cell) const
{
    const int row = (index & 1) != 0 ? size.height - 1 - size.row(cell) : size.row(cell);
    const int column = (index & 2) != 0 ? size.width - 1 - size.column(cell) : size.column(cell);
    return transposes() ? column * size.height + row : size.cell(row, column);
}

Neighbours neighboursOf(Size size)
{
    Neighbours neighbours(size.cells());
    for (int cell = 0; cell < size.cells(); ++cell) {
        for (const Direction direction : allDirections)
            neighbours[cell][static_cast<int>(direction)] = static_cast<std::int16_t>(size.neighbour(cell, direction));
    }
    return neighbours;
}

Problem Problem::from(const Puzzle &puzzle)
{
    assert(puzzle.board.size() == puzzle.target.size());
    Problem problem{puzzle.size(), {}, {}, puzzle.board.blank()};
    const std::vector<int> homes = puzzle.target.cellsByTile();
    for (int cell = 0; cell < problem.size.cells(); ++cell) {
        problem.homes.push_back(static_cast<std::uint8_t>(homes[puzzle.board.tile(cell)]));
        problem.origin.push_back(static_cast<std::uint8_t>(cell));
    }
    return problem;
}

int Problem::cellOf(int home) const
{
    return static_cast<int>(std::ranges::find(homes, home) - homes.begin());
}

int Problem::ownCell(int onPuzzleBoard) const
{
    return static_cast<int>(std::ranges::find(origin, onPuzzleBoard) - origin.begin());
}

bool Problem::isSolved() const
{
    return std::ranges::is_sorted(homes);
}

bool Problem::isTopRowSolved() const
{
    for (int cell = 0; cell < size.width; ++cell) {
        if (homes[cell] != cell)
            return false;
    }
    return true;
}

int Problem::manhattan() const
{
    int sum = 0;
    for (int cell = 0; cell < size.cells(); ++cell)
        sum += cell == blank ? 0 : size.distance(cell, homes[cell]);
    return sum;
}

void Problem::slide(int cell)
{
    assert(size.distance(cell, blank) == 1);
    std::swap(homes[cell], homes[blank]);
    blank = cell;
}

void Problem::play(std::span<const int> moves, Path &record)
{
    for (const int cell : moves) {
        slide(cell);
        record.push_back(origin[cell]);
    }
}

Path Problem::onPuzzleBoard(std::span<const int> moves) const
{
    Path path;
    Problem(*this).play(moves, path);
    return path;
}

Problem Problem::turned(Symmetry symmetry) const
{
    Problem result{symmetry.apply(size), homes, origin, symmetry.apply(size, blank)};
    for (int cell = 0; cell < size.cells(); ++cell) {
        const int image = symmetry.apply(size, cell);
        result.homes[image] = static_cast<std::uint8_t>(symmetry.apply(size, homes[cell]));
        result.origin[image] = origin[cell];
    }
    return result;
}

Problem Problem::facingLastCell() const
{
    const bool isHigh = 2 * size.row(blankHome()) < size.height - 1;
    const bool isLeft = 2 * size.column(blankHome()) < size.width - 1;
    return turned({(isHigh ? 1 : 0) | (isLeft ? 2 : 0)});
}

Problem Problem::reversed() const
{
    Problem result{size, homes, origin, blankHome()};
    for (int cell = 0; cell < size.cells(); ++cell)
        result.homes[homes[cell]] = static_cast<std::uint8_t>(cell);
    return result;
}

Problem Problem::withNextLineOnTop() const
{
    assert(size.cells() > 4);
    const auto merit = [this](Symmetry symmetry) {
        const Size shape = symmetry.apply(size);
        const int home = symmetry.apply(size, blankHome());
        return std::array{shape.height, shape.row(home), shape.column(home)};
    };
    Symmetry best;
    for (int index = 1; index < Symmetry::count; ++index) {
        if (merit({index}) > merit(best))
            best = {index};
    }
    return turned(best);
}

Problem Problem::withoutTopRow() const
{
    assert(isTopRowSolved() && blank >= size.width);
    const int width = size.width;
    Problem rest{{width, size.height - 1}, {}, {origin.begin() + width, origin.end()}, blank - width};
    for (int cell = width; cell < size.cells(); ++cell)
        rest.homes.push_back(static_cast<std::uint8_t>(homes[cell] - width));
    return rest;
}

} // namespace clockslide::sliding
