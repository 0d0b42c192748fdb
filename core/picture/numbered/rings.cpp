#include "core/picture/numbered/rings.h"

#include "core/picture/base/homography.h"
#include "core/picture/numbered/lattice.h"

#include <cassert>
#include <numbers>
#include <set>

namespace clockslide::picture {
namespace {

/// Any three or four numbers lie on some ellipse.
constexpr int fewestFoundNodes = 5;

/// Spots by their indices, clockwise; -1 where one was missed.
using Ring = std::vector<int>;

class RingWalker {
public:
    explicit RingWalker(const std::vector<Spot> &spots) : m_spots(spots), m_near(spots.size())
    {
        constexpr std::size_t mostNear = 12; // More would find a ring amid more clutter, and slow each step.
        for (std::size_t i = 0; i < spots.size(); ++i) {
            std::vector<std::pair<double, int>> others;
            for (int j = 0; j < std::ssize(spots); ++j) {
                const double distance = (spots[j].middle - spots[i].middle).length();
                if (distance > 0.9 * spots[i].height && areAlike(spots[i], spots[j]))
                    others.emplace_back(distance, j);
            }
            const std::size_t count = std::min(others.size(), mostNear);
            std::ranges::partial_sort(others, others.begin() + static_cast<int>(count));
            for (std::size_t k = 0; k < count; ++k)
                m_near[i].push_back(others[k].second);
        }
    }

    /// The longest first.
    std::vector<Ring> rings() const
    {
        std::set<Ring> found;
        for (int here = 0; here < std::ssize(m_spots); ++here) {
            // Any node will do to begin with, so a few of the most certain spots are enough.
            if (here >= 150 || m_spots[here].number == 0)
                continue;
            const auto nearest = std::span(m_near[here]).first(std::min<std::size_t>(m_near[here].size(), 5));
            for (const int before : nearest) {
                for (const int after : nearest)
                    addRingsFrom({before, here, after}, found);
            }
        }
        std::vector<Ring> rings(found.begin(), found.end());
        std::ranges::stable_sort(rings, std::greater(),
                                 [](const Ring &ring) { return std::ssize(ring) - std::ranges::count(ring, -1); });
        return rings;
    }

private:
    void addRingsFrom(const Ring &start, std::set<Ring> &found) const
    {
        const Point in = m_spots[start[1]].middle - m_spots[start[0]].middle;
        const Point out = m_spots[start[2]].middle - m_spots[start[1]].middle;
        if (in.cross(out) <= 0 || in.length() > 2 * out.length() || out.length() > 2 * in.length())
            return;
        for (const int nodes : {5, 6, 7, 8, 10, 13, 18, 30}) {
            if (Ring ring = walk(start, nodes); std::ssize(ring) >= fewestFoundNodes) {
                std::ranges::rotate(ring, std::ranges::max_element(ring));
                found.insert(ring);
            }
        }
    }

    /// However a regular polygon is slanted, each diagonal over three sides is the same multiple of the middle one.
    /// So three corners give the next. `nodes` need only be about right. Empty unless the walk closes.
    Ring walk(Ring ring, int nodes) const
    {
        const double multiple = 1 + 2 * std::cos(2 * std::numbers::pi / nodes);
        std::array<Point, 3> last{m_spots[ring[0]].middle, m_spots[ring[1]].middle, m_spots[ring[2]].middle};
        int missed = 0;
        while (std::ssize(ring) <= mostNodes && missed <= std::ssize(ring) / 4) {
            // On a long ring the rule magnifies small errors, and going straight on is nearer the mark.
            const Point next = nodes < 30 ? last[0] + (last[2] - last[1]) * multiple : last[2] * 2 - last[1];
            double least = 0.42 * (next - last[2]).length();
            int nearest = -1;
            for (const int other : m_near[ring.back() >= 0 ? ring.back() : ring[ring.size() - 2]]) {
                if (const double off = (m_spots[other].middle - next).length(); off < least) {
                    least = off;
                    nearest = other;
                }
            }
            if (nearest == ring.front())
                return ring;
            if (nearest < 0 ? ring.back() < 0 : std::ranges::count(ring, nearest) > 0)
                break;
            missed += nearest < 0 ? 1 : 0;
            ring.push_back(nearest);
            last = {last[1], last[2], nearest < 0 ? next : m_spots[nearest].middle};
        }
        return {};
    }

