#pragma once

#include "app/train/estimator/guess.h"
#include "app/train/estimator/labeller.h"
#include "app/train/fitter.h"

namespace clockslide::train {

/// An Estimator as a Fitter sees it. Its pairs of tiles are indicators, and its conflicts a measure.
class EstimatorModel {
public:
    EstimatorModel(int side, sliding::Scope scope, Guess guess, Random &random);
    EstimatorModel(const EstimatorModel &) = delete;
    EstimatorModel &operator=(const EstimatorModel &) = delete;

    /// Goes on from these weights, which must be for the same side.
    void adopt(const sliding::Estimator &estimator);

    /// One step on a batch. Returns the mean squared error before it.
    float learn(std::span<const Example> batch, float rate);

    sliding::Estimator quantised() const;
    Fitter::State &state() { return m_fitter.state(); }

private:
    void describe(const Example &example, TrainingRow &row) const;

    sliding::Estimator m_shape;
    sliding::Geometry m_geometry;
    Fitter m_fitter;
};

/// Gives an estimator of Scope::corner() a first guess for the tile that it lacks, from the three tiles round that one.
sliding::Estimator withLastTile(sliding::Estimator estimator);

/// A first guess for another side, whose last cell is the same. New rows and columns copy the old outer ones.
sliding::Estimator resized(const sliding::Estimator &estimator, int side);

} // namespace clockslide::train
