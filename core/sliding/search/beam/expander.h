#pragma once

#include "core/sliding/search/beam/scores.h"
#include "core/sliding/search/beam/transposition_table.h"

namespace clockslide::sliding {

/// One thread's work on a run of a beam's nodes: it scores their moves, and makes the children that are kept. A Ranker
/// supplies:
///   Node, with blank() and hash();
///   Scratch, which one thread keeps between calls;
///   score(nodes, movesLeft, scratch, scores), which leaves out moves that provably need more than movesLeft;
///   move(node, direction, score, after).
template <class Ranker>
class Expander {
public:
    using Node = typename Ranker::Node;

    /// Call it before the rest. Each thread looks for duplicates by itself, since they are mostly close relatives and
    /// sharing is slow.
    void forget(std::size_t positionsToCome) { m_seen.reset(positionsToCome); }

    /// A node that was seen before with the same `salt` gets no moves.
    void score(const Ranker &ranker, std::span<const Node> nodes, int movesLeft, Scores *scores, std::uint64_t salt = 0)
    {
        for (std::size_t first = 0; first < nodes.size(); first += beamBlock) {
            const std::size_t count = std::min(beamBlock, nodes.size() - first);
            std::array<std::uint64_t, beamBlock> hashes;
            for (std::size_t i = 0; i < count; ++i) {
                hashes[i] = nodes[first + i].hash() + salt * 0x9E3779B97F4A7C15ULL;
                m_seen.expect(hashes[i]);
            }
            std::array<const Node *, beamBlock> fresh;
            std::array<Scores *, beamBlock> freshScores;
            std::size_t freshCount = 0;
            for (std::size_t i = 0; i < count; ++i) {
                scores[first + i] = noMoves;
                fresh[freshCount] = &nodes[first + i];
                freshScores[freshCount] = &scores[first + i];
                freshCount += m_seen.insert(hashes[i]) ? 1 : 0;
            }
            ranker.score(std::span(fresh.data(), freshCount), movesLeft, m_scratch, freshScores.data());
        }
    }

    /// Makes the countKept() children, in the order of their parents. Each parent's entry in `kept` gets a bit for each
    /// of its moves that is kept.
    static Best makeChildren(const Ranker &ranker, std::span<const Node> nodes, const Scores *scores,
                             std::int32_t limit, std::uint8_t *kept, Node *children)
    {
        Best best;
        std::size_t child = 0;
        // Listing a block's survivors first keeps unpredictable branches out of both loops.
        std::array<std::uint8_t, 4 * beamBlock> survivors;
        for (std::size_t first = 0; first < nodes.size(); first += beamBlock) {
            std::size_t count = 0;
            for (std::size_t i = 0; i < std::min(beamBlock, nodes.size() - first); ++i) {
                unsigned moves = 0;
                for (unsigned direction = 0; direction < 4; ++direction) {
                    const unsigned keep = scores[first + i][direction] <= limit ? 1 : 0;
                    survivors[count] = static_cast<std::uint8_t>(4 * i + direction);
                    count += keep;
                    moves |= keep << direction;
                }
                kept[first + i] = static_cast<std::uint8_t>(moves);
            }
            for (const std::uint8_t survivor : std::span(survivors.data(), count)) {
                const std::size_t parent = first + survivor / 4;
                const std::int32_t score = scores[parent][survivor % 4];
                best.offer({score, child});
                ranker.move(nodes[parent], survivor % 4, score, children[child++]);
            }
        }
        return best;
    }

private:
    typename Ranker::Scratch m_scratch;
    TranspositionTable m_seen;
};

} // namespace clockslide::sliding
