#include "core/picture/dial/hue_vote.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace clockslide::picture {
namespace {

constexpr int valueCount = DialModel::highestValue;
constexpr int hueBins = 72;

/// A density over hues, as a multiple of the even one.
using HueCurve = std::array<double, hueBins>;

/// Each disc's value, from 0.
using Values = std::vector<int>;

HueCurve bellAround(double hue, double spread, double outliers)
{
    HueCurve curve{};
    for (int bin = 0; bin < hueBins; ++bin) {
        const double off = std::remainder(360.0 * bin / hueBins - hue, 360) / spread;
        curve[bin] = outliers + (1 - outliers) * 143.6 / spread * std::exp(-off * off / 2);
    }
    return curve;
}

double meanProduct(const HueCurve &one, const HueCurve &other)
{
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0) / hueBins;
}

/// One way in which a screen may shift all hues, and where each value's hue then lies.
struct Cast {
    double chance;
    std::array<HueCurve, valueCount> hues;
};

/// A shared shift keeps the hues' order, so the order counts for more than their values.
const std::vector<Cast> &casts()
{
    static const std::vector<Cast> all = [] {
        // These are the game's hues of 1 to 5, and how far a screen moves each by itself. That of 6 is not known.
        constexpr std::array hues{6.0, 35.0, 96.0, 184.0, 246.0};
        constexpr std::array spreads{8.0, 9.0, 15.0, 14.0, 14.0};
        constexpr std::array chances{0.01, 0.03, 0.08, 0.2, 0.36, 0.2, 0.08, 0.03, 0.01};
        std::vector<Cast> made;
        for (int step = 0; step < std::ssize(chances); ++step) {
            Cast &cast = made.emplace_back(Cast{chances[step], {}});
            cast.hues.back().fill(1);
            for (std::size_t value = 0; value < hues.size(); ++value)
                cast.hues[value] = bellAround(hues[value] + 10 * (step - 4), spreads[value], 0.002);
        }
        return made;
    }();
    return all;
}

class Election {
public:
    explicit Election(std::span<const Ballot> ballots) : m_ballots(ballots)
    {
        m_even.fill(1);
        HueCurve all = m_even;
        for (const Ballot &ballot : ballots) {
            // A narrower bell tells red from orange better, and trusts a hue more under glare.
            m_hues.push_back(ballot.hue ? bellAround(*ballot.hue, 6.5, 0.03) : m_even);
            std::ranges::transform(all, m_hues.back(), all.begin(), std::multiplies());
        }
        m_ifAllAlike = meanProduct(all, m_even);
    }

    /// Hill climbing, from what the digits say.
    Tally run() const
    {
        Values values;
        for (const Ballot &ballot : m_ballots)
            values.push_back(static_cast<int>(std::ranges::max_element(ballot.chances) - ballot.chances.begin()));
        for (;;) {
            const double own = scoreOf(values);
            std::vector<Vote> votes;
            for (const int value : values)
                votes.push_back({value + 1, std::numeric_limits<double>::max()});
            std::pair<double, Values> best{own, values};
            for (const Values &other : rivalsOf(values)) {
                const double score = scoreOf(other);
                if (score > best.first)
                    best = {score, other};
                narrowMargins(votes, other, own - score);
            }
            if (best.second == values)
                return {votes, hasGameHues(values)};
            values = best.second;
        }
    }

private:
    /// Like discs are misread alike, so several of them are less than so many witnesses.
    static void narrowMargins(std::vector<Vote> &votes, const Values &other, double lead)
    {
        std::vector<Vote *> changed;
        for (std::size_t i = 0; i < votes.size(); ++i) {
            if (votes[i].value != other[i] + 1)
                changed.push_back(&votes[i]);
        }
        for (Vote *vote : changed)
            vote->margin = std::min(vote->margin, lead / std::sqrt(changed.size()));
    }

    /// One disc changes its value, all discs of a value do, or two values change places.
    static std::vector<Values> rivalsOf(const Values &values)
    {
        std::vector<Values> rivals;
        for (int to = 0; to < valueCount; ++to) {
            for (std::size_t i = 0; i < values.size(); ++i)
                rivals.emplace_back(values)[i] = to;
            for (int from = 0; from < valueCount; ++from) {
                std::ranges::replace(rivals.emplace_back(values), from, to);
                for (int &value : rivals.emplace_back(values))
                    value = value == from ? to : value == to ? from : value;
            }
        }
        std::erase(rivals, values);
        return rivals;
    }

    /// The chance of the hues if the colours are the game's, and if they are not. Each includes its prior.
    std::pair<double, double> chancesOfHues(const Values &values) const
    {
        std::array<HueCurve, valueCount> groups{};
        groups.fill(m_even);
        for (std::size_t i = 0; i < values.size(); ++i)
            std::ranges::transform(groups[values[i]], m_hues[i], groups[values[i]].begin(), std::multiplies());
        double ifTheGames = 0;
        for (const Cast &cast : casts()) {
            double chance = cast.chance;
            for (int value = 0; value < valueCount; ++value)
                chance *= meanProduct(groups[value], cast.hues[value]);
            ifTheGames += chance;
        }
        double ifByValue = 1;
        for (const HueCurve &group : groups)
            ifByValue *= meanProduct(group, m_even);
        // Other colours go by value too, or are all the same, or are at random.
        return {0.94 * ifTheGames, 0.02 * ifByValue + 0.03 * m_ifAllAlike + 0.01};
    }

    bool hasGameHues(const Values &values) const
    {
        constexpr double leastOdds = 500; // The prior and one fitting hue alone come to less.
        const auto [ifTheGames, ifNot] = chancesOfHues(values);
        return ifTheGames > leastOdds * ifNot;
    }

    double scoreOf(const Values &values) const
    {
        constexpr double leastChance = 1e-3; // More lets a hue overrule a digit sooner.
        constexpr double oversized = 0.1;    // The game deals no value above half the size, but others may.
        const auto [ifTheGames, ifNot] = chancesOfHues(values);
        double score = std::log(ifTheGames + ifNot);
        for (std::size_t i = 0; i < values.size(); ++i) {
            const bool isOversized = 2 * (values[i] + 1) > std::ssize(values);
            score += std::log((m_ballots[i].chances[values[i]] + leastChance) * (isOversized ? oversized : 1));
        }
        return score;
    }

    std::span<const Ballot> m_ballots;
    std::vector<HueCurve> m_hues;
    HueCurve m_even{};
    double m_ifAllAlike = 1;
};

} // namespace

Tally voteOnValues(std::span<const Ballot> ballots)
{
    return Election(ballots).run();
}

} // namespace clockslide::picture
