#include "app/train/network/labeller.h"

#include "core/sliding/shuffle.h"

namespace clockslide::train {

using namespace sliding;

namespace {

using State = AdditiveHeuristic::State;

State randomStart(const AdditiveHeuristic &bound, int blankHome, Random &random)
{
    Board target(Network::size);
    target.exchange(target.blank(), blankHome);
    // Boards near home anchor the estimates; without them an untrained search never gets there.
    const bool isNear = random.below(4) == 0;
    const Board board = isNear ? shuffledWithin(target, 4 + random.below(28), random) : shuffled(target, random);
    return bound.stateOf(Problem::from({board, target}));
}

/// A search also has to judge the poor moves next to good positions.
State disturbed(const AdditiveHeuristic &bound, State state, Random &random)
{
    for (int moves = random.below(5), previous = -1; moves > 0;) {
        const int cell = Network::size.neighbour(state.blank, allDirections[random.below(4)]);
        if (cell < 0 || cell == previous)
            continue;
        const State before = state;
        bound.move(before, cell, AdditiveHeuristic::read(bound.probe(before, cell)), state);
        previous = before.blank;
        --moves;
    }
    return state;
}

} // namespace

std::vector<Sample> labelPositions(const AdditiveHeuristic &bound, const Network &network, int blankHome,
                                   Lookahead lookahead, std::size_t count, std::uint64_t seed)
{
    constexpr int nearHome = 3;
    constexpr int longestEpisode = 32;
    constexpr int noLimit = 255;
    Random random(seed);
    Team alone(1);
    const LearnedRanker ranker(bound, network);
    Beam beam(ranker, Network::size, alone);
    std::vector<Sample> samples;
    State state{};
    for (int episode = 0; samples.size() < count; ++episode) {
        if (state.value() < nearHome || episode == longestEpisode) {
            state = randomStart(bound, blankHome, random);
            episode = 0;
        }
        State next{};
        const int departure = 2 + random.below(lookahead.depth / 2);
        beam.start(LearnedRanker::rootOf(state), lookahead.width * 8);
        while (beam.depth() < lookahead.depth && !beam.reachedGoal() && beam.step(lookahead.width, noLimit, {})) {
            if (beam.depth() == departure) {
                const int survivor = random.below(static_cast<int>(beam.nodes().size()));
                next = beam.nodes()[random.below(2) == 0 ? beam.best() : survivor].state;
            }
        }
        if (!beam.nodes().empty()) {
            const float rest = beam.reachedGoal() ? 0 : static_cast<float>(beam.bestScore()) / LearnedRanker::scoreOne;
            const auto atLeast = static_cast<float>(beam.nodes()[beam.best()].state.value());
            // Each label rests on other estimates, so uncapped they can feed each other without end.
            const float atMost = 14 + 1.35F * static_cast<float>(state.value());
            const float found = std::min(atMost, static_cast<float>(beam.depth()) + std::max(rest, atLeast));
            const float guess = 0.6F * static_cast<float>(state.sums[0] + state.sums[1]);
            samples.push_back({state.homes, state.blank, std::min(state.sums[0], state.sums[1]),
                               std::max(state.sums[0], state.sums[1]), found + lookahead.leaning * (guess - found)});
        }
        state = next.value() < nearHome ? next : disturbed(bound, next, random);
    }
    return samples;
}

} // namespace clockslide::train
