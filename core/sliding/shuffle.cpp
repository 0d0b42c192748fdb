#include "core/sliding/shuffle.h"

#include <algorithm>
#include <set>

namespace clockslide::sliding {
namespace {

struct Walk {
    Board board;
    int manhattan = 0;
};

/// The distinct positions one move on from `walks`, but for those already `seen`.
std::vector<Walk> stepAway(const std::vector<Walk> &walks, const std::vector<int> &homes,
                           std::set<std::vector<int>> &seen)
{
    std::vector<Walk> next;
    for (const Walk &walk : walks) {
        const Size size = walk.board.size();
        const int blank = walk.board.blank();
        for (const Direction direction : allDirections) {
            const int cell = size.neighbour(blank, direction);
            Board board = walk.board;
            if (!board.slide(cell) || !seen.insert(board.tiles()).second)
                continue;
            const int home = homes[board.tile(blank)];
            next.push_back({board, walk.manhattan + size.distance(blank, home) - size.distance(cell, home)});
        }
    }
    return next;
}

} // namespace

Board randomBoard(Size size, Random &random)
{
    Board board(size);
    for (int count = size.cells(); count > 1; --count)
        board.exchange(count - 1, random.below(count));
    return board;
}

Board shuffled(const Board &target, Random &random)
{
    for (;;) {
        Puzzle puzzle{randomBoard(target.size(), random), target};
        puzzle.board.setNumbering(target.numbering());
        if (puzzle.parity().solvable() && !puzzle.isWon())
            return puzzle.board;
    }
}

Board shuffledWithin(const Board &target, int distance, Random &random)
{
    // A random walk soon doubles back. This one keeps the walks with the largest Manhattan distance,
    // which is a lower bound, so few of its moves are wasted.
    constexpr std::size_t walkCount = 12; // More would waste fewer moves, and take longer.
    constexpr int patience = 24;
    const std::vector<int> homes = target.cellsByTile();
    std::set<std::vector<int>> seen{target.tiles()};
    std::vector<Walk> walks{{target}};
    Walk farthest = walks.front();
    for (int step = 0, sinceGain = 0; step < distance && sinceGain < patience; ++step, ++sinceGain) {
        walks = stepAway(walks, homes, seen);
        if (walks.empty())
            break;
        random.shuffle(walks);
        std::ranges::stable_sort(walks, std::greater<>(), &Walk::manhattan);
        walks.erase(walks.begin() + static_cast<int>(std::min(walks.size(), walkCount)), walks.end());
        if (walks.front().manhattan > farthest.manhattan)
            sinceGain = 0;
        // Past the Manhattan distance's peak, further moves still add conflicts between tiles.
        if (walks.front().manhattan >= farthest.manhattan - 2)
            farthest = {walks.front().board, std::max(farthest.manhattan, walks.front().manhattan)};
    }
    return farthest.board;
}

std::optional<int> distanceOfGrade(Size size, int grade)
{
    if (grade >= 2)
        return std::nullopt;
    return grade == 0 ? size.cells() / 2 : 3 * size.cells() / 2;
}

} // namespace clockslide::sliding
