#include "core/picture/jigsaw/scoring.h"

namespace clockslide::picture {
namespace {

/// Scales the rows and columns of the odds until each sums to 1, with a share for meeting nothing.
std::pair<std::vector<float>, std::vector<float>> balance(const CostMatrix &scores)
{
    const std::size_t count = scores.size();
    std::vector<double> odds(count * count);
    for (std::size_t i = 0; i < odds.size(); ++i)
        odds[i] = i / count == i % count ? 0 : std::exp(std::min(scores[i / count][i % count], 30.F));
    std::vector<double> rows(count, 1);
    std::vector<double> columns(count, 1);
    for (int round = 0; round < 40; ++round) {
        std::vector<double> rowSums(count, 1);
        std::vector<double> columnSums(count, 1);
        for (std::size_t row = 0; row < count; ++row) {
            for (std::size_t column = 0; column < count; ++column) {
                rowSums[row] += odds[row * count + column] / columns[column];
                columnSums[column] += odds[row * count + column] / rows[row];
            }
        }
        // Half steps treat both sides of a joint alike.
        for (std::size_t i = 0; i < count; ++i) {
            rows[i] = std::sqrt(rows[i] * rowSums[i]);
            columns[i] = std::sqrt(columns[i] * columnSums[i]);
        }
    }
    std::pair<std::vector<float>, std::vector<float>> potentials;
    for (std::size_t i = 0; i < count; ++i) {
        potentials.first.push_back(static_cast<float>(std::log(rows[i])));
        potentials.second.push_back(static_cast<float>(std::log(columns[i])));
    }
    return potentials;
}

} // namespace

float holeCostOf(sliding::Size size, int hole)
{
    const bool isCorner = size.row(hole) % (size.height - 1) == 0 && size.column(hole) % (size.width - 1) == 0;
    return hole == size.cells() - 1 ? 0.F : hole == 0 ? 2.5F : isCorner ? 3.5F : 6.F;
}

float scoreOf(const Jigsaw &jigsaw, const Arrangement &arrangement)
{
    float score = -jigsaw.blankCosts[arrangement.blank()] - holeCostOf(jigsaw.size, arrangement.hole);
    forEachJoint(jigsaw.size, arrangement, [&](const Joint &joint) { score += joint.scoreIn(jigsaw); });
    return score;
}

bool keepsTo(const Arrangement &arrangement, const Pins &pins)
{
    const auto isKept = [&](const auto &pin) { return arrangement.pieces[pin.second] == pin.first; };
    return (pins.blank < 0 ? !pins.homes.contains(arrangement.blank()) : arrangement.blank() == pins.blank) &&
           std::ranges::all_of(pins.homes, isKept);
}

SidePotentials::SidePotentials(const Jigsaw &jigsaw)
{
    auto &[up, left, right, down] = m_sides;
    std::tie(right, left) = balance(jigsaw.across);
    std::tie(down, up) = balance(jigsaw.down);
}

float SidePotentials::chanceOf(const Jigsaw &jigsaw, const Joint &joint) const
{
    const sliding::Direction side = joint.isAcross ? sliding::Direction::Right : sliding::Direction::Down;
    return std::exp(joint.scoreIn(jigsaw) - of(joint.first, side) - of(joint.second, sliding::opposite(side)));
}

} // namespace clockslide::picture
