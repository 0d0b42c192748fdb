#pragma once

#include "core/sliding/search/solver.h"

#include <map>

namespace clockslide::io {

/// Gives the solver the weights that are built into the program, and no tables. Safe to call from several threads.
class Weights : public sliding::HeuristicSource {
public:
    using Table = std::shared_ptr<const sliding::PatternDatabase>;

    Table tableAtHand(const sliding::Pattern & /*pattern*/) override { return nullptr; }
    Table table(const sliding::Pattern & /*pattern*/, const std::stop_token & /*stop*/) override { return nullptr; }

    std::shared_ptr<const sliding::Network> network(int blankHome) override;
    std::shared_ptr<const sliding::Estimator> estimator(int side, sliding::Fewest counts,
                                                        sliding::Scope scope) override;

private:
    std::mutex m_weightsMutex;
    std::map<int, std::shared_ptr<const sliding::Network>> m_networks;
    std::map<std::string, std::shared_ptr<const sliding::Estimator>> m_estimators;
};

} // namespace clockslide::io
