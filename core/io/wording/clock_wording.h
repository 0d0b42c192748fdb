#pragma once

#include "core/clock/dealing.h"
#include "core/clock/reasons.h"

#include <QString>

namespace clockslide::io {

/// Puts a clock's moves and reasons into words.
class ClockWording {
public:
    /// With a `base`, nodes go by their places counted from it; without, by the hours of a clock face.
    explicit ClockWording(clocks::Clock clock, std::optional<int> base = std::nullopt)
        : m_clock(std::move(clock)), m_base(base)
    {
    }

    /// "5 o’clock", or "place 5".
    QString place(int node) const;

    /// "the 1 at 5 o’clock".
    QString name(int node) const;
    QString names(const std::vector<int> &nodes) const;

    /// "Clockwise to the 4", for the move `order[index]`.
    QString step(std::span<const int> order, int index) const;

    /// "Start on the 5 at 9 o’clock", and "It is 3 places anticlockwise from the top, between the 2 and the 4."
    QString start(int node) const;
    QString wayTo(int node) const;

    /// Why the move to `node` is the one to make.
    QString reason(const clocks::Reason &reason, int node) const;

    /// Why a position cannot be won.
    QString obstacle(const clocks::Obstacle &obstacle) const;

    /// Why the move to `node` was the one that lost. The obstacle is the one just after it, unless it `isOfNow`.
    QString blame(int node, const clocks::Obstacle &obstacle, bool isOfNow = false) const;

    /// Empty unless some value is above half the size.
    QString oversizeWarning() const;

private:
    QString obstacleClause(const clocks::Obstacle &obstacle) const;

    clocks::Clock m_clock;
    std::optional<int> m_base;
};

QString difficultyName(clocks::Difficulty difficulty);

/// Empty unless the deal falls short of what was asked.
QString dealNotice(const clocks::Deal &deal, clocks::Difficulty asked);

} // namespace clockslide::io
