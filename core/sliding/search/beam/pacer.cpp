#include "core/sliding/search/beam/pacer.h"

#include <cmath>
#include <numbers>

namespace clockslide::sliding {

namespace {

constexpr double leastShare = 0.01; // Of the full width, kept to the end, where a wrong estimate is cheap to insure.

double shareNearGoal(Pacer::Taper taper, double movesLeft)
{
    return std::exp2(std::min(0.0, movesLeft - taper.fullWidthAbove) / taper.halvingMoves);
}

double shareNearStart(Pacer::Taper taper, int movesMade)
{
    constexpr double doublingMoves = 4.4; // It follows the rank of the best way's positions on random 5x5 boards.
    return std::exp2(std::min(0, std::max(movesMade, 0) - taper.fullWidthAfter) / doublingMoves);
}

/// The work that is left, in layers of the full width.
double fullLayersLeft(Pacer::Taper taper, int movesMade, double movesLeft)
{
    double layers = std::max(0.0, movesLeft - taper.fullWidthAbove) + leastShare * movesLeft +
                    shareNearGoal(taper, movesLeft) * taper.halvingMoves / std::numbers::ln2;
    for (int ahead = 1; movesMade + ahead < taper.fullWidthAfter && ahead < movesLeft; ++ahead)
        layers -= shareNearGoal(taper, movesLeft - ahead) * (1 - shareNearStart(taper, movesMade + ahead));
    return layers;
}

} // namespace

Pacer::Pacer(const Allowance &allowance, Budget budget)
    : m_allowance(allowance), m_budget(std::move(budget)), m_start(now()), m_rate(allowance.nodesPerSecond),
      m_measuredAt(m_start)
{
}

std::size_t Pacer::width(int movesMade, Taper taper, std::size_t bytesPerWidth, int ahead)
{
    constexpr double narrowest = 24;       // A narrower beam may wander and lose the whole pass. This one costs little.
    constexpr double newRateWeight = 0.4;  // More would follow a busy machine sooner, and make the width jump.
    constexpr double measuresPerPass = 64; // With more, each would be too short to be exact.
    const double time = now();
    if (time - m_measuredAt > std::max(m_allowance.seconds / measuresPerPass, 2e-4) && m_nodes > m_measuredNodes) {
        m_rate += newRateWeight * (static_cast<double>(m_nodes - m_measuredNodes) / (time - m_measuredAt) - m_rate);
        m_measuredAt = time;
        m_measuredNodes = m_nodes;
    }
    if (m_allowance.width != 0)
        return m_allowance.width;

    const double left = movesLeft(movesMade);
    const double share = shareNearGoal(taper, left - ahead) * shareNearStart(taper, movesMade + ahead);
    const double fullWidth = m_rate * (m_start + m_allowance.seconds - time) / fullLayersLeft(taper, movesMade, left);
    const double widest = static_cast<double>(m_allowance.memory) / static_cast<double>(bytesPerWidth);
    m_wasCapped |= left >= taper.fullWidthAbove && fullWidth > widest;
    return static_cast<std::size_t>(std::max(narrowest, std::min(fullWidth, widest) * (share + leastShare)));
}

} // namespace clockslide::sliding