    const std::vector<Spot> &m_spots;
    std::vector<std::vector<int>> m_near;
};

/// Nothing unless the ring is a regular polygon, seen from some angle that a person might.
std::optional<Homography> fitRing(const std::vector<Spot> &spots, const Ring &ring)
{
    const int nodes = static_cast<int>(ring.size());
    std::vector<Point> from;
    std::vector<Point> to;
    for (int node = 0; node < nodes; ++node) {
        if (ring[node] >= 0) {
            from.push_back(middleOfNode(nodes, node));
            to.push_back(spots[ring[node]].middle);
        }
    }
    // Perspective can fit nearly any five points, so few must do without.
    const Homography fit(from, to, from.size() >= 7);
    double shortest = std::numeric_limits<double>::infinity();
    double longest = 0;
    for (int node = 0; node < nodes; ++node) {
        const double side = (fit(middleOfNode(nodes, node + 1)) - fit(middleOfNode(nodes, node))).length();
        shortest = std::min(shortest, side);
        longest = std::max(longest, side);
    }
    const bool fits = fit.errorOn(from, to) < (from.size() >= 7 ? 0.07 : 0.09) * shortest &&
                      longest < (nodes < 7 ? 1.8 : 2.4) * shortest;
    return fits && areConvex(fit.corners({0, 0}, {1, 1})) ? std::optional(fit) : std::nullopt;
}

/// Whether other numbers crowd the ring, as they do when it is a chance pattern in a grid or a text.
bool isCrowded(const std::vector<Spot> &spots, const Ring &ring, const Homography &fit)
{
    const Corners inner = fit.corners({0.2, 0.2}, {0.8, 0.8});
    const Corners outer = fit.corners({-0.25, -0.25}, {1.25, 1.25});
    int inside = 0;
    int about = 0;
    for (int i = 0; i < std::ssize(spots); ++i) {
        if (spots[i].certainty > 0.7F && areAlike(spots[i], spots[ring[0]]) && std::ranges::count(ring, i) == 0) {
            inside += encloses(inner, spots[i].middle) ? 1 : 0;
            about += encloses(outer, spots[i].middle) ? 1 : 0;
        }
    }
    const int nodes = static_cast<int>(ring.size());
    return inside > nodes / 5 + 1 || (nodes <= 8 && about > nodes / 2 + 1);
}

/// The node that lies most nearly above the middle, and how far off that is, in steps from node to node.
std::pair<int, double> topOf(const Homography &fit, int nodes)
{
    constexpr int parts = 20;
    const Point middle = fit({0.5, 0.5});
    int best = 0;
    double least = std::numbers::pi;
    for (int part = 0; part < nodes * parts; ++part) {
        const Point way = fit(middleOfNode(nodes, 1.0 * part / parts)) - middle;
        if (const double angle = std::abs(std::atan2(way.x, -way.y)); angle < least) {
            least = angle;
            best = part;
        }
    }
    const int node = (best + parts / 2) / parts;
    return {node % nodes, std::abs(1.0 * best / parts - node)};
}

/// No value is fixed by the others, as a tile is, so each must be nearly certain by itself.
Finding judgeNodes(const std::vector<Guess> &guesses, const Corners &corners)
{
    const int nodes = static_cast<int>(guesses.size());
    std::vector<int> values(nodes, 1);
    std::vector<int> doubtful;
    std::vector<int> unseen;
    for (int node = 0; node < nodes; ++node) {
        // The game deals no value above half the size.
        const auto weightOf = [&](int value) {
            return guesses[node].chanceOf(value) * (2 * value <= nodes ? 1 : 0.05F);
        };
        float total = 0;
        for (int value = 1; value < 100; ++value) {
            total += weightOf(value);
            values[node] = weightOf(value) > weightOf(values[node]) ? value : values[node];
        }
        if (guesses[node].presence() * guesses[node].chanceOf(values[node]) < 0.7F ||
            weightOf(values[node]) < 0.97F * total || 2 * values[node] > nodes)
            doubtful.push_back(node);
        if (guesses[node].presence() < 0.2F)
            unseen.push_back(node);
    }
    return {clocks::Clock(values), corners, doubtful, unseen};
}

/// A wall clock or a dial has each number once, and most of them too large for the puzzle.
bool isADial(const Finding &finding)
{
    const std::vector<int> &values = std::get<clocks::Clock>(finding.puzzle).values();
    const int nodes = static_cast<int>(values.size());
    const auto kinds = std::ssize(std::set(values.begin(), values.end()));
    const auto tooLarge = std::ranges::count_if(values, [&](int value) { return 2 * value > nodes; });
    return (4 * kinds > 3 * nodes && tooLarge > 1) || 2 * tooLarge > nodes;
}

std::optional<Finding> readFound(const NumberReader &reader, const std::vector<Spot> &spots, Ring ring, Homography fit)
{
    const int nodes = static_cast<int>(ring.size());
    const double height = spots[ring[0]].height;
    const auto [top, offTop] = topOf(fit, nodes);
    std::ranges::rotate(ring, ring.begin() + top);
    fit = fitRing(spots, ring).value_or(fit);
    std::vector<Guess> guesses;
    int between = 0;
    for (int node = 0; node < nodes; ++node) {
        std::vector<Place> places{{fit(middleOfNode(nodes, node)), height}};
        if (ring[node] >= 0)
            places = {{spots[ring[node]].middle, spots[ring[node]].height},
                      {spots[ring[node]].middle, (spots[ring[node]].height + height) * 0.53}};
        guesses.push_back(reader.read(places));
        if (nodes <= 8)
            between += reader.read({{fit(middleOfNode(nodes, node + 0.5)), height}}).certainty() > 0.5F ? 1 : 0;
    }
    Finding finding = judgeNodes(guesses, fit.corners({0, 0}, {1, 1}));
    if (offTop > 0.3)
        finding.doubts.insert(Doubt::Top);
    // Numbers between the nodes mean that this is every second node of a larger ring.
    const bool isTooDoubtful = std::ssize(finding.doubtfulCells) + std::ssize(finding.doubts) > (nodes - 2) * 2 / 5;
    return between > 1 || isTooDoubtful || isADial(finding) ? std::nullopt : std::optional(finding);
}

} // namespace

std::vector<Finding> findClocks(const NumberReader &reader, const std::vector<Spot> &spots, int nodes)
{
    std::vector<Finding> findings;
    std::vector<bool> isTaken(spots.size());
    int triesLeft = 8;
    for (const Ring &ring : RingWalker(spots).rings()) {
        if ((nodes > 0 && std::ssize(ring) != nodes) ||
            std::ranges::any_of(ring, [&](int spot) { return spot >= 0 && isTaken[spot]; }))
            continue;
        const std::optional<Homography> fit = fitRing(spots, ring);
        if (!fit || isCrowded(spots, ring, *fit))
            continue;
        // A ring that is refused is taken too, or half of a wall clock's numbers would be tried next.
        for (const int spot : ring) {
            if (spot >= 0)
                isTaken[spot] = true;
        }
        if (const std::optional<Finding> finding = readFound(reader, spots, ring, *fit))
            findings.push_back(*finding);
        if (--triesLeft == 0)
            break;
    }
    return findings;
}

Finding readRing(const NumberReader &reader, const Corners &corners, int nodes)
{
    assert(nodes > 0);
    const Homography fit(corners);
    const double side = (fit(middleOfNode(std::max(nodes, 6), 1)) - fit(middleOfNode(nodes, 0))).length();
    // Corners that were set by hand are rough, so each number is looked for round its place.
    std::vector<Guess> guesses;
    for (int node = 0; node < nodes; ++node) {
        std::vector<std::pair<float, Place>> tried;
        for (const double share : {0.15, 0.2, 0.27, 0.36, 0.48}) {
            for (int y = -2; y <= 2; ++y) {
                for (int x = -2; x <= 2; ++x) {
                    const Place place{fit(middleOfNode(nodes, node)) + Point{1.0 * x, 1.0 * y} * (0.3 * share * side),
                                      share * side};
                    tried.emplace_back(reader.presenceAt(place), place);
                }
            }
        }
        std::ranges::stable_sort(tried, std::greater(), &std::pair<float, Place>::first);
        guesses.push_back(reader.read({tried[0].second, tried[1].second}));
    }
    return judgeNodes(guesses, corners);
}

} // namespace clockslide::picture
