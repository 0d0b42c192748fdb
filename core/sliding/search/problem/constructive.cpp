#include "core/sliding/search/problem/constructive.h"

#include <algorithm>
#include <cassert>
#include <map>

namespace clockslide::sliding {
namespace {

class Builder {
public:
    explicit Builder(const Problem &problem)
        : m_problem(problem), m_neighbours(neighboursOf(problem.size)), m_locked(problem.size.cells())
    {
    }

    Path topRow()
    {
        const int last = m_problem.size.width - 1;
        for (int home = 0; home < last; ++home) {
            carry(home, home);
            m_locked[home] = true;
        }
        // The last cell is a dead end; from inside it the blank could not get round a tile.
        const int below = last + m_problem.size.width;
        if (m_problem.blank == last)
            slide(below);
        if (m_problem.homes[last] != last) {
            carry(last, below);
            walkBlank(below + m_problem.size.width, below);
            arrange({last - 1, last}, {last - 1, last, below - 1, below, below + last, below + m_problem.size.width});
        }
        return m_path;
    }

    Path lastSquare()
    {
        std::vector<int> tiles{0, 1, 2, 3};
        std::erase(tiles, m_problem.blankHome());
        arrange(tiles, {0, 1, 2, 3});
        return m_path;
    }

private:
    void slide(int cell)
    {
        m_problem.slide(cell);
        m_path.push_back(cell);
    }

    /// Takes the blank to `goal` by a shortest way round the locked cells and `avoided`.
    void walkBlank(int goal, int avoided)
    {
        std::vector<int> towardGoal(m_locked.size(), -1);
        std::vector<int> queue{goal};
        towardGoal[goal] = goal;
        for (std::size_t head = 0; towardGoal[m_problem.blank] < 0; ++head) {
            const int cell = queue.at(head);
            for (const int next : m_neighbours[cell]) {
                if (next >= 0 && next != avoided && !m_locked[next] && towardGoal[next] < 0) {
                    towardGoal[next] = cell;
                    queue.push_back(next);
                }
            }
        }
        while (m_problem.blank != goal)
            slide(towardGoal[m_problem.blank]);
    }

    /// Each step goes where the blank is nearest, which gives the staircase of three moves a step.
    void carry(int tile, int goal)
    {
        const Size size = m_problem.size;
        for (int cell = m_problem.cellOf(tile); cell != goal;) {
            int best = -1;
            for (const int next : m_neighbours[cell]) {
                if (next < 0 || m_locked[next] || size.distance(next, goal) > size.distance(cell, goal))
                    continue;
                if (best < 0 || size.distance(next, m_problem.blank) < size.distance(best, m_problem.blank))
                    best = next;
            }
            walkBlank(best, cell);
            slide(cell);
            cell = best;
        }
    }

    /// Brings a few tiles home by breadth-first search, inside a window that holds them and the blank.
    void arrange(const std::vector<int> &tiles, const std::vector<int> &window)
    {
        using Placement = std::vector<int>; // The tiles' cells, then the blank's.
        Placement start;
        for (const int tile : tiles)
            start.push_back(m_problem.cellOf(tile));
        start.push_back(m_problem.blank);

        std::map<Placement, Path> ways{{start, {}}};
        std::vector<Placement> queue{start};
        std::size_t head = 0;
        for (; !std::equal(tiles.begin(), tiles.end(), queue.at(head).begin()); ++head) {
            const Placement placement = queue[head];
            for (const int cell : m_neighbours[placement.back()]) {
                if (std::ranges::count(window, cell) == 0)
                    continue;
                Placement next = placement;
                std::ranges::replace(next, cell, placement.back());
                next.back() = cell;
                if (const auto [way, isNew] = ways.try_emplace(next, ways[placement]); isNew) {
                    way->second.push_back(cell);
                    queue.push_back(next);
                }
            }
        }
        for (const int cell : ways[queue[head]])
            slide(cell);
    }

    Problem m_problem;
    Neighbours m_neighbours;
    std::vector<bool> m_locked;
    Path m_path;
};

} // namespace

Path constructTopRow(const Problem &problem)
{
    assert(problem.size.height >= 3 && problem.blankHome() >= problem.size.width);
    return Builder(problem).topRow();
}

Path solveConstructively(Problem problem)
{
    const int start = problem.origin[problem.blank];
    Path path;
    while (problem.size != Size{2, 2}) {
        problem = problem.withNextLineOnTop();
        problem.play(constructTopRow(problem), path);
        problem = problem.withoutTopRow();
    }
    problem.play(Builder(problem).lastSquare(), path);
    return withoutReversals(start, path);
}

Path backwards(int blank, Path moves)
{
    moves.insert(moves.begin(), blank);
    moves.pop_back();
    std::ranges::reverse(moves);
    return moves;
}

Path withoutReversals(int blank, std::span<const int> moves)
{
    Path visited{blank};
    for (const int cell : moves) {
        if (visited.size() >= 2 && visited[visited.size() - 2] == cell)
            visited.pop_back();
        else
            visited.push_back(cell);
    }
    return {visited.begin() + 1, visited.end()};
}

} // namespace clockslide::sliding
