#include "core/sliding/search/proof_schedule.h"

#include <cmath>

namespace clockslide::sliding {
namespace {

/// Of the nodes from one pass to the next, until two passes have been measured.
double usualGrowth(Fewest counts)
{
    return counts == Fewest::Moves ? 7 : 3;
}

// Sizes of a pass, in nodes, from which each of these pays.
constexpr double worthThreads = 5e3;
constexpr double worthChoosingWay = 2e4;
constexpr double worthThoroughPruner = 4e6;

const MovePruner &prunerFor(double nodes, const Budget &budget)
{
    constexpr double leastSeconds = 1; // Making the thorough one takes a part of this.
    return nodes < worthThoroughPruner || budget.secondsLeft() < leastSeconds ? MovePruner::quick()
                                                                              : MovePruner::thorough(budget);
}

} // namespace

ProofSchedule::ProofSchedule(BestSoFar &best, int threads) : m_best(best), m_threads(threads)
{
    const Problem problem = best.problem(Way::Forward);
    use(best.counts() == Fewest::Moves ? Prover::withoutTables(problem) : Prover::ofClicks(problem));
}

void ProofSchedule::use(std::unique_ptr<Prover> forward, std::unique_ptr<Prover> backward)
{
    m_way = backward ? std::nullopt : std::optional(0);
    m_survey.reset();
    m_limit = std::max(forward->lowerBound(), backward ? backward->lowerBound() : 0);
    m_provers = {std::move(forward), std::move(backward)};
    m_best.raiseLowerBound(m_limit);
    m_lastNodes = 1;
    m_growth = usualGrowth(m_best.counts());
    m_nodesPerSecond = 5e6 * m_threads;
}

void ProofSchedule::runPass(const Budget &budget)
{
    const double before = m_lastNodes;
    std::array<double, 2> nodes{};
    int cheaper = -1; // Of the ways that end. Either one proves the bound, however the other fares.
    for (const int way : {0, 1}) {
        if (!m_provers[way] || m_way.value_or(way) != way)
            continue;
        Prover::Pass pass = runPass(static_cast<Way>(way), budget);
        if (pass.verdict == Prover::Verdict::Found) {
            m_best.offer(static_cast<Way>(way), std::move(pass.moves));
            return;
        }
        nodes[way] = static_cast<double>(pass.nodes);
        if (pass.verdict == Prover::Verdict::NoneWithinLimit && (cheaper < 0 || nodes[way] < nodes[cheaper]))
            cheaper = way;
    }
    if (cheaper < 0)
        return;
    m_limit += m_best.step();
    m_best.raiseLowerBound(m_limit);

    const double dearer = nodes[1 - cheaper];
    if (dearer >= nodes[cheaper] && (nodes[cheaper] > worthChoosingWay || dearer > 10 * worthChoosingWay))
        m_way = cheaper;
    m_growth = before > 1e3 ? std::clamp(nodes[cheaper] / before, 2.0, 12.0) : usualGrowth(m_best.counts());
    m_lastNodes = std::max(1.0, nodes[cheaper]);
    growTowardSurvey();
    catchUpWithBound();
}

bool ProofSchedule::surveyLastPass(const Budget &budget)
{
    constexpr double leastSeconds = 0.2;
    constexpr double widthPerSecond = 800; // It adds about a hundredth to the next pass.
    const int limit = m_best.length() - m_best.step();
    if (!m_way || (m_survey && m_survey->limit == limit) || secondsForNextPass() < leastSeconds)
        return false;
    const auto width = static_cast<std::size_t>(std::clamp(widthPerSecond * secondsForNextPass(), 800.0, 8000.0));
    std::array<double, 2> nodes{};
    Team(std::min(m_threads, 2)).forEach(nodes.size(), [&](std::size_t way) {
        if (m_provers[way])
            nodes[way] = m_provers[way]->guessNodes(limit, prunerFor(worthThoroughPruner, budget), width, budget);
    });
    if (nodes[0] > 0 && nodes[1] > 0)
        m_way = nodes[1] < nodes[0] ? 1 : 0;
    m_survey = {limit, nodes[m_way.value_or(0)]};
    growTowardSurvey();
    return true;
}

void ProofSchedule::growTowardSurvey()
{
    if (!m_survey || m_survey->nodes == 0 || m_survey->limit < m_limit)
        return;
    const int passes = (m_survey->limit - m_limit) / m_best.step() + 1;
    m_growth = std::max(2.0, std::pow(m_survey->nodes / m_lastNodes, 1.0 / passes));
}

void ProofSchedule::skipToLastPassWithin(double seconds)
{
    constexpr double wellMeasured = 1e5; // Nodes of a pass. Smaller ones foretell the last too roughly.
    // A shorter solution may have turned up since the skip.
    for (; m_limit >= m_best.length() && !m_best.isProved(); m_limit -= m_best.step())
        m_lastNodes /= m_growth;
    // A pass for clicks relies on all those before it.
    if (m_best.counts() != Fewest::Moves)
        return;
    if (!m_way || m_lastNodes < wellMeasured || secondsToFinish() > seconds)
        return;
    for (; m_limit + m_best.step() < m_best.length(); m_limit += m_best.step())
        m_lastNodes *= m_growth;
}

/// Passes below a bound that is known already prove nothing new. But the quick ones show which end is cheaper, and what
/// the next real pass will cost.
void ProofSchedule::catchUpWithBound()
{
    constexpr double quickSeconds = 0.2;
    for (; m_limit < m_best.lowerBound() && secondsForNextPass() > quickSeconds; m_limit += m_best.step())
        m_lastNodes *= m_growth;
}

Prover::Pass ProofSchedule::runPass(Way way, const Budget &budget)
{
    const double expected = m_lastNodes * m_growth;
    Team team(expected < worthThreads ? 1 : m_threads);
    Prover::Options options;
    options.limit = m_limit;
    options.expectedNodes = expected;
    options.pruner = m_best.counts() == Fewest::Moves ? &prunerFor(expected, budget) : &MovePruner::quick();
    options.parts = static_cast<std::size_t>(std::clamp(expected / 2000, 16.0, 16384.0));
    const double began = now();
    options.progress = [this, began](double fraction) {
        constexpr double worthOfGuess = 0.03; // As a part of the pass. Its first subtrees may be far from the mean.
        const double whole = (worthOfGuess * secondsForNextPass() + now() - began) / (worthOfGuess + fraction);
        m_best.setProofProgress(fraction, secondsFrom(whole) - fraction * whole);
    };

    // An estimate can be far too low, above all on a large board, and the beams must not starve meanwhile.
    Prover::Pass pass =
        m_provers[static_cast<int>(way)]->search(options, team, budget.atMost(5e-4 + 6 * secondsForNextPass()));
    if (pass.verdict == Prover::Verdict::Stopped)
        m_lastNodes = std::max(expected, static_cast<double>(pass.nodes));
    if (static_cast<double>(pass.nodes) > worthChoosingWay)
        m_nodesPerSecond = static_cast<double>(pass.nodes) / (now() - began);
    m_best.addNodes(pass.nodes);
    return pass;
}

double ProofSchedule::secondsForNextPass() const
{
    return m_lastNodes * m_growth / m_nodesPerSecond;
}

double ProofSchedule::secondsToFinish() const
{
    return secondsFrom(secondsForNextPass());
}

double ProofSchedule::secondsFrom(double thisPass) const
{
    const int passes = (m_best.length() - m_limit) / m_best.step();
    return thisPass * (std::pow(m_growth, std::min(passes, 100)) - 1) / (m_growth - 1);
}

} // namespace clockslide::sliding
