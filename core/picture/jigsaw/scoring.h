#pragma once

#include "core/picture/jigsaw/jigsaw.h"

namespace clockslide::picture {

/// Two pieces that meet in an arrangement, neither of them the blank.
struct Joint {
    int first; ///< The piece on the left, or above.
    int second;
    bool isAcross;

    float scoreIn(const Jigsaw &jigsaw) const { return (isAcross ? jigsaw.across : jigsaw.down)[first][second]; }
};

template <class Visit>
void forEachJoint(sliding::Size size, const Arrangement &arrangement, const Visit &visit)
{
    for (int row = 0, home = 0; row < size.height; ++row) {
        for (int column = 0; column < size.width; ++column, ++home) {
            if (home == arrangement.hole)
                continue;
            if (column + 1 < size.width && home + 1 != arrangement.hole)
                visit(Joint{arrangement.pieces[home], arrangement.pieces[home + 1], true});
            if (row + 1 < size.height && home + size.width != arrangement.hole)
                visit(Joint{arrangement.pieces[home], arrangement.pieces[home + size.width], false});
        }
    }
}

/// The prior: nearly every game leaves out the last piece, and most others another corner.
float holeCostOf(sliding::Size size, int hole);

/// The log odds of an arrangement: its joints, less the costs of its blank and its hole.
float scoreOf(const Jigsaw &jigsaw, const Arrangement &arrangement);

bool keepsTo(const Arrangement &arrangement, const Pins &pins);

/// What each side of each piece can expect to score, given that each side meets at most one other. They are the dual
/// potentials of Sinkhorn's balancing.
class SidePotentials {
public:
    explicit SidePotentials(const Jigsaw &jigsaw);

    float of(int piece, sliding::Direction side) const { return m_sides[static_cast<int>(side)][piece]; }

    /// The chance that a joint is right, judged by its two sides' other choices alone.
    float chanceOf(const Jigsaw &jigsaw, const Joint &joint) const;

private:
    std::array<std::vector<float>, 4> m_sides;
};

} // namespace clockslide::picture
