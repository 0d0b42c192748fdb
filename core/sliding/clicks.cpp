#include "core/sliding/clicks.h"

#include <algorithm>
#include <numeric>

namespace clockslide::sliding {

std::vector<Click> clicksOf(Size size, int blank, std::span<const int> moves)
{
    std::vector<Click> clicks;
    for (const int cell : moves) {
        const Direction direction = size.direction(blank, cell).value();
        if (clicks.empty() || clicks.back().direction != direction)
            clicks.push_back({cell, direction, 0});
        clicks.back().cell = blank = cell;
        ++clicks.back().length;
    }
    return clicks;
}

std::vector<Detour> detoursFrom(const Board &board, int clicks)
{
    const Size size = board.size();
    std::vector<Detour> detours{{board, {}, 0}};
    for (std::size_t i = 0; i < detours.size() && detours[i].clicks < clicks; ++i) {
        const Detour from = detours[i];
        // A second click along the same line leads nowhere new.
        const int before = from.moves.size() > 1 ? from.moves[from.moves.size() - 2] : board.blank();
        const bool wasInRow = size.row(before) == size.row(from.board.blank());
        for (const Direction direction : allDirections) {
            if (from.clicks > 0 && wasInRow == (direction == Direction::Left || direction == Direction::Right))
                continue;
            Detour next{from.board, from.moves, from.clicks + 1};
            for (int cell = 0; (cell = size.neighbour(next.board.blank(), direction)) >= 0;) {
                next.board.slide(cell);
                next.moves.push_back(cell);
                detours.push_back(next);
            }
        }
    }
    return detours;
}

std::optional<Board> likeliestBoard(const Board &start, std::span<const int> way, int step,
                                    std::span<const int> firstTiles)
{
    const int cells = start.size().cells();
    if (std::ssize(firstTiles) >= cells - 1) {
        std::vector<int> tiles(firstTiles.begin(), firstTiles.end());
        if (std::ssize(tiles) < cells)
            tiles.push_back(cells * (cells - 1) / 2 - std::accumulate(tiles.begin(), tiles.end(), 0));
        return Board::fromTiles(start.size(), tiles);
    }
    const auto differences = [&](const Board &board) {
        int count = 0;
        for (int cell = 0; cell < std::ssize(firstTiles); ++cell)
            count += board.tile(cell) != firstTiles[cell] ? 1 : 0;
        return count;
    };
    // Nobody loses their place by more than this, and a long way would be slow to search.
    constexpr int farthest = 60;
    std::optional<Board> best;
    std::pair least(3, 0);
    Board board = start;
    for (int at = 0; at <= std::min(static_cast<int>(way.size()), step + farthest); ++at) {
        if (at > 0)
            board.slide(way[at - 1]);
        if (at < step - farthest || differences(board) > start.size().width + start.size().height)
            continue;
        for (const Detour &detour : detoursFrom(board, std::min(least.first, 2))) {
            if (const std::pair cost(detour.clicks, std::abs(at - step));
                cost < least && differences(detour.board) == 0) {
                least = cost;
                best = detour.board;
            }
        }
    }
    return best;
}

} // namespace clockslide::sliding
