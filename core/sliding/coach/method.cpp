#include "core/sliding/coach/method.h"

#include "core/sliding/coach/subgoal.h"

#include <algorithm>
#include <cassert>

namespace clockslide::sliding {
namespace {

bool isDone(const Puzzle &puzzle, const std::vector<int> &homes, const Stage &stage)
{
    return std::ranges::all_of(stage.tiles, [&](int tile) { return puzzle.board.tile(homes[tile]) == tile; });
}

/// The cells that are left and lie near the homes of a pair. On a board of usual size that is all of them.
std::vector<bool> cellsNear(Size size, const std::vector<bool> &isFree, int home)
{
    constexpr int mostSearchedWhole = 36;
    constexpr int reach = 4;
    std::vector<bool> isNear = isFree;
    if (std::ranges::count(isFree, true) > mostSearchedWhole) {
        for (int cell = 0; cell < size.cells(); ++cell)
            isNear[cell] = isFree[cell] && std::abs(size.row(cell) - size.row(home)) <= reach &&
                           std::abs(size.column(cell) - size.column(home)) <= reach;
    }
    return isNear;
}

/// The next leg of a stage. A pair on a large board is first brought near, a tile at a time, which is also how people
/// do it. A tile that is near stays so, and that is why asking again after each move leads to the end.
Path legOf(const Puzzle &puzzle, const Stage &stage, const std::vector<int> &nextTiles)
{
    const Size size = puzzle.size();
    const std::vector<int> homes = puzzle.target.cellsByTile();
    const std::vector<int> cells = puzzle.board.cellsByTile();
    std::vector<bool> isFree = stage.isFinished;
    isFree.flip();
    const auto only = [&](int cell) {
        std::vector<bool> isIt(size.cells());
        isIt[cell] = true;
        return isIt;
    };
    const int first = stage.tiles.front();
    if (stage.kind == Stage::Kind::Tile)
        return reachSubgoal(puzzle, {isFree, isFree, {{first, isFree, only(homes[first])}}, nextTiles}).value();

    const int second = stage.tiles[1];
    const std::vector<bool> isNear = cellsNear(size, isFree, homes[second]);
    if (!isNear[cells[first]])
        return reachSubgoal(puzzle, {isFree, isFree, {{first, isFree, isNear}}, {second}}).value();
    if (!isNear[cells[second]]) {
        // The search is far smaller if the first tile can keep still.
        if (const auto way = reachSubgoal(
                puzzle, {isFree, isFree, {{first, only(cells[first]), isNear}, {second, isFree, isNear}}, {}}))
            return *way;
        return reachSubgoal(puzzle, {isFree, isFree, {{first, isNear, isNear}, {second, isFree, isNear}}, {}}).value();
    }
    const std::vector<bool> blankEnds = stage.kind == Stage::Kind::Square ? only(homes[0]) : isFree;
    return reachSubgoal(puzzle, {isFree,
                                 blankEnds,
                                 {{first, isNear, only(homes[first])}, {second, isNear, only(homes[second])}},
                                 nextTiles})
        .value();
}

/// Plays the stage at `index`, which must be the first that is not done.
Stage playStage(Puzzle &puzzle, std::span<const Stage> outline, std::size_t index)
{
    const std::vector<int> homes = puzzle.target.cellsByTile();
    Stage stage = outline[index];
    stage.isFinished.resize(puzzle.size().cells());
    for (const Stage &earlier : outline.first(index)) {
        for (const int tile : earlier.tiles)
            stage.isFinished[homes[tile]] = true;
    }
    while (!isDone(puzzle, homes, stage)) {
        for (const int cell :
             legOf(puzzle, stage, index + 1 < outline.size() ? outline[index + 1].tiles : std::vector<int>())) {
            puzzle.play(cell);
            stage.moves.push_back(cell);
        }
    }
    stage.placed = stage.tiles;
    return stage;
}

} // namespace

std::vector<Stage> outlineOfMethod(const Board &target)
{
    const Size size = target.size();
    std::vector<Stage> stages;
    const auto tileAt = [&](int row, int column) { return target.tile(size.cell(row, column)); };
    int top = 0;
    int bottom = size.height - 1;
    while (bottom - top > 1) {
        const int row = size.row(target.blank()) > top ? top++ : bottom--;
        for (int column = 0; column < size.width - 2; ++column)
            stages.push_back({Stage::Kind::Tile, {tileAt(row, column)}});
        stages.push_back({Stage::Kind::RowEnd, {tileAt(row, size.width - 2), tileAt(row, size.width - 1)}});
    }
    int left = 0;
    int right = size.width - 1;
    while (right - left > 1) {
        const int column = size.column(target.blank()) > left ? left++ : right--;
        stages.push_back({Stage::Kind::Column, {tileAt(top, column), tileAt(bottom, column)}});
    }
    stages.push_back(
        {Stage::Kind::Square, {tileAt(top, left), tileAt(top, right), tileAt(bottom, left), tileAt(bottom, right)}});
    std::erase(stages.back().tiles, 0);
    return stages;
}

std::optional<Stage> nextStage(const Puzzle &puzzle)
{
    if (puzzle.isWon() || !puzzle.parity().solvable())
        return std::nullopt;
    const std::vector<Stage> outline = outlineOfMethod(puzzle.target);
    Puzzle copy = puzzle;
    return playStage(copy, outline, stagesDone(puzzle, outline));
}

int stagesDone(const Puzzle &puzzle, std::span<const Stage> outline)
{
    const std::vector<int> homes = puzzle.target.cellsByTile();
    const auto first = std::ranges::find_if(outline, [&](const Stage &stage) { return !isDone(puzzle, homes, stage); });
    return static_cast<int>(first - outline.begin());
}

int movesUntilDone(Puzzle puzzle, std::span<const Stage> outline, int stages)
{
    std::size_t moves = 0;
    for (int index = stagesDone(puzzle, outline); index < stages; ++index)
        moves += playStage(puzzle, outline, index).moves.size();
    return static_cast<int>(moves);
}

std::vector<Stage> solveByMethod(Puzzle puzzle)
{
    assert(puzzle.parity().solvable());
    const std::vector<Stage> outline = outlineOfMethod(puzzle.target);
    std::vector<Stage> stages;
    std::vector<int> placedAlready;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        Stage stage = playStage(puzzle, outline, index);
        if (stage.moves.empty()) {
            std::ranges::copy(stage.tiles, std::back_inserter(stages.empty() ? placedAlready : stages.back().placed));
        } else {
            stage.placed.insert(stage.placed.begin(), placedAlready.begin(), placedAlready.end());
            placedAlready.clear();
            stages.push_back(std::move(stage));
        }
    }
    return stages;
}

Path trackOf(Board board, int tile, std::span<const int> moves)
{
    Path track{board.cellsByTile()[tile]};
    for (const int cell : moves) {
        const int before = board.blank();
        board.slide(cell);
        if (cell == track.back() || tile == 0)
            track.push_back(tile == 0 ? cell : before);
    }
    return track;
}

} // namespace clockslide::sliding
