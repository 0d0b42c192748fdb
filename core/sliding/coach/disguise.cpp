#include "core/sliding/coach/disguise.h"

#include "core/sliding/coach/method.h"

#include <algorithm>
#include <numeric>

namespace clockslide::sliding {
namespace {

using Mapping = std::vector<int>; ///< By cell.

/// The mirrors of the open part that keep its shape and the stage's homes. The first changes nothing.
std::vector<Mapping> mirrorsOf(const Puzzle &puzzle, const Stage &stage)
{
    const Size size = puzzle.size();
    std::vector<int> open;
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (!stage.isFinished[cell])
            open.push_back(cell);
    }
    const int top = size.row(open.front());
    const int height = size.row(open.back()) - top + 1;
    const auto [leftmost, rightmost] = std::ranges::minmax(open, {}, [&](int cell) { return size.column(cell); });
    const int left = size.column(leftmost);
    const int width = size.column(rightmost) - left + 1;
    const auto isHome = [&](int cell) { return std::ranges::count(stage.tiles, puzzle.target.tile(cell)) > 0; };

    std::vector<Mapping> mirrors;
    for (unsigned flips = 0; flips < (width == height ? 8U : 4U); ++flips) {
        Mapping mirror(size.cells());
        std::iota(mirror.begin(), mirror.end(), 0);
        for (const int cell : open) {
            int row = (flips & 1U) != 0 ? top + height - 1 - size.row(cell) : size.row(cell) - top;
            int column = (flips & 2U) != 0 ? left + width - 1 - size.column(cell) : size.column(cell) - left;
            if ((flips & 4U) != 0)
                std::swap(row, column);
            mirror[cell] = size.cell(top + row, left + column);
        }
        if (std::ranges::all_of(open, [&](int cell) {
                return !stage.isFinished[mirror[cell]] && isHome(cell) == isHome(mirror[cell]);
            }))
            mirrors.push_back(mirror);
    }
    return mirrors;
}

} // namespace

Puzzle disguised(const Puzzle &puzzle, Random &random)
{
    const Stage stage = nextStage(puzzle).value();
    const std::vector<Mapping> mirrors = mirrorsOf(puzzle, stage);
    const Mapping &mirror = mirrors[random.below(static_cast<int>(mirrors.size()))];
    const std::vector<int> cells = puzzle.board.cellsByTile();
    const std::vector<int> homes = puzzle.target.cellsByTile();

    Puzzle changed = puzzle;
    std::vector<bool> isSet = stage.isFinished;
    const auto put = [&](int tile, int cell) {
        changed.board.exchange(changed.board.cellsByTile()[tile], cell);
        isSet[cell] = true;
    };
    put(0, mirror[cells[0]]);
    for (const int tile : stage.tiles)
        put(puzzle.target.tile(mirror[homes[tile]]), mirror[cells[tile]]);

    std::vector<int> loose;
    for (int cell = 0; cell < std::ssize(isSet); ++cell) {
        if (!isSet[cell])
            loose.push_back(cell);
    }
    for (int left = static_cast<int>(loose.size()); left > 1; --left)
        changed.board.exchange(loose[left - 1], loose[random.below(left)]);
    if (!changed.parity().solvable()) // The last square has no loose tiles, but its mirror keeps the parity.
        changed.board.exchange(loose.at(0), loose.at(1));
    return changed;
}

} // namespace clockslide::sliding
