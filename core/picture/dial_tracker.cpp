#include "core/picture/dial_tracker.h"

#include "core/picture/base/homography.h"
#include "core/picture/base/opencv.h"
#include "core/picture/dial/dial_search.h"
#include "core/picture/numbered/rings.h"

#include <numbers>

namespace clockslide::picture {
namespace {

/// The search of one picture for a known clock on discs.
class DialLocator {
public:
    DialLocator(const DialModel &model, const Pyramid &pyramid, const clocks::Clock &clock,
                const std::optional<Floor> &last, std::vector<bool> wasShown)
        : m_model(model), m_pyramid(pyramid), m_clock(clock), m_nodes(clock.size()), m_last(last),
          m_wasShown(std::move(wasShown))
    {
    }

    std::optional<DialPlace> run()
    {
        if (m_last) {
            const std::vector<Disc> near = discsNear(*m_last);
            if (std::optional<DialPlace> place = among(near))
                return place;
            if (std::optional<DialPlace> place = amongLastFew(*m_last, near))
                return place;
        }
        DialSearch search(m_model, m_pyramid);
        for (const double pixels : {DialSearch::quickPixels, DialSearch::thoroughPixels}) {
            if (std::optional<DialPlace> place = search.detectWithin(pixels) ? among(search.discs()) : std::nullopt)
                return place;
            // A closer look would find the same dial again, and a dial does not shrink so much between two looks.
            if (m_sawTheGamesDial || (m_last && m_last->discAt({}).radius() > 0.04 * m_pyramid.level(0).rows))
                break;
        }
        return std::nullopt;
    }

    bool sawTheGamesDial() const { return m_sawTheGamesDial; }

private:
    /// One look round the dial, at the scale that suits its discs.
    std::vector<Disc> discsNear(const Floor &floor) const
    {
        constexpr double reach = 3.5; // In radii of a disc. More follows a faster camera without a whole search.
        cv::Rect2d box;
        double logRadius = 0;
        for (int node = 0; node < m_nodes; ++node) {
            const Ellipse disc = floor.discAt(placeOfNode(m_nodes, node));
            const double half = reach * disc.longerRadius();
            box |= cv::Rect2d(disc.middle.x - half, disc.middle.y - half, 2 * half, 2 * half);
            logRadius += std::log(disc.longerRadius()) / m_nodes;
        }
        box &= cv::Rect2d({}, cv::Size2d(m_pyramid.level(0).size()));
        const double step = std::exp(logRadius) / std::sqrt(DialModel::leastRadius * DialModel::mostRadius);
        const cv::Size size(cvCeil(box.width / step), cvCeil(box.height / step));
        if (size.empty())
            return {};
        const Point origin{box.x, box.y};
        const Point middle = origin + Point{1.0 * size.width, 1.0 * size.height} * (step / 2);
        return distinctDiscs(detectDiscs(m_model, m_pyramid.cut(middle, {step, 0}, {0, step}, size), step, origin));
    }

    std::optional<DialPlace> among(const std::vector<Disc> &discs)
    {
        std::vector<PolygonFit> fits = fitPolygons(discs, 0);
        // A ring of another size that explains the discs far better is another clock.
        const std::vector<PolygonFit> all = fits;
        std::erase_if(fits, [&](const PolygonFit &fit) { return fit.nodes() != m_nodes; });
        fits.resize(std::min<std::size_t>(fits.size(), 2));
        if (m_last)
            fits.push_back(fitPolygon(*m_last, m_nodes, discs));
        std::ranges::stable_sort(fits, std::greater(), [](const PolygonFit &fit) { return fit.score; });
        for (PolygonFit &fit : fits) {
            const auto outdoes = [&](const PolygonFit &other) {
                return other.score > fit.score + 1.5 * (m_nodes - fit.found()) + 5 &&
                       overlap(other.floor.corners(), fit.floor.corners());
            };
            if (fit.strays > 0 || fit.error > 0.15 || fit.found() == 0 || std::ranges::any_of(all, outdoes))
                continue;
            // So few discs fix no floor, and can only show that the camera has stood still.
            if (fit.found() < 4 && !keepLastFloor(fit))
                continue;
            const DialReading reading = readDiscs(m_model, m_pyramid, fit);
            m_sawTheGamesDial |= (reading.isTurned && reading.shown() >= 2) || reading.hasGameHues;
            const std::optional<int> first = firstNodeOf(reading);
            if (std::optional<DialPlace> place = first ? placeOf(reading, *first) : std::nullopt)
                return place;
        }
        return std::nullopt;
    }

