#include "core/sliding/coach/habits.h"

#include "core/sliding/search/problem/constructive.h"

#include <algorithm>

namespace clockslide::sliding {
namespace {

/// The length of the blank's shortest walk that keeps off the blocked cells. There must be one.
int walkLength(Size size, int from, int to, std::vector<bool> isBlocked)
{
    int length = 0;
    isBlocked[from] = true;
    for (std::vector<int> layer{from}; std::ranges::count(layer, to) == 0; ++length) {
        for (const int cell : std::exchange(layer, {})) {
            for (const Direction direction : allDirections) {
                if (const int next = size.neighbour(cell, direction); next >= 0 && !isBlocked[next]) {
                    isBlocked[next] = true;
                    layer.push_back(next);
                }
            }
        }
    }
    return length;
}

/// How much farther than it had to the blank has walked, between the steps of the stage's tiles. The moves must keep
/// off the finished cells.
int detoursOfBlank(Board board, const Stage &stage, const Path &moves)
{
    int detours = 0;
    int from = board.blank();
    int walked = 0;
    const auto arrive = [&] {
        std::vector<bool> isBlocked = stage.isFinished;
        for (const int tile : stage.tiles)
            isBlocked[board.cellsByTile()[tile]] = true;
        detours += std::exchange(walked, 0) - walkLength(board.size(), from, board.blank(), isBlocked);
    };
    for (const int cell : moves) {
        if (std::ranges::count(stage.tiles, board.tile(cell)) > 0) {
            arrive();
            from = cell;
        } else {
            ++walked;
        }
        board.slide(cell);
    }
    arrive();
    return detours;
}

/// Whether one of a pair was put home and rested there, for longer than the blank takes to go round it, while the other
/// came nearer; and then had to leave.
bool placesOneAlone(Puzzle position, const Stage &stage, const Path &moves)
{
    constexpr int passingThrough = 5;
    const std::vector<int> homes = position.target.cellsByTile();
    const auto distanceOf = [&](int tile) {
        return position.size().distance(position.board.cellsByTile()[tile], homes[tile]);
    };
    std::array<int, 2> rested{};
    std::array<int, 2> otherWasAt{distanceOf(stage.tiles[1]), distanceOf(stage.tiles[0])};
    for (const int cell : moves) {
        for (const int which : {0, 1}) {
            const int other = distanceOf(stage.tiles[1 - which]);
            rested[which] = distanceOf(stage.tiles[which]) == 0 ? rested[which] + 1 : 0;
            if (rested[which] == 0)
                otherWasAt[which] = other;
            if (cell == homes[stage.tiles[which]] && rested[which] > passingThrough && other < otherWasAt[which])
                return true;
        }
        position.play(cell);
    }
    return false;
}

int straightSteps(const Path &track)
{
    int count = 0;
    for (std::size_t step = 2; step < track.size(); ++step)
        count += track[step] - track[step - 1] == track[step - 1] - track[step - 2] ? 1 : 0;
    return count;
}

} // namespace

Habit habitBehind(const Puzzle &position, const Stage &stage, std::span<const int> moves, int lost)
{
    const Path net = withoutReversals(position.board.blank(), moves);
    const int takenBack = static_cast<int>(moves.size() - net.size());
    const auto touchesFinished = [&](std::span<const int> way) {
        return std::ranges::any_of(way, [&](int cell) { return stage.isFinished[cell]; });
    };
    if (2 * takenBack > lost)
        return Habit::BackAndForth;
    const bool breaks = touchesFinished(net);
    if (!breaks && stage.kind == Stage::Kind::Square)
        return Habit::WrongWayRound;
    if (!breaks && 2 * detoursOfBlank(position.board, stage, net) > lost - takenBack)
        return Habit::LongWayRound;
    const bool isPair = stage.tiles.size() == 2;
    if (isPair && placesOneAlone(position, stage, net))
        return Habit::OneAtATime;
    if (breaks || isPair)
        return breaks ? Habit::BreaksFinished : Habit::NotLinedUp;

    const Path track = trackOf(position.board, stage.tiles[0], net);
    const int home = position.target.cellsByTile()[stage.tiles[0]];
    const auto strays = [&](int from, int to) {
        return position.size().distance(to, home) > position.size().distance(from, home);
    };
    if (std::ranges::adjacent_find(track, strays) != track.end())
        return Habit::AwayFromHome;
    // With as many steps of the tile and no more of them straight, what is left is the blank's walking.
    return straightSteps(track) > straightSteps(trackOf(position.board, stage.tiles[0], stage.moves))
               ? Habit::StraightLines
               : Habit::LongWayRound;
}

} // namespace clockslide::sliding
