#include "core/sliding/board.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace clockslide::sliding {
namespace {

std::vector<int> spiralCells(Size size)
{
    constexpr std::array turns{Direction::Right, Direction::Down, Direction::Left, Direction::Up};
    std::vector<int> cells{0};
    std::vector<bool> taken(size.cells());
    taken[0] = true;
    for (int turn = 0; std::ssize(cells) < size.cells();) {
        const int next = size.neighbour(cells.back(), turns[turn % 4]);
        if (next < 0 || taken[next]) {
            ++turn;
        } else {
            taken[next] = true;
            cells.push_back(next);
        }
    }
    return cells;
}

/// The cells of the tiles 1, 2, ... and last the blank.
std::vector<int> cellsInOrder(Size size, Preset preset)
{
    if (preset == Preset::Spiral)
        return spiralCells(size);
    std::vector<int> cells(size.cells());
    std::iota(cells.begin(), cells.end(), 0);
    if (preset == Preset::BlankFirst)
        std::ranges::rotate(cells, cells.begin() + 1);
    if (preset == Preset::Snake) {
        for (int row = 1; row < size.height; row += 2)
            std::ranges::reverse(std::span(cells).subspan(size.cell(row, 0), size.width));
    }
    return cells;
}

} // namespace

std::optional<Board> Board::fromTiles(Size size, std::span<const int> tiles)
{
    if (!size.isAllowed() || std::ssize(tiles) != size.cells())
        return std::nullopt;
    Board board(size);
    std::vector<bool> seen(tiles.size());
    for (int cell = 0; cell < size.cells(); ++cell) {
        const int tile = tiles[cell];
        if (tile < 0 || tile >= size.cells() || seen[tile])
            return std::nullopt;
        seen[tile] = true;
        board.m_tiles[cell] = static_cast<std::uint8_t>(tile);
        if (tile == 0)
            board.m_blank = cell;
    }
    return board;
}

std::optional<Board> Board::fromNumbers(Size size, std::span<const int> numbers)
{
    Numbering numbering{.absent = 1};
    while (std::ranges::find(numbers, numbering.absent) != numbers.end())
        ++numbering.absent;
    if (!numbering.suits(size.cells()))
        return fromTiles(size, numbers);
    std::vector<int> tiles;
    for (const int number : numbers)
        tiles.push_back(number == 0 ? 0 : numbering.tileOf(number, size.cells()).value_or(-1));
    std::optional<Board> board = fromTiles(size, tiles);
    if (board)
        board->setNumbering(numbering);
    return board;
}

Board::Board(Size size, Preset preset) : m_size(size), m_tiles(size.cells())
{
    const std::vector<int> cells = cellsInOrder(size, preset);
    for (int tile = 1; tile < size.cells(); ++tile)
        m_tiles[cells[tile - 1]] = static_cast<std::uint8_t>(tile);
    m_blank = cells.back();
}

void Board::setNumbering(Numbering numbering)
{
    assert(numbering.suits(m_size.cells()));
    m_numbering = numbering;
}

std::vector<int> Board::numbers() const
{
    std::vector<int> all(m_tiles.size());
    for (int cell = 0; cell < m_size.cells(); ++cell)
        all[cell] = number(cell);
    return all;
}

Board Board::arranged(Preset preset) const
{
    Board board(m_size, preset);
    board.m_numbering = m_numbering;
    return board;
}

Board Board::inOrder() const
{
    Board board = arranged(Preset::Standard);
    while (m_numbering.absent > 0 && board.m_blank > m_numbering.absent - m_numbering.first)
        board.exchange(board.m_blank, board.m_blank - 1);
    return board;
}

std::vector<int> Board::cellsByTile() const
{
    std::vector<int> cells(m_tiles.size());
    for (int cell = 0; cell < m_size.cells(); ++cell)
        cells[m_tiles[cell]] = cell;
    return cells;
}

bool Board::slide(int cell)
{
    if (cell < 0 || cell >= m_size.cells() || m_size.distance(cell, m_blank) != 1)
        return false;
    exchange(cell, m_blank);
    return true;
}

void Board::exchange(int cellA, int cellB)
{
    assert(std::min(cellA, cellB) >= 0 && std::max(cellA, cellB) < m_size.cells());
    std::swap(m_tiles[cellA], m_tiles[cellB]);
    if (m_blank == cellA || m_blank == cellB)
        m_blank = cellA + cellB - m_blank;
}

Path Board::runTo(int cell) const
{
    Path path;
    if (cell < 0 || cell >= m_size.cells())
        return path;
    if (const std::optional<Direction> direction = m_size.direction(m_blank, cell)) {
        for (int at = m_blank; at != cell; path.push_back(at))
            at = m_size.neighbour(at, *direction);
    }
    return path;
}

bool Board::isOneClickFrom(const Board &other) const
{
    Board board = *this;
    for (const int cell : runTo(other.m_blank))
        board.slide(cell);
    return m_blank != other.m_blank && board == other;
}

} // namespace clockslide::sliding
