#include "core/sliding/coach/subgoal.h"

#include <algorithm>
#include <cassert>
#include <map>
#include <utility>

namespace clockslide::sliding {
namespace {

/// A breadth-first search over where the tiles and the blank are.
class Placements {
public:
    /// The tiles' cells, with -1 if there is no second, and then the blank's.
    using Cells = std::array<int, 3>;

    Placements(Size size, const Subgoal &subgoal) : m_subgoal(subgoal), m_neighbours(size.cells())
    {
        std::size_t count = 1;
        for (std::size_t part = 0; part < 3; ++part) {
            m_offsets[part].assign(size.cells() + 1, 0);
            if (part < 2 && part >= subgoal.tiles.size())
                continue;
            const std::vector<bool> &range = part < 2 ? subgoal.tiles[part].range : subgoal.isFree;
            std::size_t slots = 0;
            for (int cell = 0; cell < size.cells(); ++cell)
                m_offsets[part][cell + 1] = range[cell] ? count * slots++ : 0;
            count *= slots;
        }
        m_depths.assign(count, unreached);
        for (int cell = 0; cell < size.cells(); ++cell) {
            for (const Direction direction : allDirections) {
                if (const int next = size.neighbour(cell, direction); next >= 0 && subgoal.isFree[next])
                    m_neighbours[cell].push_back(next);
            }
        }
    }

    int depthOf(const Cells &placement) const { return m_depths[indexOf(placement)]; }

    /// Moves can be taken back, so these are also the placements that lead here.
    void forEachNext(const Cells &placement, const auto &use) const
    {
        for (const int cell : m_neighbours[placement[2]]) {
            Cells next{placement[0], placement[1], cell};
            const int moved = cell == placement[0] ? 0 : cell == placement[1] ? 1 : -1;
            if (moved >= 0)
                next[moved] = placement[2];
            if (moved < 0 || m_subgoal.tiles[moved].range[placement[2]])
                use(next);
        }
    }

    /// The nearest ends; none if there is no way.
    std::vector<Cells> searchFrom(const Cells &start)
    {
        m_depths[indexOf(start)] = 0;
        std::vector<Cells> layer{start};
        std::vector<Cells> ends;
        for (std::int16_t depth = 1; !layer.empty(); ++depth) {
            std::ranges::copy_if(layer, std::back_inserter(ends),
                                 [&](const Cells &placement) { return isEnd(placement); });
            if (!ends.empty())
                break;
            for (const Cells &placement : std::exchange(layer, {})) {
                forEachNext(placement, [&](const Cells &next) {
                    if (std::int16_t &known = m_depths[indexOf(next)]; known == unreached) {
                        known = depth;
                        layer.push_back(next);
                    }
                });
            }
        }
        return ends;
    }

private:
    static constexpr std::int16_t unreached = -1;

    std::size_t indexOf(const Cells &at) const
    {
        return m_offsets[0][at[0] + 1] + m_offsets[1][at[1] + 1] + m_offsets[2][at[2] + 1];
    }

    bool isEnd(const Cells &at) const
    {
        return m_subgoal.tiles[0].ends[at[0]] && (at[1] < 0 || m_subgoal.tiles[1].ends[at[1]]) &&
               m_subgoal.blankEnds[at[2]];
    }

    const Subgoal &m_subgoal;
    std::vector<std::vector<int>> m_neighbours;
    std::array<std::vector<std::size_t>, 3> m_offsets;
    std::vector<std::int16_t> m_depths;
};

/// One of the shortest ways, as far as it has got.
struct Way {
    Board board;
    Path moves;
    int harm = 0; ///< How much farther from home it has put the other tiles, by their weights.
};

} // namespace

std::optional<Path> reachSubgoal(const Puzzle &puzzle, const Subgoal &subgoal)
{
    assert(subgoal.tiles.size() == 1 || subgoal.tiles.size() == 2);
    using Cells = Placements::Cells;
    const Size size = puzzle.size();
    const std::vector<int> cells = puzzle.board.cellsByTile();
    const Cells start{cells[subgoal.tiles[0].tile], subgoal.tiles.size() > 1 ? cells[subgoal.tiles[1].tile] : -1,
                      cells[0]};
    Placements placements(size, subgoal);
    std::vector<std::vector<Cells>> layers{placements.searchFrom(start)};
    if (layers[0].empty())
        return std::nullopt;
    std::ranges::sort(layers[0]);
    for (int depth = placements.depthOf(layers[0][0]) - 1; depth >= 0; --depth) {
        std::vector<Cells> before;
        for (const Cells &placement : layers.back())
            placements.forEachNext(placement, [&](const Cells &other) {
                if (placements.depthOf(other) == depth)
                    before.push_back(other);
            });
        std::ranges::sort(before);
        before.erase(std::ranges::unique(before).begin(), before.end());
        layers.push_back(before);
    }

    // A step of a tile that is fetched next saves about four moves, and one of a later tile may be undone again.
    const std::vector<int> homes = puzzle.target.cellsByTile();
    const auto weightOf = [&](int tile) { return std::ranges::count(subgoal.nextTiles, tile) > 0 ? 4 : 2; };
    std::map<Cells, Way> ways{{start, {puzzle.board, {}}}};
    for (layers.pop_back(); !layers.empty(); layers.pop_back()) {
        for (const auto &[placement, way] : std::exchange(ways, {})) {
            placements.forEachNext(placement, [&, &from = way](const Cells &next) {
                const int tile = from.board.tile(next[2]);
                const int harm = from.harm + weightOf(tile) * (size.distance(from.board.blank(), homes[tile]) -
                                                               size.distance(next[2], homes[tile]));
                const auto known = ways.find(next);
                if (!std::ranges::binary_search(layers.back(), next) ||
                    (known != ways.end() && known->second.harm <= harm))
                    return;
                Way &longer = ways.insert_or_assign(next, from).first->second;
                longer.board.slide(next[2]);
                longer.moves.push_back(next[2]);
                longer.harm = harm;
            });
        }
    }
    return std::ranges::min_element(ways, {}, [](const auto &entry) { return entry.second.harm; })->second.moves;
}

} // namespace clockslide::sliding
