#include "core/sliding/coach/errand.h"

#include <algorithm>
#include <map>
#include <utility>

namespace clockslide::sliding {
namespace {

/// A breadth-first search over where the loads and the blank are.
class Placements {
public:
    /// The loads' cells, with -1 if there is no second, and then the blank's.
    using Placement = std::array<int, 3>;

    Placements(Size size, const Errand &errand) : m_errand(errand), m_neighbours(size.cells())
    {
        std::size_t count = 1;
        for (std::size_t part = 0; part < 3; ++part) {
            m_offsets[part].assign(size.cells() + 1, 0);
            if (part < 2 && part >= errand.loads.size())
                continue;
            const std::vector<bool> &range = part < 2 ? errand.loads[part].range : errand.isFree;
            std::size_t slots = 0;
            for (int cell = 0; cell < size.cells(); ++cell)
                m_offsets[part][cell + 1] = range[cell] ? count * slots++ : 0;
            count *= slots;
        }
        m_depths.assign(count, unreached);
        for (int cell = 0; cell < size.cells(); ++cell) {
            for (const Direction direction : allDirections) {
                if (const int next = size.neighbour(cell, direction); next >= 0 && errand.isFree[next])
                    m_neighbours[cell].push_back(next);
            }
        }
    }

    int depthOf(const Placement &placement) const { return m_depths[indexOf(placement)]; }

    /// Moves can be taken back, so these are also the placements that lead here.
    void forEachNext(const Placement &placement, const auto &use) const
    {
        for (const int cell : m_neighbours[placement[2]]) {
            Placement next{placement[0], placement[1], cell};
            const int load = cell == placement[0] ? 0 : cell == placement[1] ? 1 : -1;
            if (load >= 0)
                next[load] = placement[2];
            if (load < 0 || m_errand.loads[load].range[placement[2]])
                use(next);
        }
    }

    /// The nearest ends; none if there is no way.
    std::vector<Placement> searchFrom(const Placement &start)
    {
        m_depths[indexOf(start)] = 0;
        std::vector<Placement> layer{start};
        std::vector<Placement> ends;
        for (std::int16_t depth = 1; !layer.empty(); ++depth) {
            std::ranges::copy_if(layer, std::back_inserter(ends),
                                 [&](const Placement &placement) { return isEnd(placement); });
            if (!ends.empty())
                break;
            for (const Placement &placement : std::exchange(layer, {})) {
                forEachNext(placement, [&](const Placement &next) {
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

    std::size_t indexOf(const Placement &at) const
    {
        return m_offsets[0][at[0] + 1] + m_offsets[1][at[1] + 1] + m_offsets[2][at[2] + 1];
    }

    bool isEnd(const Placement &at) const
    {
        return m_errand.loads[0].ends[at[0]] && (at[1] < 0 || m_errand.loads[1].ends[at[1]]) &&
               m_errand.blankEnds[at[2]];
    }

    const Errand &m_errand;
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

std::optional<Path> runErrand(const Puzzle &puzzle, const Errand &errand)
{
    using Placement = Placements::Placement;
    const Size size = puzzle.size();
    const std::vector<int> cells = puzzle.board.cellsByTile();
    const Placement start{cells[errand.loads[0].tile], errand.loads.size() > 1 ? cells[errand.loads[1].tile] : -1,
                          cells[0]};
    Placements placements(size, errand);
    std::vector<std::vector<Placement>> layers{placements.searchFrom(start)};
    if (layers[0].empty())
        return std::nullopt;
    std::ranges::sort(layers[0]);
    for (int depth = placements.depthOf(layers[0][0]) - 1; depth >= 0; --depth) {
        std::vector<Placement> before;
        for (const Placement &placement : layers.back())
            placements.forEachNext(placement, [&](const Placement &other) {
                if (placements.depthOf(other) == depth)
                    before.push_back(other);
            });
        std::ranges::sort(before);
        before.erase(std::ranges::unique(before).begin(), before.end());
        layers.push_back(before);
    }

    // A step of a tile that is fetched next saves about four moves, and one of a later tile may be undone again.
    const std::vector<int> homes = puzzle.target.cellsByTile();
    const auto weightOf = [&](int tile) { return std::ranges::count(errand.nextTiles, tile) > 0 ? 4 : 2; };
    std::map<Placement, Way> ways{{start, {puzzle.board, {}}}};
    for (layers.pop_back(); !layers.empty(); layers.pop_back()) {
        for (const auto &[placement, way] : std::exchange(ways, {})) {
            placements.forEachNext(placement, [&, &from = way](const Placement &next) {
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
