// The heuristic for clicks is weak, so this proof is a perimeter search, from both ends. A search back from the target
// notes each position and its clicks in a Bloom filter. The search from the start then drops every late position that
// the filter lacks.

#include "core/sliding/search/ida/bloom_filter.h"
#include "core/sliding/search/ida/click_heuristic.h"
#include "core/sliding/search/ida/prover.h"

#include <numeric>

namespace clockslide::sliding {
namespace {

/// All ways of exactly so many clicks from one end, which begin along one axis.
class ClickWays {
public:
    /// A position and what is left to do from it.
    struct Branch {
        ClickHeuristic position;
        int axis;
        int left;
        std::vector<int> places; ///< Of the clicks so far.
    };

    ClickWays(BloomFilter &filter, const Prover::Options &options, Team &team, const Budget &budget)
        : m_filter(filter), m_options(options), m_team(team), m_budget(budget)
    {
    }

    std::uint64_t nodes() const { return m_nodes; }
    bool wasCutShort() const { return m_isCutShort; }

    /// Notes ever farther positions, up to half the way or until the filter is full.
    void noteFrom(const Branch &target)
    {
        constexpr std::uint64_t growth = 4; // A guess at what one more click multiplies the positions by.
        const std::uint64_t before = m_nodes;
        while (m_noted < target.left / 2 && (m_nodes - before) * growth < m_filter.bytes() && !m_isCutShort) {
            m_noteAt = target.left - ++m_noted;
            explore(target, {});
        }
        m_noteAt = -1;
    }

    /// The places of a way's clicks.
    std::optional<std::vector<int>> explore(const Branch &root, const std::function<void(double)> &progress)
    {
        std::vector<Branch> branches = split(root);
        std::optional<std::vector<int>> found;
        std::atomic<std::size_t> done{0};
        m_team.forEach(branches.size(), [&](std::size_t index) {
            std::uint64_t nodes = 0;
            Branch &branch = branches[index];
            if (!isOver() && descend(branch, branch.axis, branch.left, nodes) && !m_isFound.exchange(true))
                found = branch.places;
            m_nodes += nodes;
            if (progress && !isOver())
                progress(static_cast<double>(++done) / static_cast<double>(branches.size()));
        });
        return found;
    }

private:
    /// A key also tells how many clicks the position is from the target.
    static std::uint64_t keyAt(const ClickHeuristic &position, int clicks)
    {
        return position.key() + static_cast<std::uint64_t>(clicks) * 0x9E3779B97F4A7C15ULL;
    }

    /// Calls visit() at each position that a click leads to, if it may still arrive in `left` more.
    template <class Visit>
    static void forEachClick(ClickHeuristic &position, int axis, int left, const Visit &visit)
    {
        const int from = position.place(axis);
        for (const int end : {0, position.length(axis) - 1}) {
            position.click(axis, end, [&](int) {
                if (position.value(1 - axis) <= left)
                    visit();
            });
            position.click(axis, from);
        }
    }

    std::vector<Branch> split(const Branch &root) const
    {
        std::vector<Branch> layer{root};
        while (!layer.empty() && layer.size() < m_options.parts / 8 && layer[0].left > m_noteAt + 1) {
            std::vector<Branch> next;
            for (Branch &branch : layer) {
                forEachClick(branch.position, branch.axis, branch.left - 1, [&] {
                    next.push_back({branch.position, 1 - branch.axis, branch.left - 1, branch.places});
                    next.back().places.push_back(branch.position.place(branch.axis));
                });
            }
            layer = std::move(next);
        }
        return layer;
    }

    bool descend(Branch &branch, int axis, int left, std::uint64_t &nodes)
    {
        constexpr std::uint64_t pollEvery = 4096;
        ClickHeuristic &position = branch.position;
        if (left == 0)
            return position.value(axis) == 0;
        if (++nodes % pollEvery == 0)
            isOver();
        if (m_isFound || m_isCutShort)
            return false;
        const bool notes = left - 1 == m_noteAt;
        const bool asks = m_noteAt < 0 && left > 1 && left - 1 <= m_noted;
        std::array<std::pair<int, std::uint64_t>, Size::maxSide> children;
        std::size_t count = 0;
        forEachClick(position, axis, left - 1, [&] {
            children[count] = {position.place(axis), keyAt(position, notes ? m_noted : left - 1)};
            if (notes || asks)
                prefetch(m_filter.wordOf(children[count].second));
            ++count;
        });
        const int from = position.place(axis);
        for (const auto &[place, key] : std::span(children.data(), count)) {
            if (notes) {
                m_filter.add(key);
            } else if (!asks || m_filter.mayHold(key)) {
                position.click(axis, place);
                branch.places.push_back(place);
                if (descend(branch, 1 - axis, left - 1, nodes))
                    return true;
                branch.places.pop_back();
                position.click(axis, from);
            }
        }
        nodes += notes ? count / 2 : 0;
        return false;
    }

    bool isOver()
    {
        if (m_budget.spent())
            m_isCutShort = true;
        return m_isFound || m_isCutShort;
    }

    BloomFilter &m_filter;
    const Prover::Options &m_options;
    Team &m_team;
    const Budget &m_budget;
    int m_noted = 0;   ///< The filter holds the positions up to this many clicks from the target.
    int m_noteAt = -1; ///< While noting: the clicks left at the positions to note.
    std::atomic<std::uint64_t> m_nodes{0};
    std::atomic<bool> m_isFound{false};
    std::atomic<bool> m_isCutShort{false};
};

std::vector<std::uint8_t> solvedHomes(Size size)
{
    std::vector<std::uint8_t> homes(size.cells());
    std::iota(homes.begin(), homes.end(), 0);
    return homes;
}

class ClickProver final : public Prover {
public:
    explicit ClickProver(const Problem &problem)
        : m_problem(problem), m_start(problem.size, problem.homes, solvedHomes(problem.size), problem.blank),
          m_target(problem.size, solvedHomes(problem.size), problem.homes, problem.blankHome())
    {
    }

    int lowerBound() const override { return std::min(m_start.value(0), m_start.value(1)); }

    Pass search(const Options &options, Team &team, const Budget &budget) const override
    {
        Pass pass{Verdict::NoneWithinLimit, {}, 0};
        for (int axis = 0; axis < 2 && pass.verdict == Verdict::NoneWithinLimit; ++axis) {
            BloomFilter filter(4 * options.expectedNodes);
            ClickWays ways(filter, options, team, budget);
            ways.noteFrom({m_target, (axis + options.limit + 1) % 2, options.limit, {}});
            const auto progress = [&](double fraction) {
                if (options.progress)
                    options.progress((axis + (1 + fraction) / 2) / 2);
            };
            if (const auto places = ways.explore({m_start, axis, options.limit, {}}, progress))
                pass = {Verdict::Found, movesOf(axis, *places), pass.nodes};
            else if (ways.wasCutShort())
                pass.verdict = Verdict::Stopped;
            pass.nodes += ways.nodes();
        }
        return pass;
    }

private:
    Path movesOf(int axis, std::span<const int> places) const
    {
        ClickHeuristic position = m_start;
        Path moves;
        for (const int place : places) {
            position.click(axis, place, [&](int cell) { moves.push_back(cell); });
            axis = 1 - axis;
        }
        return m_problem.onPuzzleBoard(moves);
    }

    Problem m_problem;
    ClickHeuristic m_start;
    ClickHeuristic m_target;
};

} // namespace

std::unique_ptr<Prover> Prover::ofClicks(const Problem &problem)
{
    return std::make_unique<ClickProver>(problem);
}

} // namespace clockslide::sliding
