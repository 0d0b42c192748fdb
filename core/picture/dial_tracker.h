#pragma once

#include "core/picture/reader.h"

namespace clockslide::picture {

/// Where a known clock lies in a picture.
struct DialPlace {
    Corners corners = {}; ///< As a Finding's, but in the clock's own numbering however the camera has turned.
    std::vector<bool>
        isShown;           ///< By node: its number can be seen, so it is not cleared. It may be only covered if not.
    double discRadius = 0; ///< As a share of the unit square's side, in the dial's plane.
};

/// Finds a known clock, whole or half-played, and gives nothing unless it is sure. Where it was `last` makes that
/// quick, tells turns apart that look alike, and stands in for the numbers when fewer than five are left.
std::optional<DialPlace> locateDial(const Models &models, const Pixels &picture, const clocks::Clock &clock,
                                    const std::optional<DialPlace> &last);

} // namespace clockslide::picture
