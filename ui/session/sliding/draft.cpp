#include "ui/session/sliding/draft.h"

namespace clockslide::ui {

void Draft::type(int cell, int tile)
{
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
    if (unfinished >= 0 && 10 * tiles[unfinished] < size.cells() && isDoubled(tiles[unfinished]))
        result.tiles[unfinished] = empty;
    std::vector<bool> isTaken(largest + 1);
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (isTyped[cell] && result.tiles[cell] != empty)
            isTaken[tiles[cell]] = true;
    }
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (!isTyped[cell] && tiles[cell] != empty && isTaken[tiles[cell]])
            result.tiles[cell] = empty;
    }
    return result;
}

} // namespace clockslide::ui
