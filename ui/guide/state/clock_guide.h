#pragma once

#include "ui/clock/state/typed_clock.h"
#include "ui/game/guide.h"

namespace clockslide::ui {

/// Guides along a typed clock's route, a pick at a time. The game's clocks are timed, so there is no lead-in.
class ClockGuide : public Guide {
public:
    explicit ClockGuide(TypedClock &clock) : Guide(clock, 0), m_clock(clock) {}

private:
    std::vector<Step> steps(int way) const override
    {
        std::vector<Step> those;
        for (const int node : m_clock.route()) {
            if (m_clock.position().isCleared(node) == (way < 0))
                those.push_back({node});
        }
        return those;
    }

    int paceMs(Step /*step*/) const override { return m_clock.playbackInterval(); }

    const TypedClock &m_clock;
};

} // namespace clockslide::ui
