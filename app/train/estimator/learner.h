#pragma once

#include "app/train/estimator/examples.h"
#include "app/train/estimator/guess.h"
#include "app/train/fitter.h"

namespace clockslide::train {

/// An Estimator as a Fitter sees it. Its pairs of tiles are marks, and its conflicts a measure.
class Learner {
public:
    Learner(int side, sliding::Scope scope, Guess guess, Random &random);
    Learner(const Learner &) = delete;
    Learner &operator=(const Learner &) = delete;

    /// Goes on from these weights, which must be for the same side.
    void adopt(const sliding::Estimator &estimator);

    /// One step on a batch. Returns the mean squared error before it.
    float learn(std::span<const Example> batch, float rate);

    sliding::Estimator quantised() const;
    Fitter::State &state() { return m_fitter.state(); }

private:
    void describe(const Example &example, Lesson &lesson) const;

    sliding::Estimator m_shape;
    sliding::Geometry m_geometry;
    Fitter m_fitter;
    std::vector<Lesson> m_lessons;
};

/// Gives an estimator of Scope::Corner a first guess for the tile that it lacks, from the three tiles round that one.
sliding::Estimator withLastTile(sliding::Estimator estimator);

} // namespace clockslide::train
