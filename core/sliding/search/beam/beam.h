#pragma once

#include "core/sliding/search/beam/pacer.h"
#include "core/sliding/search/beam/transposition_table.h"
#include "core/sliding/search/problem/problem.h"
#include "core/support/buffer.h"
#include "core/support/cpu.h"
#include "core/support/team.h"

#include <bit>
#include <cassert>
#include <numeric>

namespace clockslide::sliding {

/// How promising the position after each of a node's moves is, by Direction. Lower is better.
using Scores = std::array<std::int32_t, 4>;
inline constexpr std::int32_t noMove = std::numeric_limits<std::int32_t>::max();
inline constexpr Scores noMoves{noMove, noMove, noMove, noMove};

/// Scores below this mark a position that ends the search.
inline constexpr std::int32_t goalScore = -(1 << 30);

/// The most nodes that a ranker is given at once. More would overlap more reads, and outgrow the cache.
inline constexpr std::size_t beamBlock = 32;

/// Beam search: breadth-first search that keeps only the best positions of each depth. It may miss the shortest way, or
/// any. On one thread, at fixed widths, it is deterministic. The ranker and the team must outlive it. A Ranker
/// supplies:
///   Node, with blank() and hash();
///   Scratch, which one thread keeps between calls;
///   score(nodes, movesLeft, scratch, scores), which leaves out moves that provably need more than movesLeft;
///   move(node, direction, score, after).
///
/// Children stay in the order of their parents. So neighbours in a layer are close relatives, memory is read
/// in sequence, and one byte a node (which of its moves were kept) is enough to trace a path back.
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
            const int movesLeft = pacer.movesLeft(made + m_depth + 1);
            if (movesLeft < 0 || pacer.budget().spent())
                return false;
            const std::size_t width = pacer.width(made + m_depth, taper, bytesPerWidth);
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
            share.seen.reset(4 * width / m_shares.size());
        m_nodes.makeRoom(1);
        m_nodes[0] = root;
        m_rootBlank = root.blank();
        m_count = 1;
        m_best = 0;
        m_bestScore = noMove;
        m_depth = 0;
    }

    /// Goes one move deeper, keeping about `width` positions. False if none is left or the budget is spent.
    bool step(std::size_t width, int movesLeft, const Budget &budget)
    {
        assert(width > 0 && m_count > 0);
        shareOut();
        onShares([&](Share &share) { scoreShare(share, movesLeft, budget); });
        if (m_count > pollEvery && budget.spent())
            return false;

        const std::int32_t limit = scoreLimit(width);
        onShares([&](Share &share) { countKept(share, limit); });
        std::size_t total = 0;
        for (Share &share : m_shares)
            total += std::exchange(share.firstChild, total);
        m_next.makeRoom(total);
        std::uint8_t *kept = newLayer();
        onShares([&](Share &share) { makeChildren(share, limit, kept); });

        const Share &best = *std::ranges::min_element(m_shares, {}, &Share::bestScore);
        m_best = best.best;
        m_bestScore = best.bestScore;
        std::swap(m_nodes, m_next);
        m_count = total;
        return total > 0;
    }

    int depth() const { return m_depth; }
    std::span<const Node> nodes() const { return {m_nodes.data(), m_count}; }
    std::size_t best() const { return m_best; }
    std::int32_t bestScore() const { return m_bestScore; }
    bool reachedGoal() const { return m_bestScore < goalScore; }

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
    std::vector<int> choicesTo(std::size_t index, int depth) const
    {
        assert(depth <= m_depth);
        Path path(depth);
        for (int layer = depth - 1; layer >= 0; --layer) {
            const std::uint8_t *kept = m_kept[layer].data();
            std::size_t parent = 0;
            for (; index >= bitsInNibble(kept[parent]); ++parent)
                index -= bitsInNibble(kept[parent]);
            unsigned moves = kept[parent];
            for (; index > 0; --index)
                moves &= moves - 1;
            path[layer] = std::countr_zero(moves);
            index = parent;
        }
        return path;
    }

