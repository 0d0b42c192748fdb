#pragma once

#include "core/sliding/search/beam/scores.h"

namespace clockslide::sliding {

/// Remembers the best position that a beam has met, and so tells when it has stalled.
class Progress {
public:
    /// Each move must lower the score by `toll`, or a beam would wander far for small gains and never count as stalled.
    explicit Progress(std::int64_t toll) : m_toll(toll) {}

    /// Returns the moves since the beam last gained.
    template <class AnyBeam>
    int note(const AnyBeam &beam)
    {
        if (beam.reachedGoal() || std::int64_t{m_best.score} - beam.bestScore() > m_toll * (beam.depth() - m_depth)) {
            m_best = {beam.bestScore(), beam.best()};
            m_depth = beam.depth();
        }
        return beam.depth() - m_depth;
    }

    std::size_t index() const { return m_best.index; }
    int depth() const { return m_depth; }

private:
    std::int64_t m_toll;
    Best m_best;
    int m_depth = 0;
};

} // namespace clockslide::sliding
