#include "app/train/network/labeller.h"

#include "core/sliding/shuffle.h"

namespace clockslide::train {

using namespace sliding;

namespace {

Problem randomStart(int blankHome, Random &random)
{
    Board target(Network::size);
    target.exchange(target.blank(), blankHome);
    // Boards near home anchor the estimates; without them an untrained search never gets there.
    const bool isNear = random.below(4) == 0;
    const Board board = isNear ? shuffledWithin(target, 4 + random.below(28), random) : shuffled(target, random);
    return Problem::from({board, target});
}

float boundOf(const NetworkRanker::Node &node)
{
    return std::max(node.sums[0], node.sums[1]);
}

} // namespace

std::vector<Sample> labelPositions(const Tables &tables, const Network &network, int blankHome, Lookahead lookahead,
                                   std::size_t count, std::uint64_t seed)
{
    constexpr float nearHome = 3;
    constexpr int longestEpisode = 32;
    Random random(seed);
    const NetworkRanker ranker(tables, blankHome, network);
    Rollout rollout(ranker, Network::size, lookahead, random);
    std::vector<Sample> samples;
    NetworkRanker::Node node{};
    for (int episode = 0; samples.size() < count; ++episode) {
        if (boundOf(node) < nearHome || episode == longestEpisode) {
            node = ranker.rootOf(randomStart(blankHome, random));
            episode = 0;
        }
        NetworkRanker::Node next{};
        const int departure = 2 + random.below(lookahead.depth / 2);
        if (const std::optional<float> cost = rollout.cost(node.asRoot(), 0, departure, next, boundOf)) {
            const auto [smaller, larger] = std::minmax(node.sums[0], node.sums[1]);
            const float guess = 0.6F * static_cast<float>(smaller + larger);
            samples.push_back({node.homes, static_cast<std::uint8_t>(node.blank()), smaller, larger,
                               rollout.label(*cost, 14 + 1.35F * boundOf(node), guess)});
        }
        node = boundOf(next) < nearHome ? next : rollout.disturbed(next.asRoot(), random.below(5));
    }
    return samples;
}

} // namespace clockslide::train
