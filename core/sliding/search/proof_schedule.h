#pragma once

#include "core/sliding/search/best_so_far.h"
#include "core/sliding/search/ida/prover.h"

namespace clockslide::sliding {

/// The outer loop of IDA*: it brings the lower bound up, a step a pass, and predicts what further passes will cost.
/// The BestSoFar must outlive it, and must hold a solution before the first pass.
class ProofSchedule {
public:
    /// Starts without tables.
    ProofSchedule(BestSoFar &best, int threads);

    /// Replaces the provers. Early passes show which is cheaper.
    void use(std::unique_ptr<Prover> forward, std::unique_ptr<Prover> backward = {});

    /// Finds a solution as short as the lower bound, or raises the bound, unless the budget runs out first
    /// or the pass takes many times its estimate, which is then raised.
    void runPass(const Budget &budget);

    /// The last pass proves all that those before it would. But only they leave a bound if the proof is stopped, so
    /// they are skipped only if the end is this near. Once called, it must be called again whenever the solution
    /// improves.
    void skipToLastPassWithin(double seconds);

    /// Samples the last pass from both ends, once that is worth while. Early passes often mistake which end is cheaper,
    /// and foretell the time left only roughly. The best solution should be the shortest, or nearly so. False if it did
    /// nothing.
    bool surveyLastPass(const Budget &budget);

    double secondsForNextPass() const;

    /// For all passes up to the best solution's length.
    double secondsToFinish() const;

private:
    struct Survey {
        int limit;
        double nodes; ///< Or 0 for no idea.
    };

    Prover::Pass runPass(Way way, const Budget &budget);

    void catchUpWithBound();
    void growTowardSurvey();
    double secondsFrom(double thisPass) const;

    BestSoFar &m_best;
    int m_threads;
    std::array<std::unique_ptr<Prover>, 2> m_provers;
    std::optional<int> m_way; ///< The cheaper one, once it is known.
    std::optional<Survey> m_survey;
    int m_limit = 0; ///< Of the next pass.
    double m_lastNodes = 0;
    double m_growth = 0;
    double m_nodesPerSecond = 0;
};

} // namespace clockslide::sliding
