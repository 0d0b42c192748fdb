#pragma once

#include "app/train/fitter.h"
#include "app/train/network/labeller.h"

#include <memory>

namespace clockslide::train {

/// A Network as a Fitter sees it. Its measures are what the tables' two sums add to the Manhattan distance.
class NetworkModel {
public:
    explicit NetworkModel(Random &random);

    /// Goes on with the same weights for another home of the blank, which learns far sooner than a fresh start.
    void setBlankHome(int blankHome) { m_blankHome = blankHome; }

    /// One step on a batch. Returns the mean squared error before it.
    float learn(std::span<const Sample> batch, float rate);

    std::unique_ptr<sliding::Network> quantised() const;

private:
    int m_blankHome = 0;
    Fitter m_fitter;
};

} // namespace clockslide::train
