#pragma once

#include "core/support/budget.h"

#include <cstddef>
#include <cstdint>

namespace clockslide::sliding {

/// Chooses a beam's width layer by layer, so that a pass takes the time it was given on whatever machine.
class Pacer {
public:
    /// Estimates are good near the goal, and near the start few positions compete. A beam can be narrow at both ends.
    struct Taper {
        double fullWidthAbove; ///< Moves from the goal.
        double halvingMoves;
        int fullWidthAfter = 0; ///< Moves from the start.
    };

    /// What one pass may spend.
    struct Allowance {
        std::size_t width = 0;       ///< A fixed width, or 0 to fill `seconds`.
        double seconds = 0;          ///< For a paced pass.
        double nodesPerSecond = 1e6; ///< A first guess.
        int ceiling = 0;             ///< Longer solutions are of no use.
        std::size_t memory = std::size_t{128} << 20U;
    };

    Pacer(const Allowance &allowance, Budget budget);

    const Budget &budget() const { return m_budget; }
    int movesLeft(int movesMade) const { return m_allowance.ceiling - movesMade; }

    /// The width for the next layer, or for the one so many `ahead` of it.
    std::size_t width(int movesMade, Taper taper, std::size_t bytesPerWidth, int ahead = 0);

    /// Tells of nodes just expanded.
    void count(std::uint64_t nodes) { m_nodes += nodes; }

    std::uint64_t nodes() const { return m_nodes; }
    double nodesPerSecond() const { return m_rate; }

    /// Whether memory held the width down, so that more time would not help.
    bool wasCapped() const { return m_wasCapped; }

private:
    Allowance m_allowance;
    Budget m_budget;
    double m_start;
    double m_rate;
    double m_measuredAt;
    std::uint64_t m_measuredNodes = 0;
    std::uint64_t m_nodes = 0;
    bool m_wasCapped = false;
};

} // namespace clockslide::sliding
