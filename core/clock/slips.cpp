#include "core/clock/slips.h"

#include "core/clock/solver.h"

#include <algorithm>
#include <map>
#include <utility>

namespace clockslide::clocks {
namespace {

/// A rough order, from how a finger slips and how the digits look from a sofa. Lower is likelier.
int unlikelihoodOf(int typed, int meant)
{
    const auto [low, high] = std::minmax(typed, meant);
    const bool lookAlike = (low == 5 && high == 6) || (low == 3 && high == 5) || (low == 2 && high == 3);
    const bool areNeighbours = high - low == 1 || high - low == 3; // On the row of digits, or on the pad.
    return 4 - (lookAlike ? 1 : 0) - (areNeighbours ? 2 : 0);
}

} // namespace

std::vector<Slip> likelySlips(const Clock &typed, std::size_t count, const Budget &budget)
{
    constexpr int ofCounting = 3;
    std::multimap<int, Slip> slips;
    const auto consider = [&](int unlikelihood, Slip::Kind kind, int node, const std::vector<int> &values) {
        const Clock meant(values);
        // The game deals no value above half the size.
        slips.emplace(unlikelihood + (meant.hasOversizedValue() ? 10 : 0), Slip{kind, node, meant});
    };
    for (int node = 0; node < typed.size(); ++node) {
        for (int value = 1; value <= typed.size() / 2; ++value) {
            std::vector<int> values = typed.values();
            if (std::exchange(values[node], value) != value)
                consider(unlikelihoodOf(typed.value(node), value), Slip::Kind::WrongValue, node, values);
        }
        if (node > 0 && typed.value(node - 1) == typed.value(node))
            continue;
        std::vector<int> values = typed.values();
        values.insert(values.begin() + node, typed.value(node));
        consider(ofCounting + 1, Slip::Kind::TypedOnce, node, values);
        values.erase(values.begin() + node, values.begin() + node + 2);
        if (node + 1 < typed.size() && typed.value(node + 1) == typed.value(node))
            consider(ofCounting, Slip::Kind::TypedTwice, node, values);
    }
    std::vector<Slip> found;
    for (const auto &[unlikelihood, slip] : slips) {
        if (found.size() < count && solve(Position(slip.meant), budget).status == Solution::Status::Solved)
            found.push_back(slip);
    }
    return found;
}

} // namespace clockslide::clocks
