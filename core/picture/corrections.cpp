#include "core/picture/corrections.h"

#include "core/picture/base/homography.h"

#include <cassert>
#include <functional>
#include <numbers>
#include <utility>

namespace clockslide::picture {
namespace {

using sliding::Board;
using sliding::Puzzle;

void mark(std::vector<int> &cells, int cell)
{
    if (!std::ranges::binary_search(cells, cell))
        cells.insert(std::ranges::lower_bound(cells, cell), cell);
}

/// Gives each doubtful cell another index, or with -1 none.
void moveDoubts(Finding &finding, const std::function<int(int)> &moved)
{
    for (std::vector<int> *cells : {&finding.doubtfulCells, &finding.unseenCells}) {
        std::ranges::transform(*cells, cells->begin(), moved);
        std::erase(*cells, -1);
        std::ranges::sort(*cells);
    }
}

/// Picture tiles are numbered by their homes with the hole left out, so a new hole renumbers them.
void moveHole(Puzzle &puzzle, int blank)
{
    const std::vector<int> homes = puzzle.target.cellsByTile();
    const int hole = homes[puzzle.board.tile(blank)];
    const auto renumbered = [&](const Board &board) {
        std::vector<int> tiles = board.tiles();
        for (int &tile : tiles)
            tile = homes[tile] == hole ? 0 : homes[tile] + (homes[tile] < hole ? 1 : 0);
        return Board::fromTiles(board.size(), tiles).value();
    };
    puzzle = {renumbered(puzzle.board), renumbered(puzzle.target)};
}

Board withNumberReplaced(const Board &board, int before, int after)
{
    std::vector<int> numbers = board.numbers();
    std::ranges::replace(numbers, before, after);
    return Board::fromNumbers(board.size(), numbers).value();
}

bool correctTile(Finding &finding, int cell, int number, bool wasSeen)
{
    auto &puzzle = std::get<Puzzle>(finding.puzzle);
    const int first = cell < finding.cells() ? 0 : finding.cells();
    Board &board = first == 0 ? puzzle.board : puzzle.target;
    const std::vector<int> numbers = board.numbers();
    auto other = static_cast<int>(std::ranges::find(numbers, number) - numbers.begin());
    if (other == finding.cells()) {
        // The blank cannot be absent, so it first changes places with a tile that is in doubt.
        other = cell - first;
        if (other == board.blank()) {
            const auto spare = std::ranges::lower_bound(finding.doubtfulCells, first);
            if (spare == finding.doubtfulCells.end() || *spare - first >= finding.cells())
                return false;
            other = *spare - first;
        }
        puzzle.board = withNumberReplaced(puzzle.board, numbers[other], number);
        puzzle.target =
            finding.targetCorners ? withNumberReplaced(puzzle.target, numbers[other], number) : puzzle.board.inOrder();
    }
    board.exchange(cell - first, other);
    if (other + first != cell) {
        mark(finding.doubtfulCells, other + first);
        if (!wasSeen)
            mark(finding.unseenCells, other + first);
    }
    // The last tile is the one that is left over.
    const auto isOwn = [&](int unseen) { return unseen >= first && unseen < first + finding.cells(); };
    if (std::ranges::count_if(finding.unseenCells, isOwn) == 1)
        std::erase_if(finding.unseenCells, isOwn);
    return true;
}

} // namespace

int highestNumberOf(const Finding &finding)
{
    return finding.cells() - (finding.original ? 1 : 0);
}

std::optional<Finding> corrected(Finding finding, int cell, int number)
{
    assert(cell >= 0 && cell < finding.cellsWithTarget());
    const bool wasSeen = std::erase(finding.unseenCells, cell) == 0;
    std::erase(finding.doubtfulCells, cell);
    if (const auto *clock = std::get_if<clocks::Clock>(&finding.puzzle)) {
        if (number < 1 || number > 99)
            return std::nullopt;
        std::vector<int> values = clock->values();
        values[cell] = number;
        finding.puzzle = clocks::Clock(values);
    } else if (finding.original && number == 0) {
        auto &puzzle = std::get<Puzzle>(finding.puzzle);
        std::erase(finding.doubtfulCells, puzzle.board.blank());
        finding.doubts.erase(Doubt::Blank);
        moveHole(puzzle, cell);
    } else if (number < 0 || number > highestNumberOf(finding) || !correctTile(finding, cell, number, wasSeen)) {
        return std::nullopt;
    }
    if (finding.unseenCells.empty())
        finding.doubts.erase(Doubt::CutOff);
    return finding;
}

Finding turnedRound(Finding finding)
{
    auto &puzzle = std::get<Puzzle>(finding.puzzle);
    std::swap(puzzle.board, puzzle.target);
    std::swap(finding.corners, finding.targetCorners.value());
    moveDoubts(finding, [cells = finding.cells()](int cell) { return (cell + cells) % (2 * cells); });
    finding.doubts.erase(Doubt::Order);
    return finding;
}

Finding withoutTarget(Finding finding)
{
    if (!std::exchange(finding.targetCorners, std::nullopt))
        return finding;
    auto &puzzle = std::get<Puzzle>(finding.puzzle);
    puzzle.target = puzzle.board.inOrder();
    moveDoubts(finding, [cells = finding.cells()](int cell) { return cell < cells ? cell : -1; });
    finding.doubts.erase(Doubt::Order);
    finding.doubts.erase(Doubt::Rival);
    return finding;
}

Finding withTargetOf(Finding finding, const Finding &pair)
{
    auto *puzzle = std::get_if<Puzzle>(&finding.puzzle);
    if (!puzzle || !pair.targetCorners || finding.targetCorners || finding.original)
        return finding;
    const Board &target = std::get<Puzzle>(pair.puzzle).target;
    if (target.size() != puzzle->size() || target.numbering() != puzzle->board.numbering())
        return finding;
    puzzle->target = target;
    finding.targetCorners = pair.targetCorners;
    const auto isOfTarget = [&](int cell) { return cell >= pair.cells(); };
    std::ranges::copy_if(pair.doubtfulCells, std::back_inserter(finding.doubtfulCells), isOfTarget);
    std::ranges::copy_if(pair.unseenCells, std::back_inserter(finding.unseenCells), isOfTarget);
    return finding;
}

Finding withTopMoved(Finding finding, int nodes)
{
    assert(nodes >= -finding.cells());
    std::vector<int> values = std::get<clocks::Clock>(finding.puzzle).values();
    const int count = finding.cells();
    std::ranges::rotate(values, values.begin() + (nodes + count) % count);
    finding.puzzle = clocks::Clock(values);
    moveDoubts(finding, [&](int node) { return (node - nodes + count) % count; });
    finding.doubts.erase(Doubt::Top);
    const Homography before(finding.corners);
    for (int corner = 0; corner < 4; ++corner) {
        const Point middle{0.5, 0.5};
        const Point onRing = middleOfNode(count, nodes + count * (corner - 0.5) / 4);
        finding.corners[corner] = before(middle + (onRing - middle) * std::numbers::sqrt2);
    }
    return finding;
}

} // namespace clockslide::picture
