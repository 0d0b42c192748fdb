#include "core/sliding/search/heuristic_source.h"

namespace clockslide::sliding {

std::size_t bytesFor(std::span<const TableKey> keys)
{
    // Tables of one shape share a PatternSpace, which is slow to make.
    std::vector<std::shared_ptr<const PatternSpace>> spaces;
    std::size_t bytes = 0;
    for (const TableKey &key : keys) {
        if (const auto *pattern = std::get_if<Pattern>(&key))
            spaces.push_back(PatternSpace::shared(pattern->size, pattern->tiles()));
        bytes += std::visit([]<class Key>(const Key &own) { return Key::Database::bytesFor(own); }, key);
    }
    return bytes;
}

Estimators HeuristicSource::estimatorsFor(Size size)
{
    // Smaller boards are proved at once, and no estimator has seen thinner ones.
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    if (size.cells() < 15 || shorter < 3)
        return {};
    // The lines of a still larger board leave too little for the largest estimator, and go better with the terms of
    // this one.
    constexpr int usual = 8;
    const int side =
        longer > usual && longer <= Estimator::largestSide ? Estimator::largestSide : std::clamp(longer, 5, usual);
    Estimators estimators{estimator(side, Fewest::Moves, Scope::corner())};
    for (const Scope scope : {Scope::inner(), {0, 1}, {0, 2}, {1, 1}, {1, 2}, {2, 2}}) {
        if (auto found = estimator(side, Fewest::Moves, scope))
            estimators.others.emplace(scope, std::move(found));
    }
    return estimators;
}

} // namespace clockslide::sliding
