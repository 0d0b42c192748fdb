#pragma once

#include "core/sliding/search/beam/expander.h"
#include "core/support/buffer.h"

#include <cassert>

namespace clockslide::sliding {

/// One thread's narrow beam within a BlockedBeam. It takes up a few positions, goes some layers deeper with them as
/// nodes, and hands back the survivors.
template <class Ranker>
class alignas(64) Diver {
public:
    using Node = typename Ranker::Node;
    using Position = typename Ranker::Position;

    /// The ranker must outlive it. `width` is that of the whole beam.
    Diver(const Ranker &ranker, const Node &root, std::size_t width) : m_last(root), m_ranker(ranker)
    {
        // Duplicates are mostly in dives that follow each other, so a table that fits the cache finds them.
        m_expander.forget(std::min<std::size_t>(4 * width, 1U << 16U));
    }

    /// Starts from the first of the positions, and from each one `stride` after that.
    void takeUp(std::span<const Position> positions, std::size_t stride = 1)
    {
        assert(!positions.empty());
        m_count = (positions.size() + stride - 1) / stride;
        m_nodes.makeRoom(m_count);
        for (std::size_t i = 0; i < m_count; ++i)
            m_ranker.nodeOf(positions[i * stride], i == 0 ? m_last : m_nodes[i - 1], m_nodes[i]);
        m_last = m_nodes[m_count - 1];
    }

    /// As for an Expander.
    std::span<const Scores> score(int movesLeft, std::uint64_t salt)
    {
        m_scores.makeRoom(m_count);
        m_expander.score(m_ranker, nodes(), movesLeft, m_scores.data(), salt);
        return {m_scores.data(), m_count};
    }

    /// Goes on to the scored children within the limit, and appends their parents' bytes for a Trail.
    void descend(std::int32_t limit, std::vector<std::uint8_t> &kept)
    {
        const std::size_t children = countKept({m_scores.data(), m_count}, limit);
        m_next.makeRoom(children);
        kept.resize(kept.size() + m_count);
        m_best = m_expander.makeChildren(m_ranker, nodes(), m_scores.data(), limit, kept.data() + kept.size() - m_count,
                                         m_next.data());
        std::swap(m_nodes, m_next);
        m_count = children;
    }

    std::span<const Node> nodes() const { return {m_nodes.data(), m_count}; }
    Best best() const { return m_best; }

private:
    Node m_last; ///< The position last taken up, which is like the next.
    const Ranker &m_ranker;
    Expander<Ranker> m_expander;
    Buffer<Node> m_nodes;
    Buffer<Node> m_next;
    Buffer<Scores> m_scores;
    std::size_t m_count = 0;
    Best m_best;
};

} // namespace clockslide::sliding