private:
    static constexpr std::size_t pollEvery = 2048; // Nodes. Fewer would stop sooner, and read the time more often.

    /// One thread's part of a layer.
    struct alignas(64) Share {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::size_t firstChild = 0;
        std::size_t best = 0;
        std::int32_t bestScore = noMove;
        typename Ranker::Scratch scratch;
        TranspositionTable seen; ///< Its own, since duplicates are mostly close relatives and sharing is slow.
    };

    static std::size_t bitsInNibble(unsigned bits) { return (0x4332322132212110ULL >> (bits * 4)) & 15U; }

    void shareOut()
    {
        m_scores.makeRoom(m_count);
        // Waking threads costs more than a small layer does.
        m_isShared = m_shares.size() > 1 && m_count >= 512 * m_shares.size();
        const std::size_t parts = m_isShared ? m_shares.size() : 1;
        for (std::size_t i = 0; i < m_shares.size(); ++i) {
            m_shares[i].begin = m_count * std::min(i, parts) / parts;
            m_shares[i].end = m_count * std::min(i + 1, parts) / parts;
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
        for (std::size_t first = share.begin; first < share.end; first += beamBlock) {
            if ((first - share.begin) % pollEvery == pollEvery - beamBlock && budget.spent())
                return;
            const std::size_t count = std::min(beamBlock, share.end - first);
            std::array<std::uint64_t, beamBlock> hashes;
            for (std::size_t i = 0; i < count; ++i) {
                hashes[i] = m_nodes[first + i].hash();
                share.seen.expect(hashes[i]);
            }
            std::array<const Node *, beamBlock> fresh;
            std::array<Scores *, beamBlock> scores;
            std::size_t freshCount = 0;
            for (std::size_t i = 0; i < count; ++i) {
                m_scores[first + i] = noMoves;
                fresh[freshCount] = &m_nodes[first + i];
                scores[freshCount] = &m_scores[first + i];
                freshCount += share.seen.insert(hashes[i]) ? 1 : 0;
            }
            m_ranker.score(std::span(fresh.data(), freshCount), movesLeft, share.scratch, scores.data());
        }
    }

    /// The worst score to keep, judged from a sample of a large layer.
    std::int32_t scoreLimit(std::size_t width)
    {
        const std::size_t stride = 1 + m_count / std::clamp<std::size_t>(m_count / 32, 96, 4096);
        m_sample.resize(4 * (m_count / stride + 1));
        std::size_t size = 0;
        for (std::size_t i = 0; i < m_count; i += stride) {
            for (const std::int32_t score : m_scores[i]) {
                m_sample[size] = score;
                size += score != noMove ? 1 : 0;
            }
        }
        const std::size_t rank = (width - 1) / stride;
        if (rank >= size)
            return noMove - 1;
        std::nth_element(m_sample.data(), m_sample.data() + rank, m_sample.data() + size);
        return m_sample[rank];
    }

    void countKept(Share &share, std::int32_t limit) const
    {
        std::size_t count = 0;
        for (std::size_t i = share.begin; i < share.end; ++i) {
            for (const std::int32_t score : m_scores[i])
                count += score <= limit ? 1 : 0;
        }
        share.firstChild = count;
    }

    void makeChildren(Share &share, std::int32_t limit, std::uint8_t *kept)
    {
        share.bestScore = noMove;
        std::size_t child = share.firstChild;
        // Listing a block's survivors first keeps unpredictable branches out of both loops.
        std::array<std::uint8_t, 4 * beamBlock> survivors;
        for (std::size_t first = share.begin; first < share.end; first += beamBlock) {
            std::size_t count = 0;
            for (std::size_t i = 0; i < std::min(beamBlock, share.end - first); ++i) {
                unsigned moves = 0;
                for (unsigned direction = 0; direction < 4; ++direction) {
                    const unsigned keep = m_scores[first + i][direction] <= limit ? 1 : 0;
                    survivors[count] = static_cast<std::uint8_t>(4 * i + direction);
                    count += keep;
                    moves |= keep << direction;
                }
                kept[first + i] = static_cast<std::uint8_t>(moves);
            }
            for (const std::uint8_t survivor : std::span(survivors.data(), count)) {
                const std::size_t parent = first + survivor / 4;
                const std::int32_t score = m_scores[parent][survivor % 4];
                if (score < share.bestScore) {
                    share.bestScore = score;
                    share.best = child;
                }
                m_ranker.move(m_nodes[parent], survivor % 4, score, m_next[child++]);
            }
        }
    }

    std::uint8_t *newLayer()
    {
        if (m_depth == std::ssize(m_kept))
            m_kept.emplace_back();
        Buffer<std::uint8_t> &layer = m_kept[m_depth++];
        layer.makeRoom(m_count);
        return layer.data();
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
    std::size_t m_best = 0;
    std::int32_t m_bestScore = noMove;
    std::vector<std::int32_t> m_sample;

    int m_rootBlank = 0;
    std::vector<Buffer<std::uint8_t>> m_kept;
    int m_depth = 0;
};

} // namespace clockslide::sliding
