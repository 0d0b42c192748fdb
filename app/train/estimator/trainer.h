#pragma once

#include "app/train/estimator/model.h"
#include "app/train/replay.h"

#include <iosfwd>

namespace clockslide::train {

/// How one Estimator is trained.
struct Recipe {
    int side;
    sliding::Fewest fewest;
    int rounds;
    Lookahead lookahead;
    float rate; ///< At first. It falls to nothing.
    sliding::Scope scope = sliding::Scope::corner();
    std::size_t labelsPerJob = 1024; ///< A round has 16 jobs.
};

/// Trains an Estimator a round at a time. The result depends on the recipe alone: not on the team's size, nor on where
/// the work was stopped and taken up again.
class EstimatorTrainer {
public:
    explicit EstimatorTrainer(const Recipe &recipe);

    /// Starts from these weights, and not from a guess. Call it before the first round.
    void adopt(const sliding::Estimator &estimator) { m_model.adopt(estimator); }

    int round() const { return m_replay.round; }
    bool isOver() const { return round() >= m_recipe.rounds; }

    /// Returns the mean squared error.
    float runRound(Team &team);

    sliding::Estimator estimator() { return m_model.quantised(); }

    /// A checkpoint is for the machine that wrote it. load() changes nothing unless it is whole and fits the recipe.
    void save(std::ostream &stream);
    bool load(std::istream &stream);

private:
    Recipe m_recipe;
    Random m_firstRandom{1};
    EstimatorModel m_model;
    Replay<Example> m_replay;
};

} // namespace clockslide::train
