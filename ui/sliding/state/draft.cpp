#include "ui/sliding/state/draft.h"

#include <cassert>
#include <set>

namespace clockslide::ui {

Draft Draft::of(const sliding::Board &board)
{
    Draft draft{board.size(), board.numbers(), std::vector<bool>(board.size().cells())};
    if (board.numbering().first == 0)
        draft.tiles[board.blank()] = gap;
    return draft;
}

std::optional<int> Draft::tileOf(int content, sliding::Numbering numbering) const
{
    return content == gap || (content == 0 && numbering.first > 0) ? 0 : numbering.tileOf(content, size.cells());
}

std::optional<sliding::Board> Draft::board() const
{
    const auto has = [this](int content) { return std::ranges::count(tiles, content) > 0; };
    sliding::Numbering numbering{has(gap) && has(0) ? 0 : 1, 1};
    while (has(numbering.absent))
        ++numbering.absent;
    if (!numbering.suits(size.cells()))
        numbering.absent = 0;
    std::vector<int> plain(tiles.size());
    std::ranges::transform(tiles, plain.begin(), [&](int content) { return tileOf(content, numbering).value_or(-1); });
    std::optional<sliding::Board> whole = sliding::Board::fromTiles(size, plain);
    if (whole)
        whole->setNumbering(numbering);
    return whole;
}

void Draft::type(int cell, int tile)
{
    assert(cell >= 0 && cell < size.cells() && tile >= gap && tile <= largest);
    if (isTyped[cell] && board())
        isTyped.assign(tiles.size(), false); // A finished board is being typed over in its turn.
    tiles[cell] = tile;
    isTyped[cell] = true;
}

void Draft::swap(int cellA, int cellB)
{
    std::swap(tiles[cellA], tiles[cellB]);
    std::vector<bool>::swap(isTyped[cellA], isTyped[cellB]);
}

Draft Draft::judged(int unfinished) const
{
    Draft result = *this;
    if (unfinished >= 0 && 10 * tiles[unfinished] <= size.cells() && isDoubled(tiles[unfinished]))
        result.tiles[unfinished] = empty;
    std::set<int> taken;
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (isTyped[cell] && result.tiles[cell] != empty)
            taken.insert(tiles[cell]);
    }
    if (taken.contains(gap))
        taken.insert(0); // A 0 that was not typed with it is the old blank.
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (!isTyped[cell] && taken.contains(tiles[cell]))
            result.tiles[cell] = empty;
    }
    return result;
}

} // namespace clockslide::ui
