#include "core/clock/dealing.h"

#include "core/clock/argument.h"
#include "core/clock/reasons.h"
#include "core/clock/solver.h"

#include <cassert>
#include <numeric>

namespace clockslide::clocks {
namespace {

/// Nothing for a clock that opens with an easy trick and is harder later, which is like none of the grades.
std::optional<Difficulty> gradeOf(const Clock &clock)
{
    const Rule whole = hardestRuleNeeded(clock);
    if (whole <= Rule::NoLoop)
        return Difficulty::Easy;
    const Rule start = argueNextMove(Position(clock)).hardestRule();
    if (start == Rule::WhatIf)
        return Difficulty::Hard;
    return start >= Rule::Pair && start <= Rule::Group && whole <= Rule::Group ? std::optional(Difficulty::Medium)
                                                                               : std::nullopt;
}

/// Where every clock has several solutions, fewer of them make a harder one.
Clock byNumberOfSolutions(int size, Difficulty difficulty, Random &random)
{
    constexpr int hand = 9; // More would set the grades farther apart, and repeat clocks more often.
    std::vector<std::pair<std::uint64_t, Clock>> clocks;
    for (int i = 0; i < hand; ++i) {
        const Clock clock = plantedClock(size, random);
        clocks.emplace_back(countSolutions(Position(clock)).solutions, clock);
    }
    std::ranges::stable_sort(clocks, std::greater<>(), &decltype(clocks)::value_type::first);
    return clocks[static_cast<int>(difficulty) * (hand - 1) / 2].second;
}

} // namespace

bool hasNodeWithNoWayIn(const Clock &clock)
{
    std::vector<bool> hasWayIn(clock.size());
    for (int node = 0; node < clock.size(); ++node)
        hasWayIn[clock.target(node, Hand::Anticlockwise)] = hasWayIn[clock.target(node, Hand::Clockwise)] = true;
    return std::ranges::count(hasWayIn, false) > 0;
}

bool hasOneSolution(const Clock &clock)
{
    int seen = 0;
    return listSolutions(Position(clock), [&](const Order &) { return ++seen < 2; }).solutions == 1;
}

Clock plantedClock(int size, Random &random)
{
    assert(size >= 2);
    Order order(size);
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    std::vector<int> values(size);
    for (int i = 0; i + 1 < size; ++i) {
        const int gap = std::abs(order[i + 1] - order[i]);
        values[order[i]] = std::min(gap, size - gap);
    }
    values[order.back()] = 1 + random.below(size / 2);
    return Clock(values);
}

Deal deal(int size, Difficulty difficulty, Random &random)
{
    const bool needsHardStart = difficulty != Difficulty::Easy;
    const int attempts = needsHardStart ? 200'000 : 20'000; // Most of the more are passed over at once.
    if (size == 5 || size == 7)
        return {byNumberOfSolutions(size, difficulty, random), difficulty, false};
    const auto gap = [&](Difficulty grade) { return std::abs(static_cast<int>(grade) - static_cast<int>(difficulty)); };
    Deal nearest{plantedClock(size, random), difficulty, false};
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const Clock clock = plantedClock(size, random);
        if ((needsHardStart && nearest.hasOneSolution && hasNodeWithNoWayIn(clock)) || !hasOneSolution(clock))
            continue;
        const std::optional<Difficulty> grade = gradeOf(clock);
        if (grade && (!nearest.hasOneSolution || gap(*grade) < gap(nearest.difficulty)))
            nearest = {clock, *grade, true};
        if (grade == difficulty)
            break;
    }
    return nearest;
}

} // namespace clockslide::clocks
