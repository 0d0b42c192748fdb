#pragma once

#include "core/sliding/search/beam/diver.h"
#include "core/sliding/search/beam/pacer.h"
#include "core/sliding/search/beam/trail.h"
#include "core/support/cpu.h"
#include "core/support/team.h"

#include <numeric>

namespace clockslide::sliding {

/// A Beam with cache blocking, for a ranker whose nodes are so large that only a few hundred fit the cache. It keeps a
/// layer as small positions, and takes a few of them at a time several layers deeper as nodes. That is a *dive*.
///
/// So the limits on those layers' scores must be known beforehand. A *scout* finds them: it is a narrow beam from a
/// sample of the positions. A layer that is narrow already is its own scout.
///
/// Beside what Expander asks for, a Ranker supplies nodeOf(position, other, after), and the Position that its Node
/// derives from. No goal is nearer to that than its `manhattan`. On one thread, at fixed widths, it is deterministic.
template <class Ranker>
class BlockedBeam {
public:
    using Node = typename Ranker::Node;
    using Position = typename Ranker::Position;

    /// The ranker and the team must outlive it.
    BlockedBeam(const Ranker &ranker, Team &team)
        : m_ranker(ranker), m_team(team), m_parts(team.size() > 1 ? partsPerThread * team.size() : 1)
    {
    }

    /// As Beam::run(), but goesOn() is asked only after each dive.
    bool run(const Node &root, Pacer &pacer, Pacer::Taper taper, int made, int layers,
             const std::function<bool()> &goesOn = {})
    {
        const std::size_t bytesPerWidth = 2 * mostGrowth * sizeof(Position) + layers;
        start(root, pacer.width(made, {taper.fullWidthAbove, taper.halvingMoves}, bytesPerWidth));
        do {
            const int movesLeft = pacer.movesLeft(made + depth() + 1);
            if (movesLeft < 0)
                return false;
            Widths widths{};
            for (int ahead = 0; ahead < deepestDive; ++ahead)
                widths[ahead] = pacer.width(made + depth(), taper, bytesPerWidth, ahead);
            if (!dive(widths, movesLeft, pacer))
                return false;
        } while ((!goesOn || goesOn()) && !reachedGoal());
        return true;
    }

    int depth() const { return m_trail.depth(); }
    std::span<const Position> positions() const { return {m_positions.data(), m_count}; }
    std::size_t best() const { return m_best.index; }
    std::int32_t bestScore() const { return m_best.score; }
    bool reachedGoal() const { return m_best.isGoal(); }
    std::vector<int> choicesTo(std::size_t index, int depth) const { return m_trail.choicesTo(index, depth); }

private:
    static constexpr int deepestDive = 8;        // A deeper one would be little faster, and miss its widths by more.
    static constexpr std::size_t mostGrowth = 2; // A sample may miss a family that outgrows all the rest.
    static constexpr std::size_t leastSample =
        384; // From it, a dive's last layer is within about a fifth of its width.
    static constexpr std::size_t widestAlone = 2000; // Up to here, a scout costs more than the cache saves.
    static constexpr int partsPerThread = 8;         // Some parts die out at once, and others grow.

    using Widths = std::array<std::size_t, deepestDive>;

    /// What has become of a run of the layer.
    struct Part {
        std::array<std::vector<std::uint8_t>, deepestDive> kept; ///< By layer, as a Trail has it.
        std::vector<Position> survivors;
        Best best;

        void clear()
        {
            for (std::vector<std::uint8_t> &layer : kept)
                layer.clear();
            survivors.clear();
            best = {};
        }

        void takeFrom(const Diver<Ranker> &diver)
        {
            best.offer(diver.best(), survivors.size());
            survivors.insert(survivors.end(), diver.nodes().begin(), diver.nodes().end());
        }
    };

    void start(const Node &root, std::size_t width)
    {
        m_divers.clear();
        m_divers.reserve(m_team.size());
        for (int member = 0; member < m_team.size(); ++member)
            m_divers.emplace_back(m_ranker, root, width);
        m_positions.makeRoom(1);
        m_positions[0] = static_cast<const Position &>(root);
        m_count = 1;
        m_trail.clear();
    }

    bool dive(const Widths &widths, int movesLeft, Pacer &pacer)
    {
        // Only the last layer is searched for a goal.
        const int nearest = std::ranges::min_element(positions(), {}, &Position::manhattan)->manhattan;
        const std::size_t sample = std::clamp<std::size_t>(m_count / 32, leastSample, 4096);
        const std::size_t stride = m_count <= widestAlone ? 1 : m_count / sample;
        runWith(m_ranker.instructions(), [&] {
            scout(stride, std::span(widths).first(std::clamp(nearest, 1, deepestDive)), widestAlone + 2 * sample,
                  movesLeft);
        });
        if (stride > 1)
            sweep(mostGrowth * std::max(widths[m_limits.size() - 1], leastSample), movesLeft, pacer.budget());
        if (pacer.budget().spent())
            return false;
        gather(std::span(m_parts).first(stride > 1 ? m_parts.size() : 1), pacer);
        return m_count > 0;
    }

