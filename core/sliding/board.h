#pragma once

#include "core/sliding/numbering.h"
#include "core/sliding/size.h"

#include <span>
#include <vector>

namespace clockslide::sliding {

/// Moves, each given as the cell whose tile slides into the blank; so also the cells that the blank visits.
using Path = std::vector<int>;

enum class Preset { Standard, BlankFirst, Snake, Spiral };

/// An arrangement of the tiles 1 to N - 1 and the blank, 0. Always valid.
class Board {
public:
    /// Nothing unless the size is allowed and each tile is there once.
    static std::optional<Board> fromTiles(Size size, std::span<const int> tiles);

    /// The size must be allowed.
    explicit Board(Size size, Preset preset = Preset::Standard);

    /// Like fromTiles(), for the numbers 1 to N with one absent, and 0 for the blank.
    static std::optional<Board> fromNumbers(Size size, std::span<const int> numbers);

    /// The numbering is not compared, as it changes no rule.
    bool operator==(const Board &other) const { return m_size == other.m_size && m_tiles == other.m_tiles; }

    Size size() const { return m_size; }
    int blank() const { return m_blank; }
    int tile(int cell) const { return m_tiles[cell]; }
    std::vector<int> tiles() const { return {m_tiles.begin(), m_tiles.end()}; }

    Numbering numbering() const { return m_numbering; }

    /// The numbering must suit the size.
    void setNumbering(Numbering numbering);

    /// What is printed on the tile in a cell; 0 for the blank, and so also for the first tile of a numbering from 0.
    int number(int cell) const { return cell == m_blank ? 0 : m_numbering.numberOf(m_tiles[cell]); }
    std::vector<int> numbers() const;

    /// The same tiles, with their numbering, in another order.
    Board arranged(Preset preset) const;

    /// The same tiles in rising order. The blank is last, or where the absent number would be.
    Board inOrder() const;

    /// For each tile, the cell that holds it.
    std::vector<int> cellsByTile() const;

    /// Slides the tile in `cell` into the blank. Refuses, changing nothing, unless the two are neighbours.
    bool slide(int cell);

    /// Lifts two tiles out and exchanges them, which is not a legal move.
    void exchange(int cellA, int cellB);

    /// The moves that slide every tile from `cell` up to the blank; none unless they share a row or column.
    Path runTo(int cell) const;

    /// Whether one such run, of one move or more, leads to `other`. Like ==, it ignores the numbering.
    bool isOneClickFrom(const Board &other) const;

private:
    Size m_size;
    std::vector<std::uint8_t> m_tiles;
    int m_blank = 0;
    Numbering m_numbering;
};

} // namespace clockslide::sliding
