#include "core/sliding/puzzle.h"

#include <algorithm>
#include <cassert>
#include <limits>

namespace clockslide::sliding {

bool Puzzle::isSolvedBy(std::span<const int> moves) const
{
    Board replay = board;
    return std::ranges::all_of(moves, [&](int cell) { return replay.slide(cell); }) && replay == target;
}

Parity Puzzle::parity() const
{
    assert(board.size() == target.size());
    const std::vector<int> homes = target.cellsByTile();
    Parity result{.exchanges = 0, .blankSteps = size().distance(board.blank(), target.blank())};
    Board sorted = board;
    for (int cell = 0; cell < size().cells(); ++cell) {
        for (; homes[sorted.tile(cell)] != cell; ++result.exchanges)
            sorted.exchange(cell, homes[sorted.tile(cell)]);
    }
    return result;
}

std::vector<Preset> Puzzle::reachableInstead() const
{
    if (target != Board(size()) || parity().solvable())
        return {};
    std::vector presets{Preset::BlankFirst, Preset::Spiral};
    std::erase_if(presets, [this](Preset preset) { return !Puzzle{board, Board(size(), preset)}.parity().solvable(); });
    return presets;
}

std::pair<int, int> Puzzle::mendingExchange() const
{
    const std::vector<int> homes = target.cellsByTile();
    const auto gain = [&](int from, int to) {
        const int home = homes[board.tile(from)];
        return size().distance(from, home) - size().distance(to, home);
    };
    std::pair<int, int> best;
    int bestGain = std::numeric_limits<int>::min();
    for (int a = 0; a < size().cells(); ++a) {
        for (int b = a + 1; b < size().cells(); ++b) {
            if (a != board.blank() && b != board.blank() && gain(a, b) + gain(b, a) > bestGain) {
                bestGain = gain(a, b) + gain(b, a);
                best = {a, b};
            }
        }
    }
    return best;
}

std::vector<int> Puzzle::differences() const
{
    std::vector<int> map(size().cells());
    for (int cell = 0; cell < size().cells(); ++cell)
        map[cell] = board.tile(cell) != target.tile(cell) ? 1 : 0;
    return map;
}

int Puzzle::manhattan() const
{
    const std::vector<int> homes = target.cellsByTile();
    int sum = 0;
    for (int cell = 0; cell < size().cells(); ++cell) {
        if (cell != board.blank())
            sum += size().distance(cell, homes[board.tile(cell)]);
    }
    return sum;
}

} // namespace clockslide::sliding
