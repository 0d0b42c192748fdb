#include "core/picture/jigsaw/trial.h"

#include "core/picture/jigsaw/assembly.h"
#include "core/picture/jigsaw/scoring.h"

#include <numeric>

namespace clockslide::picture {
namespace {

/// How many of the joints tie an outer row or column to the rest, for each of its pieces; the least of the four. A line
/// of the ground beside a board joins only itself.
double attachmentOf(sliding::Size size, const std::vector<Joint> &joints)
{
    double least = 1;
    for (const sliding::Direction side : sliding::allDirections) {
        const auto isOuter = [&](int piece) { return size.neighbour(piece, side) < 0; };
        const auto ties = std::ranges::count_if(
            joints, [&](const Joint &joint) { return isOuter(joint.first) != isOuter(joint.second); });
        const bool isRow = side == sliding::Direction::Up || side == sliding::Direction::Down;
        least = std::min(least, static_cast<double>(ties) / (isRow ? size.width : size.height));
    }
    return least;
}

} // namespace

Trial::Trial(Jigsaw weighed, const FittedGrid &place) : jigsaw(std::move(weighed)), grid(place)
{
    const sliding::Size size = jigsaw.size;
    const Arrangement best = roughArrangement(jigsaw);
    const SidePotentials potentials(jigsaw);
    std::vector<Joint> plainJoints;
    double gain = 0;
    int joints = 0;
    forEachJoint(size, best, [&](const Joint &joint) {
        const auto side = joint.isAcross ? sliding::Direction::Right : sliding::Direction::Down;
        const bool isNew = size.neighbour(joint.first, side) != joint.second;
        const float score = std::clamp(joint.scoreIn(jigsaw), -5.F, 6.F);
        merit += isNew || score < 0 ? score : 0.3 * score;
        gain += joint.scoreIn(jigsaw);
        fit += score;
        if (potentials.chanceOf(jigsaw, joint) > 0.5F && score > 3)
            plainJoints.push_back(joint);
        ++joints;
    });
    Arrangement shown{std::vector<int>(size.cells()), best.blank()};
    std::iota(shown.pieces.begin(), shown.pieces.end(), 0);
    forEachJoint(size, shown, [&](const Joint &joint) { gain -= joint.scoreIn(jigsaw); });
    jigsaw.isShuffled = gain > 10;
    fit /= joints;
    plain = static_cast<double>(plainJoints.size()) / joints;
    disorder = gain / joints;
    blankCost = jigsaw.blankCosts[best.blank()];
    const bool isAttached = fit > 3 && attachmentOf(size, plainJoints) > 0.55;
    wholeness = std::max(grid.weakest, isAttached ? 0.4 : -9.0);
    merit -= blankCost + holeCostOf(size, best.hole) + 60 * std::max(0.4 - wholeness, 0.0);
}

/// Pictures that have nothing to do with each other can be sorted too, but join badly. The less plain the joints are,
/// the more it must look like a game: well shuffled, with clear seams and a plain blank.
bool Trial::isBoard() const
{
    constexpr double leastFit = -0.5; // Flat art across wide gaps joins at about 0, and thumbnails below -1.5.
    const int signs = (disorder > 2.5 ? 1 : 0) + (blankCost < 7.5 ? 1 : 0) + (grid.contrast > 1.5 ? 1 : 0);
    const bool joinsPlainly = wholeness > 0.15 && fit > 0.8 && plain > 0.2;
    const bool joins = grid.weakest > 0.4 && grid.faintest > 0.55 && fit > leastFit;
    return jigsaw.isShuffled && !jigsaw.bearsSigns && ((joinsPlainly && signs >= 2) || (joins && signs == 3));
}

bool Trial::overlaps(const Trial &other) const
{
    return (grid.box & other.grid.box).area() > 0.5 * std::min(grid.box.area(), other.grid.box.area());
}

bool Trial::explainsAway(const Trial &other) const
{
    const double cells = grid.box.area() / grid.size.cells() / (other.grid.box.area() / other.grid.size.cells());
    const bool isOtherPitch = std::abs(cells - 1) > 0.04 && other.plain < 0.75;
    return !jigsaw.isShuffled && overlaps(other) && (isOtherPitch || grid.size.cells() > other.grid.size.cells()) &&
           grid.weakest > 0.5 && grid.contrast > 0.9 * other.grid.contrast && fit > 0.5 * other.fit;
}

} // namespace clockslide::picture