    /// The last few numbers fix no floor by themselves. But each is known, and need only be found near where it was.
    std::optional<DialPlace> amongLastFew(const Floor &last, const std::vector<Disc> &discs) const
    {
        constexpr int few = 5;
        const auto before = std::ranges::count(m_wasShown, true);
        if (std::ssize(m_wasShown) != m_nodes || before > few)
            return std::nullopt;
        std::vector<PolygonFit> fits;
        for (const double places : {0.0, -0.4, 0.4})
            fits.push_back(fitPolygon(last.turned(2 * std::numbers::pi * places / m_nodes), m_nodes, discs));
        std::ranges::stable_sort(fits, std::greater(), &PolygonFit::found);
        for (const PolygonFit &fit : fits) {
            if (fit.strays > 0 || fit.error > 0.15 || fit.found() == 0)
                continue;
            const DialReading reading = readDiscs(m_model, m_pyramid, fit);
            bool isSame = reading.shown() >= std::max<int>(1, before - 1) && allows(reading, 0);
            for (int node = 0; node < m_nodes; ++node) {
                const NodeReading &own = reading.nodes[node];
                isSame &= !own.isShown() || (m_wasShown[node] && own.vote.value == m_clock.value(node));
            }
            if (std::optional<DialPlace> place = isSame ? placeOf(reading, 0) : std::nullopt)
                return place;
        }
        return std::nullopt;
    }

    /// Puts the fit where the dial last was, if all its discs are still there. Three discs may have moved a little.
    bool keepLastFloor(PolygonFit &fit) const
    {
        if (!m_last)
            return false;
        double farthest = 0;
        for (int node = 0; node < m_nodes; ++node) {
            if (const std::optional<Disc> &disc = fit.discs[node])
                farthest =
                    std::max(farthest, disc->unsquashed((*m_last)(placeOfNode(m_nodes, node))-disc->middle).length());
        }
        if (farthest < 0.2)
            fit.floor = *m_last;
        return farthest < (fit.found() == 3 ? 1 : 0.2);
    }

    /// Whether no number is plainly another, if the clock's node 0 is the reading's node `first`.
    bool allows(const DialReading &reading, int first) const
    {
        for (int node = 0; node < m_nodes; ++node) {
            const NodeReading &own = reading.nodes[(node + first) % m_nodes];
            const int value = m_clock.value(node);
            if (own.chances[DialModel::otherSign] > 0.9F && value <= DialModel::highestValue && !reading.isTurned)
                return false;
            const bool isOther = value > DialModel::highestValue ||
                                 (own.vote.value != value && (own.vote.margin > 0.7 || own.chances[value] < 0.05F));
            if (own.isShown() && isOther)
                return false;
        }
        return true;
    }

    Floor floorFrom(const DialReading &reading, int first) const
    {
        return reading.fit.floor.turned(2 * std::numbers::pi * first / m_nodes);
    }

    /// Whether no node has gone a third of the way to the next since the last look.
    bool isNearLast(const Floor &floor) const
    {
        if (!m_last)
            return false;
        const Floor back = m_last->inverse();
        for (int node = 0; node < m_nodes; ++node) {
            const Point place = placeOfNode(m_nodes, node);
            if ((back(floor(place)) - place).length() > 0.7 * std::sin(std::numbers::pi / m_nodes))
                return false;
        }
        return true;
    }

    /// Which of the reading's nodes is the clock's node 0, if that is sure.
    std::optional<int> firstNodeOf(const DialReading &reading) const
    {
        std::vector<int> allowed;
        for (int first = 0; first < m_nodes; ++first) {
            if (allows(reading, first))
                allowed.push_back(first);
        }
        const auto plain = std::ranges::count_if(
            reading.nodes, [](const NodeReading &node) { return node.presence() > 0.7 && node.vote.margin > 2; });
        const bool hasAllRings = reading.fit.found() >= m_nodes - 1 && 2 * plain >= reading.shown();
        for (const int first : allowed) {
            if (isNearLast(floorFrom(reading, first)) && (hasAllRings || (plain > 0 && 2 * plain >= reading.shown())))
                return first;
        }
        // Fewer numbers would too often fit some turn of another clock.
        if (allowed.empty() || plain < std::min(5, m_nodes - 1))
            return std::nullopt;
        // The turns of a whole clock that repeats itself are all as good, until the first pick.
        if (allowed.size() > 1 && (plain < m_nodes || m_last))
            return std::nullopt;
        return std::ranges::min(allowed, {}, [&](int first) {
            const Floor floor = floorFrom(reading, first);
            return std::abs(bearingOf(floor({0, -1}) - floor({})));
        });
    }

