#include "core/clock/argument.h"

#include <numeric>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace clockslide::clocks {
namespace {

using Steps = std::vector<Step>;

/// Roughly, the things to look at. A run is the plainer for beginning at a pick, and for going on from link to link.
int effortOf(const Step &step)
{
    int effort = 2 * static_cast<int>(step.technique) +
                 static_cast<int>(2 * (step.run.size() + step.loopClosers.size()) + step.weighed.size());
    int at = step.link.to;
    for (const Link link : step.run)
        effort += std::exchange(at, link.to) == link.from ? 0 : 1;
    return effort + (step.starts.empty() ? 0 : 1);
}

Facts withStep(Facts known, const Step &step)
{
    known.add(step);
    return known;
}

/// A breadth-first search over what is known, a step a level. It is exact until a level outgrows the beam, which then
/// keeps those with the fewest choices left for the pick, and after that the fewest possible links.
class ArgumentSearch {
public:
    ArgumentSearch(const Facts &known, Technique hardest, int longestRun, const Budget &budget)
        : m_known(known), m_hardest(hardest), m_longestRun(longestRun), m_budget(budget)
    {
    }

    std::optional<Steps> run() const
    {
        // A wider beam finds a few shorter arguments. The work for each of its lines grows with the cube of the size.
        const int size = m_known.size();
        const auto width = static_cast<std::size_t>(std::clamp(100'000 / (size * size * size), 1, 40));
        if (Facts all = m_known; !all.stepToNextPick() && !saturate(all, m_hardest, m_longestRun))
            return std::nullopt;
        for (std::vector<Line> lines{{m_known}}; !lines.empty() && !m_budget.spent(); lines = extended(lines)) {
            if (std::optional<Steps> steps = plainestFinish(lines))
                return trimmed(std::move(*steps));
            std::ranges::stable_sort(lines, {}, &Line::rank);
            lines.erase(lines.begin() + static_cast<int>(std::min(width, lines.size())), lines.end());
        }
        return std::nullopt;
    }

    /// Whether the next pick follows at all. The easier techniques go first, as they cost far less.
    static bool saturate(Facts &known, Technique hardest, int longestRun)
    {
        while (known.nextPick() < 0) {
            Steps steps = known.stepsAtHand(std::min(hardest, Technique::SharedWayIn));
            if (steps.empty() && hardest == Technique::DeadEnd)
                steps = known.stepsAtHand(hardest, longestRun);
            if (steps.empty())
                return false;
            for (const Step &step : steps)
                known.add(step);
        }
        return true;
    }

private:
    /// The steps are shared with the lines that branch from this one.
    struct Trail {
        Step step;
        std::shared_ptr<const Trail> before;
    };

    struct Line {
        Facts known;
        std::shared_ptr<const Trail> trail = {};
        int effort = 0;
        std::tuple<int, int, int> rank = {};
    };

    std::vector<Line> extended(const std::vector<Line> &lines) const
    {
        std::vector<Line> next;
        std::unordered_map<Facts::Key, std::size_t> places;
        for (const Line &line : lines) {
            for (Step &step : line.known.stepsAtHand(m_hardest, m_longestRun)) {
                Line longer{withStep(line.known, step), {}, line.effort + effortOf(step)};
                longer.trail = std::make_shared<Trail>(Trail{std::move(step), line.trail});
                longer.rank = {longer.known.choicesForNextPick(), longer.known.possibleLinks(), longer.effort};
                if (const auto [place, isNew] = places.emplace(longer.known.key(), next.size()); isNew)
                    next.push_back(std::move(longer));
                else if (longer.effort < next[place->second].effort)
                    next[place->second] = std::move(longer);
            }
        }
        return next;
    }

    static std::optional<Steps> plainestFinish(const std::vector<Line> &lines)
    {
        std::optional<Steps> best;
        int least = 0;
        for (const Line &line : lines) {
            const std::optional<Step> last = line.known.stepToNextPick();
            if (!last || (best && line.effort + effortOf(*last) >= least))
                continue;
            least = line.effort + effortOf(*last);
            best = Steps{*last};
            for (const Trail *trail = line.trail.get(); trail; trail = trail->before.get())
                best->insert(best->begin(), trail->step);
        }
        return best;
    }

    /// The beam favours steps that prove much, which the pick may not need.
    Steps trimmed(Steps steps) const
    {
        for (int index = static_cast<int>(steps.size()) - 2; index >= 0 && !m_budget.spent(); --index) {
            if (std::optional<Steps> fewer = retoldWithout(steps, index))
                steps = std::move(*fewer);
        }
        return steps;
    }

    /// Proves each later fact afresh, and passes over any that is out of reach. Nothing if the pick then is.
    std::optional<Steps> retoldWithout(const Steps &plan, int index) const
    {
        Steps steps(plan.begin(), plan.begin() + index);
        Facts known = std::accumulate(steps.begin(), steps.end(), m_known, withStep);
        for (const Step &planned : std::span(plan).subspan(index + 1)) {
            if (known.stepToNextPick() || known.includes(planned))
                continue;
            Steps ways = known.stepsAtHand(planned.technique, m_longestRun);
            std::erase_if(ways, [&](const Step &step) { return !withStep(known, step).includes(planned); });
            if (!ways.empty()) {
                steps.push_back(std::ranges::min(ways, {}, effortOf));
                known.add(steps.back());
            }
        }
        const std::optional<Step> last = known.stepToNextPick();
        if (!last)
            return std::nullopt;
        steps.push_back(*last);
        return steps;
    }

    const Facts &m_known;
    Technique m_hardest;
    int m_longestRun;
    const Budget &m_budget;
};

} // namespace

bool Argument::isEasyToFollow() const
{
    return !isLong() &&
           std::ranges::all_of(steps, [](const Step &step) { return std::ssize(step.run) <= mostLinksToFollow; });
}

Technique Argument::hardestTechnique() const
{
    return steps.empty() ? Technique::OnlyWayIn : std::ranges::max(steps, {}, &Step::technique).technique;
}

std::optional<Argument> argueNextMove(const Facts &known, Technique hardest, const Budget &budget)
{
    if (known.nextPick() >= 0)
        return Argument{{}, known.nextPick()};
    std::optional<Argument> best;
    for (const int longestRun : {mostLinksToFollow, Facts::mostNodes}) {
        const std::optional<Steps> steps = ArgumentSearch(known, hardest, longestRun, budget).run();
        if (steps && (!best || steps->size() < best->steps.size()))
            best = {*steps, steps->back().link.to};
        if (hardest < Technique::DeadEnd || (best && !best->isLong()))
            break;
    }
    return best;
}

std::vector<std::optional<Argument>> argueEachMove(const Clock &clock, const Order &order, Technique hardest,
                                                   const Budget &budget)
{
    std::vector<std::optional<Argument>> arguments;
    Steps told;
    Position position(clock);
    for (const int pick : order) {
        const Facts known = std::accumulate(told.begin(), told.end(), Facts(position), withStep);
        if (const std::optional<Argument> &argument = arguments.emplace_back(argueNextMove(known, hardest, budget)))
            told.insert(told.end(), argument->steps.begin(), argument->steps.end());
        position.play(pick);
    }
    return arguments;
}

int deduceNextPick(Facts &known, Technique hardest)
{
    ArgumentSearch::saturate(known, hardest, Facts::mostNodes);
    return known.nextPick();
}

} // namespace clockslide::clocks
