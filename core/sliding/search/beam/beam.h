#pragma once

#include "core/sliding/search/beam/expander.h"
#include "core/sliding/search/beam/pacer.h"
#include "core/sliding/search/beam/trail.h"
#include "core/sliding/search/problem/problem.h"
#include "core/support/cpu.h"
#include "core/support/team.h"

#include <cassert>

namespace clockslide::sliding {

/// Beam search: breadth-first search that keeps only the best positions of each depth. It may miss the shortest way, or
/// any. On one thread, at fixed widths, it is deterministic. The ranker and the team must outlive it. Expander says
/// what a Ranker supplies.
///
/// Children stay in the order of their parents. So neighbours in a layer are close relatives, and memory is read
/// in sequence.
template <class Ranker>
class Beam {
public:
    using Node = typename Ranker::Node;

    Beam(const Ranker &ranker, Size size, Team &team)
        : m_ranker(ranker), m_neighbours(neighboursOf(size)), m_team(team), m_shares(team.size())
    {
    }

    /// One pass at the pacer's widths, after `made` steps that count against its ceiling. It keeps memory for about
    /// `layers` full layers. It ends at a goal, or when goesOn() says no after a layer. False if the ceiling or the
    /// budget ended it first.
    bool run(const Node &root, Pacer &pacer, Pacer::Taper taper, int made, int layers,
             const std::function<bool()> &goesOn = {})
    {
        const std::size_t bytesPerWidth = (2 * sizeof(Node) + sizeof(Scores)) * 5 / 4 + layers;
        // The transposition table must suit the widest layers, which may come later.
        start(root, pacer.width(made, {taper.fullWidthAbove, taper.halvingMoves}, bytesPerWidth));
        do {
            const int movesLeft = pacer.movesLeft(made + depth() + 1);
            if (movesLeft < 0 || pacer.budget().spent())
                return false;
            const std::size_t width = pacer.width(made + depth(), taper, bytesPerWidth);
            pacer.count(m_count);
            if (!step(width, movesLeft, pacer.budget()))
                return false;
        } while ((!goesOn || goesOn()) && !reachedGoal());
        return true;
    }

    /// `width` is the one expected; it only sizes the transposition table.
    void start(const Node &root, std::size_t width)
    {
        for (Share &share : m_shares)
            share.expander.forget(4 * width / m_shares.size());
        m_nodes.makeRoom(1);
        m_nodes[0] = root;
        m_rootBlank = root.blank();
        m_count = 1;
        m_best = {};
        m_trail.clear();
    }

    /// Goes one move deeper, keeping about `width` positions. False if none is left or the budget is spent.
    bool step(std::size_t width, int movesLeft, const Budget &budget)
    {
        assert(width > 0 && m_count > 0);
        shareOut();
        onShares([&](Share &share) { scoreShare(share, movesLeft, budget); });
        if (m_count > pollEvery && budget.spent())
            return false;

        const std::span<const Scores> scores(m_scores.data(), m_count);
        const std::int32_t limit = scoreLimit(scores, width, m_sample);
        onShares([&](Share &share) { share.firstChild = countKept(scores.subspan(share.first, share.count), limit); });
        std::size_t total = 0;
        for (Share &share : m_shares)
            total += std::exchange(share.firstChild, total);
        m_next.makeRoom(total);
        std::uint8_t *kept = m_trail.addLayer(m_count);
        onShares([&](Share &share) {
            share.best = share.expander.makeChildren(m_ranker, nodes().subspan(share.first, share.count),
                                                     scores.data() + share.first, limit, kept + share.first,
                                                     m_next.data() + share.firstChild);
        });

        m_best = {};
        for (const Share &share : m_shares)
            m_best.offer(share.best, share.firstChild);
        std::swap(m_nodes, m_next);
        m_count = total;
        return total > 0;
    }

    int depth() const { return m_trail.depth(); }
    std::span<const Node> nodes() const { return {m_nodes.data(), m_count}; }
    std::size_t best() const { return m_best.index; }
    std::int32_t bestScore() const { return m_best.score; }
    bool reachedGoal() const { return m_best.isGoal(); }

    /// The moves to the node that had this index at this depth.
    Path pathTo(std::size_t index, int depth) const
    {
        Path path = choicesTo(index, depth);
        int blank = m_rootBlank;
        for (int &move : path)
            move = blank = m_neighbours[blank][move];
        return path;
    }

    /// The same as places in Scores, for a ranker whose steps are not single moves on this board.
    std::vector<int> choicesTo(std::size_t index, int depth) const { return m_trail.choicesTo(index, depth); }

private:
    static constexpr std::size_t pollEvery = 2048; // Nodes. Fewer would stop sooner, and read the time more often.

    /// One thread's part of a layer.
    struct alignas(64) Share {
        std::size_t first = 0;
        std::size_t count = 0;
        std::size_t firstChild = 0;
        Best best;
        Expander<Ranker> expander;
    };

    void shareOut()
    {
        m_scores.makeRoom(m_count);
        // Waking threads costs more than a small layer does.
        m_isShared = m_shares.size() > 1 && m_count >= 512 * m_shares.size();
        const std::size_t parts = m_isShared ? m_shares.size() : 1;
        for (std::size_t i = 0; i < m_shares.size(); ++i) {
            m_shares[i].first = m_count * std::min(i, parts) / parts;
            m_shares[i].count = m_count * std::min(i + 1, parts) / parts - m_shares[i].first;
        }
    }

    template <class Work>
    void onShares(const Work &work)
    {
        const auto onShare = [&](int member) { runWith(m_ranker.instructions(), [&] { work(m_shares[member]); }); };
        if (m_isShared) {
            m_team.run(onShare);
            return;
        }
        for (int member = 0; member < m_team.size(); ++member)
            onShare(member);
    }

    void scoreShare(Share &share, int movesLeft, const Budget &budget)
    {
        for (std::size_t done = 0; done < share.count && (done == 0 || !budget.spent()); done += pollEvery) {
            const std::size_t first = share.first + done;
            share.expander.score(m_ranker, nodes().subspan(first, std::min(pollEvery, share.count - done)), movesLeft,
                                 &m_scores[first]);
        }
    }

    const Ranker &m_ranker;
    Neighbours m_neighbours;
    Team &m_team;
    std::vector<Share> m_shares;
    bool m_isShared = false;

    Buffer<Node> m_nodes;
    Buffer<Node> m_next;
    Buffer<Scores> m_scores;
    std::size_t m_count = 0;
    Best m_best;
    std::vector<std::int32_t> m_sample;

    int m_rootBlank = 0;
    Trail m_trail;
};

} // namespace clockslide::sliding
