#pragma once

#include "core/picture/dial/hue_vote.h"
#include "core/picture/dial/polygon_fit.h"

namespace clockslide::picture {

/// What stands at one node.
struct NodeReading {
    std::array<float, DialModel::content.count> chances{};
    Vote vote;

    /// The chance that it is one of the game's numbers.
    double presence() const;
    bool isShown() const { return presence() > 0.5; }
    bool isCleared() const { return chances[DialModel::bareFloor] + chances[DialModel::emptyRing] > 0.5F; }
};

struct DialReading {
    PolygonFit fit;
    std::vector<NodeReading> nodes;
    bool isTurned = true; ///< The digits' tops point outward as in the game, and else up.
    bool hasGameHues = false;

    int shown() const { return static_cast<int>(std::ranges::count_if(nodes, &NodeReading::isShown)); }
};

/// Straightens the disc at each node, and lets its digit and its hue vote.
DialReading readDiscs(const DialModel &model, const Pyramid &pyramid, const PolygonFit &fit);

/// How many of the places halfway between two nodes show a number or an empty ring.
int discsBetween(const DialModel &model, const Pyramid &pyramid, const PolygonFit &fit);

} // namespace clockslide::picture