    /// Sets the limits, and so the dive's depth. It ends early if it outgrows `most` nodes.
    void scout(std::size_t stride, std::span<const std::size_t> widths, std::size_t most, int movesLeft)
    {
        Diver<Ranker> &diver = m_divers.front();
        Part &part = m_parts.front();
        part.clear();
        m_limits.clear();
        diver.takeUp(positions().subspan(stride / 2), stride);
        for (std::size_t layer = 0; layer < widths.size() && diver.nodes().size() <= most; ++layer) {
            // A sample's positions must not count as seen when the sweep comes to them.
            const auto scores = diver.score(movesLeft - static_cast<int>(layer), stride == 1 ? 0 : ~saltOf(layer));
            // A sample meets few of the duplicates, which cost the first layers about a twentieth each.
            const std::size_t share = 1 + widths[layer] * (20 + std::min<std::size_t>(layer, 5)) / (20 * stride);
            m_limits.push_back(scoreLimit(scores, stride == 1 ? widths[layer] : share, m_sample));
            diver.descend(m_limits.back(), part.kept[layer]);
        }
        part.takeFrom(diver);
    }

    /// Takes the whole layer through the scout's limits. Once `most` have survived, the rest are dropped.
    void sweep(std::size_t most, int movesLeft, const Budget &budget)
    {
        constexpr std::size_t group = 96; // More would leave the cache, and fewer would leave blocks half empty.
        std::atomic<std::size_t> survivors{0};
        const auto sweepPart = [&](Diver<Ranker> &diver, Part &part, std::size_t first, std::size_t end) {
            part.clear();
            for (std::size_t next = first; next < end && survivors < most && !budget.spent(); next += group) {
                diver.takeUp(positions().subspan(next, std::min(group, end - next)));
                for (std::size_t layer = 0; layer < m_limits.size(); ++layer) {
                    diver.score(movesLeft - static_cast<int>(layer), saltOf(layer));
                    diver.descend(m_limits[layer], part.kept[layer]);
                }
                part.takeFrom(diver);
                survivors += diver.nodes().size();
            }
            part.kept.front().resize(end - first);
        };
        std::atomic<std::size_t> nextPart{0};
        m_team.run([&](int member) {
            const std::size_t parts = m_parts.size();
            for (std::size_t i = nextPart++; i < parts; i = nextPart++) {
                runWith(m_ranker.instructions(), [&] {
                    sweepPart(m_divers[member], m_parts[i], m_count * i / parts, m_count * (i + 1) / parts);
                });
            }
        });
    }

    /// One group may meet a position late, and the next one early, by the better way. So each depth has its own.
    std::uint64_t saltOf(std::size_t layer) const { return depth() + layer + 1; }

    /// Joins the parts into the next layer.
    void gather(std::span<Part> parts, Pacer &pacer)
    {
        const auto sum = [&](const auto &sizeOf) {
            return std::transform_reduce(parts.begin(), parts.end(), std::size_t{0}, std::plus(), sizeOf);
        };
        for (std::size_t layer = 0; layer < m_limits.size(); ++layer) {
            const std::size_t parents = sum([layer](const Part &part) { return part.kept[layer].size(); });
            pacer.count(parents);
            std::uint8_t *kept = m_trail.addLayer(parents);
            for (const Part &part : parts)
                kept = std::ranges::copy(part.kept[layer], kept).out;
        }
        m_positions.makeRoom(sum([](const Part &part) { return part.survivors.size(); }));
        m_count = 0;
        m_best = {};
        for (Part &part : parts) {
            m_best.offer(part.best, m_count);
            std::ranges::copy(part.survivors, m_positions.data() + m_count);
            m_count += part.survivors.size();
            // A large family passes from part to part, and would leave them all as large.
            if (part.survivors.capacity() > 4 * part.survivors.size())
                part.survivors = std::vector<Position>();
        }
    }

    const Ranker &m_ranker;
    Team &m_team;
    std::vector<Diver<Ranker>> m_divers;
    std::vector<Part> m_parts;

    Buffer<Position> m_positions;
    std::size_t m_count = 0;
    Best m_best;
    Trail m_trail;
    std::vector<std::int32_t> m_limits; ///< By layer of the dive.
    std::vector<std::int32_t> m_sample;
};

} // namespace clockslide::sliding
