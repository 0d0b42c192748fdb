#include "core/picture/dial/disc_reader.h"

#include "core/picture/base/homography.h"
#include "core/picture/dial/disc_hue.h"
#include "core/picture/dial/disc_patch.h"

#include <numeric>
#include <utility>

namespace clockslide::picture {
namespace {

/// `up` is the way of the digit's top on the floor, and `shift` is in the picture.
cv::Mat patchAt(const Pyramid &pyramid, const Floor &floor, Point place, Point up, Point shift = {})
{
    const double reach = patchReach * floor.discRadius;
    Corners corners = cornersOf({-reach, -reach}, {reach, reach});
    for (Point &corner : corners)
        corner = floor(place + Point{-up.y, up.x} * corner.x - up * corner.y) + shift;
    return cutDisc(pyramid, corners);
}

NodeReading readPatch(const DialModel &model, const cv::Mat &patch)
{
    Activations activations;
    NodeReading reading;
    softmax(model.reader.run(discInput(patch), activations), DialModel::content, reading.chances);
    return reading;
}

/// One look at each node, with the digits' tops outward or up.
class Look {
public:
    Look(const DialModel &model, const Pyramid &pyramid, const PolygonFit &fit, bool isTurned, double scale)
    {
        const Point above = fit.floor.inverse()(fit.floor({}) - Point{0, 1});
        const Floor scaled{fit.floor.toPicture, fit.floor.discRadius * scale};
        for (int node = 0; node < fit.nodes(); ++node) {
            const Point place = placeOfNode(fit.nodes(), node);
            // A lens bends the ring a little, and a cover misleads the detector, so the truth lies between.
            const std::optional<Disc> &disc = fit.discs[node];
            const Point shift = disc ? (disc->middle - fit.floor(place)) * 0.5 : Point();
            const Point up = isTurned ? place : above * (1 / std::max(above.length(), 1e-12));
            patches.push_back(patchAt(pyramid, scaled, place, up, shift));
            nodes.push_back(readPatch(model, patches.back()));
            const std::span digits = std::span(nodes.back().chances).subspan(1, DialModel::highestValue);
            plainness += std::ranges::max(digits);
        }
    }

    std::vector<cv::Mat> patches;
    std::vector<NodeReading> nodes;
    double plainness = 0;
};

/// The network sees each patch at full contrast, so it may read the ornaments of a disc that has gone out.
void clearDimDiscs(std::vector<NodeReading> &nodes, std::span<const cv::Mat> patches)
{
    constexpr double leastShare = 0.42; // More notices a brighter cleared disc, and doubts a far or shaded one.
    std::vector<double> glows;
    std::vector<double> ofShown;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        glows.push_back(glowOf(patches[node]));
        if (nodes[node].isShown())
            ofShown.push_back(glows.back());
    }
    std::ranges::sort(ofShown);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (!nodes[node].isShown() || glows[node] >= leastShare * ofShown[ofShown.size() * 2 / 3])
            continue;
        // A little of the reading is kept, as the best guess at a value.
        for (float &chance : nodes[node].chances)
            chance *= 0.25F;
        nodes[node].chances[DialModel::emptyRing] += 0.75F;
    }
}

} // namespace

double NodeReading::presence() const
{
    return std::accumulate(&chances[1], &chances[1] + DialModel::highestValue, 0.0) + chances[DialModel::askew];
}

DialReading readDiscs(const DialModel &model, const Pyramid &pyramid, const PolygonFit &fit)
{
    const Look turned(model, pyramid, fit, true, 1);
    const Look upright(model, pyramid, fit, false, 1);
    const bool isTurned = turned.plainness > upright.plainness;
    const Look &first = isTurned ? turned : upright;
    const Look nearer(model, pyramid, fit, isTurned, 0.92);
    const Look wider(model, pyramid, fit, isTurned, 1.08);
    DialReading reading{fit, first.nodes, isTurned};
    for (int node = 0; node < fit.nodes(); ++node) {
        NodeReading &own = reading.nodes[node];
        for (std::size_t i = 0; i < own.chances.size(); ++i)
            own.chances[i] = (own.chances[i] + nearer.nodes[node].chances[i] + wider.nodes[node].chances[i]) / 3;
    }
    clearDimDiscs(reading.nodes, first.patches);
    const std::vector<std::optional<double>> hues = huesOf(first.patches);
    std::vector<Ballot> ballots(fit.nodes());
    for (int node = 0; node < fit.nodes(); ++node) {
        const NodeReading &own = reading.nodes[node];
        // Whatever else may stand there could hide any value.
        for (int value = 1; value <= DialModel::highestValue; ++value)
            ballots[node].chances[value - 1] =
                own.chances[value] + (1 - own.presence() + own.chances[DialModel::askew]) / 30;
        if (own.presence() + own.chances[DialModel::otherSign] > 0.5)
            ballots[node].hue = hues[node];
    }
    const Tally tally = voteOnValues(ballots);
    reading.hasGameHues = tally.hasGameHues;
    for (int node = 0; node < fit.nodes(); ++node) {
        NodeReading &own = reading.nodes[node];
        own.vote = tally.votes[node];
        // The game has no other numbers, so on its dial one that looks so is an odd form of one of its own.
        if (tally.hasGameHues)
            own.chances[DialModel::askew] += std::exchange(own.chances[DialModel::otherSign], 0.F);
    }
    return reading;
}

int discsBetween(const DialModel &model, const Pyramid &pyramid, const PolygonFit &fit)
{
    int count = 0;
    for (int node = 0; node < fit.nodes(); ++node) {
        const Point place = placeOfNode(fit.nodes(), node + 0.5);
        const NodeReading reading = readPatch(model, patchAt(pyramid, fit.floor, place, place));
        count += reading.presence() + reading.chances[DialModel::emptyRing] > 0.7 ? 1 : 0;
    }
    return count;
}

} // namespace clockslide::picture