    /// Nothing if a number shows where no disc was found, and too few others say where that is.
    std::optional<DialPlace> placeOf(const DialReading &reading, int first) const
    {
        constexpr int enoughToInfer = 6;
        DialPlace place{floorFrom(reading, first).corners(), {}, reading.fit.floor.discRadius / 2};
        for (int node = 0; node < m_nodes; ++node) {
            const NodeReading &own = reading.nodes[(node + first) % m_nodes];
            if (own.isShown() && !reading.fit.discs[(node + first) % m_nodes] &&
                reading.fit.found() < std::min(enoughToInfer, m_nodes - 1))
                return std::nullopt;
            const bool isLarge = m_clock.value(node) > DialModel::highestValue;
            place.isShown.push_back(own.isShown() || (isLarge && own.chances[DialModel::otherSign] > 0.5F));
        }
        return place;
    }

    const DialModel &m_model;
    const Pyramid &m_pyramid;
    const clocks::Clock &m_clock;
    int m_nodes;
    std::optional<Floor> m_last;
    std::vector<bool> m_wasShown; ///< By node, at the last look.
    bool m_sawTheGamesDial = false;
};

/// The clock at these corners, if the upright numbers at its nodes are its own, and no others lie on its ring.
std::optional<DialPlace> placeOfSpots(const std::vector<Spot> &spots, const clocks::Clock &clock,
                                      const Corners &corners)
{
    const Floor floor = Floor::fromCorners(corners, 0);
    const Floor back = floor.inverse();
    const double radius = std::sqrt(std::abs(areaOf(corners))) / 2;
    DialPlace place{corners, std::vector<bool>(clock.size()), 0};
    int shown = 0;
    for (const Spot &spot : spots) {
        const Point at = back(spot.middle);
        if (spot.certainty < 0.5F || std::abs(at.length() - 1) * radius > 0.5 * spot.height)
            continue;
        const int node = (cvRound(bearingOf(at) * clock.size() / (2 * std::numbers::pi)) + clock.size()) % clock.size();
        if (spot.number != clock.value(node) ||
            (floor(placeOfNode(clock.size(), node)) - spot.middle).length() > 0.5 * spot.height)
            return std::nullopt;
        place.isShown[node] = true;
        place.discRadius += (spot.height / (2 * radius) - place.discRadius) / ++shown;
    }
    return shown >= 2 ? std::optional(place) : std::nullopt;
}

/// Bare upright numbers have no discs to go by. Such a clock is found whole, and then followed while it stays put.
std::optional<DialPlace> locateUpright(const DigitModel &model, const Pyramid &pyramid, const clocks::Clock &clock,
                                       const std::optional<DialPlace> &last)
{
    const NumberReader reader(model, pyramid);
    Team alone(1);
    const std::vector<Spot> spots = reader.findSpots({pyramid.levelWithin(1e6), pyramid.levels() - 1}, {}, alone);
    if (std::optional<DialPlace> place = last ? placeOfSpots(spots, clock, last->corners) : std::nullopt)
        return place;
    for (const Finding &found : findClocks(reader, spots, clock.size())) {
        if (found.doubtfulCells.empty() && std::get<clocks::Clock>(found.puzzle) == clock)
            return placeOfSpots(spots, clock, found.corners);
    }
    return std::nullopt;
}

} // namespace

std::optional<DialPlace> locateDial(const Models &models, const Pixels &picture, const clocks::Clock &clock,
                                    const std::optional<DialPlace> &last)
{
    if (clock.size() < fewestDialNodes || clock.size() > mostNodes)
        return std::nullopt;
    const Pyramid pyramid(picture);
    const std::optional<DialPlace> before = last && areConvex(last->corners) ? last : std::nullopt;
    if (clock.size() <= mostDialNodes) {
        std::optional<Floor> floor;
        if (before) {
            // A place that was made from a Finding has no radius, and the game's is then a fair guess.
            const double usual = 0.7 * std::sin(std::numbers::pi / clock.size());
            floor = Floor::fromCorners(before->corners, before->discRadius > 0 ? 2 * before->discRadius : usual);
        }
        DialLocator locator(models.dial, pyramid, clock, floor && floor->isPlausible() ? floor : std::nullopt,
                            before ? before->isShown : std::vector<bool>());
        if (std::optional<DialPlace> place = locator.run(); place || locator.sawTheGamesDial())
            return place;
    }
    return locateUpright(models.digits, pyramid, clock, before);
}

} // namespace clockslide::picture
