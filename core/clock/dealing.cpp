#include "core/clock/dealing.h"

#include "core/clock/argument.h"
#include "core/clock/solver.h"

#include <cassert>
#include <numeric>

namespace clockslide::clocks {
namespace {

bool isSolvedWith(const Clock &clock, Technique hardest)
{
    for (Position position(clock); !position.isWon();) {
        if (Facts known(position); !position.play(deduceNextPick(known, hardest)))
            return false;
    }
    return true;
}

bool isStartedWith(const Clock &clock, Technique hardest)
{
    Facts known{Position(clock)};
    return deduceNextPick(known, hardest) >= 0;
}

/// A player may ask for every hint, and so have all their marks, or for one only.
bool hasShortHints(const Clock &clock)
{
    const auto isShort = [](const std::optional<Argument> &argument) { return argument && argument->isEasyToFollow(); };
    Position position(clock);
    while (!position.isWon()) {
        const std::optional<Argument> argument = argueNextMove(Facts(position));
        if (!isShort(argument))
            return false;
        position.play(argument->pick);
    }
    return std::ranges::all_of(argueEachMove(clock, position.picks()), isShort);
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

std::optional<Difficulty> gradeOf(const Clock &clock)
{
    std::optional<Difficulty> grade;
    if (isStartedWith(clock, Technique::NoEarlyLoop))
        grade = isSolvedWith(clock, Technique::NoEarlyLoop) ? std::optional(Difficulty::Easy) : std::nullopt;
    else if (isStartedWith(clock, Technique::SharedWayIn))
        grade = isSolvedWith(clock, Technique::SharedWayIn) ? std::optional(Difficulty::Medium) : std::nullopt;
    else if (isStartedWith(clock, Technique::DeadEnd))
        grade = Difficulty::Hard;
    return grade && (clock.size() > mostNodesWithShortHints || hasShortHints(clock)) ? grade : std::nullopt;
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
