#pragma once

#include "app/train/network/model.h"

namespace clockslide::train {

/// How one network is trained.
struct Course {
    int blankHome;
    int rounds;
    Lookahead lookahead;
    float rate;
    std::size_t passes; ///< How often a label is learned from, on average.
};

/// Trains `model` for the course's home of the blank. The result depends on the seed alone, not on the team's size.
/// `report` gets each round's number and mean squared error.
void runCourse(NetworkModel &model, const Course &course, const sliding::Tables &tables, std::uint64_t seed, Team &team,
               const std::function<void(int, float)> &report);

} // namespace clockslide::train
