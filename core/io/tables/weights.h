#pragma once

#include "core/sliding/search/solver.h"

#include <map>

namespace clockslide::io {

/// Gives the solver the weights that are built into the program, and no large tables. Safe to call from several
/// threads.
class Weights : public sliding::HeuristicSource {
public:
    std::shared_ptr<const sliding::Table> find(const sliding::TableKey & /*key*/, Reach /*reach*/) override
    {
        return nullptr;
    }
    void build(const std::vector<sliding::TableKey> & /*keys*/, const std::stop_token & /*stop*/) override {}

    std::shared_ptr<const sliding::Network> network(int blankHome) override;
    std::shared_ptr<const sliding::Estimator> estimator(int side, sliding::Fewest counts,
                                                        sliding::Scope scope) override;

private:
    std::mutex m_weightsMutex;
    std::map<int, std::shared_ptr<const sliding::Network>> m_networks;
    std::map<std::string, std::shared_ptr<const sliding::Estimator>> m_estimators;
};

} // namespace clockslide::io
