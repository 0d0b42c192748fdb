#include "core/clock/mistakes.h"

#include "core/clock/solver.h"

namespace clockslide::clocks {

std::optional<Position> beforeLosingPick(const Position &position)
{
    const int kept = lastWinnableStep(position);
    if (kept < 0 || kept == std::ssize(position.picks()))
        return std::nullopt;
    Position before(position.clock());
    for (const int node : std::span(position.picks()).first(kept))
        before.play(node);
    return before;
}

Position disguised(const Position &position, Random &random)
{
    const int size = position.clock().size();
    const int turn = size > 1 ? 1 + random.below(size - 1) : 0;
    const bool isMirrored = random.below(2) == 0;
    const auto placeOf = [&](int node) { return (turn + (isMirrored ? size - node : node)) % size; };
    std::vector<int> values(size);
    for (int node = 0; node < size; ++node)
        values[placeOf(node)] = position.clock().value(node);
    Position changed{Clock(values)};
    for (const int node : position.picks())
        changed.play(placeOf(node));
    return changed;
}

} // namespace clockslide::clocks
