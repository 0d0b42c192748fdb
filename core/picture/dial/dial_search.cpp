#include "core/picture/dial/dial_search.h"

#include "core/picture/base/homography.h"
#include "core/picture/base/opencv.h"

#include <numbers>

namespace clockslide::picture {
namespace {

/// The fit's score, with what the reader saw where the detector had found nothing.
double evidenceFor(const DialReading &reading)
{
    double evidence = reading.fit.score;
    for (int node = 0; node < reading.fit.nodes(); ++node) {
        const NodeReading &own = reading.nodes[node];
        if (!reading.fit.discs[node])
            evidence += 6 * own.presence() + own.chances[DialModel::emptyRing] + own.chances[DialModel::covered];
    }
    return evidence;
}

/// Round buttons and wall clocks make rings too, but have other signs on them, or more buttons inside.
bool showsAClock(const DialReading &reading)
{
    int plain = 0;
    int others = 0;
    for (int index = 0; index < reading.fit.nodes(); ++index) {
        const NodeReading &node = reading.nodes[index];
        const std::optional<Disc> &disc = reading.fit.discs[index];
        const float needed = reading.hasGameHues ? 0.3F : 0.8F;
        plain += disc && disc->certainty > 0.35 && node.chances[node.vote.value] > needed ? 1 : 0;
        others += node.chances[DialModel::otherSign] > 0.5F ? 1 : 0;
    }
    const PolygonFit &fit = reading.fit;
    return plain >= 3 && 2 * plain >= reading.shown() && reading.shown() >= 4 && 4 * others < plain &&
           fit.strays + fit.within <= 2 && fit.error < 0.25;
}

/// Makes node 0 the one nearest straight up. Returns how much nearer that is than the next, along the ring, in
/// radii of a disc.
double turnToTop(DialReading &reading)
{
    PolygonFit &fit = reading.fit;
    std::vector<std::pair<double, int>> bearings;
    for (int node = 0; node < fit.nodes(); ++node)
        bearings.emplace_back(std::abs(bearingOf(fit.floor(placeOfNode(fit.nodes(), node)) - fit.floor({}))), node);
    std::ranges::sort(bearings);
    const int top = bearings[0].second;
    fit.floor = fit.floor.turned(2 * std::numbers::pi * top / fit.nodes());
    std::ranges::rotate(fit.discs, fit.discs.begin() + top);
    std::ranges::rotate(reading.nodes, reading.nodes.begin() + top);
    const double share = (bearings[1].first - bearings[0].first) / (bearings[1].first + bearings[0].first);
    return share * 2 * std::numbers::pi / (fit.nodes() * fit.floor.discRadius);
}

Finding findingOf(DialReading reading)
{
    constexpr double leastMargin = 4.2; // More doubts more discs, and is sure of fewer wrong ones.
    // The dial's centre is only as exact as its discs' places. At this one dial in 30 is doubted.
    const double leastLead = 5.3 * (reading.fit.error + 0.02) / std::sqrt(reading.fit.nodes());
    Finding finding;
    if (turnToTop(reading) < leastLead)
        finding.doubts.insert(Doubt::Top);
    std::vector<int> values;
    for (const NodeReading &node : reading.nodes) {
        const int index = static_cast<int>(values.size());
        values.push_back(node.vote.value);
        if (node.presence() < 0.75 || node.vote.margin < leastMargin || node.chances[node.vote.value] < 0.1F)
            finding.doubtfulCells.push_back(index);
        if (node.presence() < 0.2 || node.isCleared())
            finding.unseenCells.push_back(index);
    }
    // One gap may be a covered disc, which one key settles.
    if (std::ranges::count_if(reading.nodes, &NodeReading::isCleared) > 1)
        finding.doubts.insert(Doubt::Gaps);
    finding.puzzle = clocks::Clock(values);
    finding.corners = reading.fit.floor.corners();
    return finding;
}

/// Whether a disc would fit between each two, so that the game may have cleared every second one.
bool hasRoomForTwice(const PolygonFit &fit)
{
    return 2 * fit.nodes() <= mostDialNodes && fit.floor.discRadius < std::sin(std::numbers::pi / (2 * fit.nodes()));
}

bool liesOn(const PolygonFit &one, const PolygonFit &other)
{
    return overlap(one.floor.corners(), other.floor.corners());
}

} // namespace

bool DialSearch::detectWithin(double pixels)
{
    // A small picture is enlarged last, for discs of a few pixels.
    const bool isSmall = 4.0 * static_cast<double>(m_pyramid.level(0).total()) <= pixels;
    const int finest = isSmall ? -1 : m_pyramid.levelWithin(pixels);
    if (finest >= m_finest || static_cast<double>(m_pyramid.level(std::max(finest, 0)).total()) > pixels)
        return false;
    while (m_finest > finest) {
        cv::Mat level = m_pyramid.level(std::max(--m_finest, 0));
        if (m_finest < 0)
            cv::resize(m_pyramid.level(0), level, {}, 2, 2);
        std::ranges::copy(detectDiscs(m_model, level, std::ldexp(1, m_finest)), std::back_inserter(m_discs));
    }
    m_discs = distinctDiscs(std::move(m_discs));
    return true;
}

std::vector<DialReading> DialSearch::readings(const Clues &clues) const
{
    std::vector<PolygonFit> fits = fitPolygons(m_discs, clues.nodes);
    if (clues.corners) {
        std::erase_if(fits, [&](const PolygonFit &fit) { return !encloses(*clues.corners, fit.floor({})); });
        // The discs' size is not told, so a few are tried.
        for (const double fill : {0.4, 0.6, 0.85}) {
            const double radius = fill * std::sin(std::numbers::pi / std::max(clues.nodes, fewestDialNodes));
            if (const Floor told = Floor::fromCorners(*clues.corners, radius); clues.nodes > 0 && told.isPlausible())
                fits.insert(fits.begin(), fitPolygon(told, clues.nodes, m_discs));
        }
    }
    constexpr std::size_t mostRead = 6;
    constexpr double mostBehind = 14; // The reader seldom makes up for more than this.
    std::vector<DialReading> readings;
    for (const PolygonFit &fit : fits) {
        const auto outdoes = [&](const DialReading &other) {
            return other.fit.score > fit.score + mostBehind && liesOn(other.fit, fit);
        };
        if (readings.size() < mostRead && (clues.corners || fit.score > 8) && std::ranges::none_of(readings, outdoes))
            readings.push_back(readDiscs(m_model, m_pyramid, fit));
    }
    std::ranges::stable_sort(readings, std::greater(), evidenceFor);
    return readings;
}

std::optional<DialFinding> DialSearch::read(const Clues &clues) const
{
    if (!clues.allowsClock() || (clues.nodes > 0 && (clues.nodes < fewestDialNodes || clues.nodes > mostDialNodes)))
        return std::nullopt;
    const std::vector<DialReading> all = readings(clues);
    // A part of a ring that was refused is no clock either.
    const auto best = std::ranges::find_if(all, [&](const DialReading &reading) {
        const auto isOn = [&](const DialReading &other) { return liesOn(other.fit, reading.fit); };
        return showsAClock(reading) && &*std::ranges::find_if(all, isOn) == &reading;
    });
    if (best == all.end() || best->fit.nodes() > mostDialNodes)
        return std::nullopt;
    const PolygonFit &fit = best->fit;
    Finding finding = findingOf(*best);
    if (clues.nodes == 0 && hasRoomForTwice(fit)) {
        finding.doubts.insert(Doubt::Gaps);
        // Empty rings between, or a value that is too large for so few, show that it is the larger clock.
        const auto isOversized = [&](const NodeReading &node) {
            return node.isShown() && 2 * node.vote.value > fit.nodes();
        };
        if (std::ranges::any_of(best->nodes, isOversized) || discsBetween(m_model, m_pyramid, fit) > 1)
            finding = findingOf(readDiscs(m_model, m_pyramid, fitPolygon(fit.floor, 2 * fit.nodes(), m_discs)));
    }
    // Some cells of a grid lie on a ring too, but others lie within it, and their digits are upright.
    const bool isAsked = clues.corners || clues.nodes > 0;
    if (!isAsked && !best->hasGameHues && (fit.within > 0 || !best->isTurned) &&
        2 * std::ssize(finding.doubtfulCells) >= finding.cells())
        return std::nullopt;
    constexpr double leastLead = 4; // More doubts more whole rings, and is sure of fewer that have a gap.
    if (fit.strays > 0 || fit.error > 0.15)
        finding.doubts.insert(Doubt::Gaps);
    for (const DialReading &other : std::span(best + 1, all.end())) {
        if (!liesOn(other.fit, fit) && showsAClock(other))
            finding.doubts.insert(Doubt::Rival);
        else if (other.fit.nodes() != fit.nodes() && evidenceFor(other) > evidenceFor(*best) - leastLead &&
                 liesOn(other.fit, fit))
            finding.doubts.insert(Doubt::Gaps);
    }
    return DialFinding{finding, best->isTurned, best->hasGameHues};
}

} // namespace clockslide::picture
