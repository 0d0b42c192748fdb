#include "core/sliding/search/solver.h"

#include "core/sliding/search/beam/click_ranker.h"
#include "core/sliding/search/beam/estimate_search.h"
#include "core/sliding/search/beam/line_search.h"
#include "core/sliding/search/beam/network_search.h"
#include "core/sliding/search/beam_schedule.h"
#include "core/sliding/search/pdb/catalogue.h"
#include "core/sliding/search/problem/constructive.h"
#include "core/sliding/search/proof_schedule.h"
#include "core/support/process.h"

#include <cmath>

namespace clockslide::sliding {
namespace {

// The first answers come from narrow beams of fixed width, which take a millisecond or two. Wider ones would give a
// better first hint, but a later one.
constexpr std::size_t firstWidth = 48;
constexpr std::size_t firstWidthOnLargeBoards = 8; // Their passes have thousands of layers.
constexpr std::size_t firstWidthWithTables = 128;
constexpr int mostCellsOfOneBeam = 36; // A larger board is solved a line at a time.

/// With the tables, this keeps a short solve under 512 MB and any solve under 1 GB.
std::size_t beamMemory(const Limits &limits)
{
    return std::size_t{limits.seconds <= 2 ? 200U : 600U} << 20U;
}

constexpr std::size_t beamMemoryBesideCatalogue = std::size_t{250} << 20U;

/// How far a solve goes for a table.
enum class Reach { AtHand, Stored, Built };

/// Chooses among the methods, and shares the time between shortening the answer and proving it.
class Solve {
public:
    Solve(const Puzzle &puzzle, const Limits &limits, HeuristicSource *heuristics, const std::stop_token &stop,
          const AnswerCallback &report)
        : m_size(puzzle.size()), m_limits(limits), m_heuristics(heuristics), m_stop(stop), m_began(now()),
          m_budget(stop, limits.seconds), m_best(puzzle, report, limits.fewest),
          m_beams(m_best, limits.threads, beamMemory(limits)), m_proofs(m_best, limits.threads)
    {
    }

    Answer run()
    {
        m_best.offer(Way::Forward, solveConstructively(m_best.problem(Way::Forward)));
        m_best.assumeLowerBound(m_limits.knownBound);
        proveWhileCheap(1e-4); // A board a few moves from its target is done before any beam is set up.
        if (!isOver())
            m_beams.runAtWidth(m_size.cells() <= mostCellsOfOneBeam ? firstWidth : firstWidthOnLargeBoards, m_budget);
        if (!isOver() && m_heuristics)
            adoptHeuristics();
        if (m_limits.prove)
            searchForProof();
        else
            searchInTime();
        Answer answer = m_best.answer();
        answer.seconds = now() - m_began;
        return answer;
    }

private:
    bool isOver() const { return m_best.isProved() || m_budget.spent(); }

    void proveWhileCheap(double secondsPerPass)
    {
        while (!isOver() && m_proofs.secondsForNextPass() < secondsPerPass)
            m_proofs.runPass(m_budget);
    }

    void adoptHeuristics()
    {
        const bool countsClicks = m_limits.fewest == Fewest::Clicks;
        if (hasTables(m_size) && !countsClicks) {
            if (adoptTables(false))
                return;
            proveIfEasy();
            if (isOver() || adoptTables(true))
                return;
        }
        const bool stepsByClicks = countsClicks && longerSide() <= ClickRanker::largestSide;
        const Estimators estimators =
            stepsByClicks ? Estimators{m_heuristics->estimator(ClickRanker::largestSide, Fewest::Clicks, Scope::corner())}
                          : m_heuristics->estimatorsFor(m_size);
        if (estimators.corner)
            adoptEstimators(estimators, stepsByClicks ? Fewest::Clicks : Fewest::Moves);
    }

    int longerSide() const { return std::max(m_size.width, m_size.height); }

    void adoptEstimators(const Estimators &estimators, Fewest steps)
    {
        std::vector<BeamSchedule::Search> searches;
        for (const Way way : {Way::Forward, Way::Backward}) {
            searches.emplace_back(
                [estimators, steps, fewest = m_limits.fewest, problem = m_best.problem(way)](Pacer &pacer, Team &team) {
                    return steps == Fewest::Clicks ? EstimateSearch{estimators, steps}(problem, pacer, team)
                                                   : searchByLines(estimators, fewest, problem, pacer, team);
                });
        }
        m_beams.use(std::move(searches), steps);
        if (longerSide() <= estimators.corner->side)
            m_beams.runAtWidth(firstWidth, m_budget);
    }

    /// Easy boards should not wait for tables.
    void proveIfEasy()
    {
        constexpr double easySeconds = 0.15;   // More would spare more boards a build, and delay every hard one.
        constexpr int farthestEasy = 60;       // Beyond this bound, no proof without tables is quick.
        constexpr std::size_t easyWidth = 400; // It usually finds the shortest there, which saves the dearest pass.
        proveWhileCheap(5e-4);
        if (!isOver() && m_best.lowerBound() < farthestEasy)
            m_beams.runAtWidth(easyWidth, m_budget);
        while (!isOver() && m_proofs.secondsToFinish() < std::min(easySeconds, m_budget.secondsLeft() / 2))
            m_proofs.runPass(m_budget);
    }

    std::optional<Tables> tablesOf(const std::vector<Pattern> &patterns, Reach reach)
    {
        const double began = now();
        std::optional<Tables> tables = Tables();
        for (const Pattern &pattern : patterns) {
            auto table = reach == Reach::Built    ? m_heuristics->table(pattern, m_stop)
                         : reach == Reach::Stored ? m_heuristics->storedTable(pattern)
                                                  : m_heuristics->tableAtHand(pattern);
            if (!table) {
                tables.reset();
                break;
            }
            tables->emplace(pattern, std::move(table));
        }
        m_budget.extend(now() - began);
        m_began += now() - began;
        return tables;
    }

    /// Switches to the methods that use tables, if at least the forward ones can be had.
    bool adoptTables(bool mayWait)
    {
        std::vector<std::unique_ptr<Prover>> provers;
        std::vector<BeamSchedule::Search> searches;
        for (const Way way : {Way::Forward, Way::Backward}) {
            const bool isTuned = m_size == Network::size;
            const Problem problem = isTuned ? Network::turnedToFit(m_best.problem(way)) : m_best.problem(way);
            // Only the tuned beam gains enough from the backward tables to wait for them.
            const bool waits = way == Way::Forward ? mayWait : isTuned;
            const std::optional<Tables> tables =
                tablesOf(patternsFor(problem.size, problem.blankHome()), waits ? Reach::Built : Reach::AtHand);
            if (!tables)
                break;
            provers.push_back(Prover::withTables(problem, *tables));
            if (auto network = isTuned ? m_heuristics->network(problem.blankHome()) : nullptr)
                searches.emplace_back(NetworkSearch(problem, *tables, std::move(network)));
        }
        if (provers.empty())
            return false;
        m_proofs.use(std::move(provers));
        if (m_size == Catalogue::size)
            m_catalogueReach = Reach::Stored;
        if (!searches.empty()) {
            m_hasTunedBeam = true;
            m_beams.use(std::move(searches));
            m_beams.runAtWidth(firstWidthWithTables, m_budget);
        }
        return true;
    }

    /// A catalogue's tables take a moment to read and some seconds to build, so only a long proof asks for them.
    void considerCatalogue()
    {
        constexpr double worthReading = 0.1; // Each is what the next pass would cost without them.
        constexpr double worthBuilding = 3;
        constexpr double leastTimeLimit = 5; // A shorter solve is kept under 512 MB.
        const double nextPass = m_proofs.secondsForNextPass();
        if (!m_catalogueReach || m_limits.seconds < leastTimeLimit ||
            nextPass < (m_catalogueReach == Reach::Stored ? worthReading : worthBuilding))
            return;
        const Reach reach = *m_catalogueReach;
        m_catalogueReach = adoptCatalogue(reach) || reach == Reach::Built ? std::nullopt : std::optional(Reach::Built);
    }

    bool adoptCatalogue(Reach reach)
    {
        std::vector<std::unique_ptr<Prover>> provers;
        for (const Way way : {Way::Forward, Way::Backward}) {
            const Problem problem = m_best.problem(way);
            const std::optional<Tables> tables = tablesOf(Catalogue(problem.blankHome()).patterns(), reach);
            if (!tables)
                return false;
            provers.push_back(Prover::withCatalogue(problem, *tables));
        }
        m_proofs.use(std::move(provers));
        m_beams.limitMemory(beamMemoryBesideCatalogue);
        return true;
    }

    /// A few ever wider passes, of which the last gets nearly all the time. A proof takes over whenever it fits.
    void searchInTime()
    {
        constexpr double leastPass = 0.002; // A shorter pass is all set-up.
        constexpr double widening = 12; // Less would give more answers on the way, and leave the last pass less time.
        constexpr double proofShare = 1.0 / 400; // Early passes raise the bound for next to nothing.
        constexpr double longestFirstPass = 0.1; // However long the solve, a good answer comes at once.
        double seconds = std::min(m_limits.seconds, 1e6);
        proveWhileCheap(std::min(seconds * proofShare, longestFirstPass / 2));
        while (seconds > longestFirstPass)
            seconds /= widening;
        if (seconds > m_limits.seconds / 2)
            seconds /= widening;
        for (; !isOver(); seconds *= widening) {
            // A pass that had to end at the deadline would be lost to the slightest delay.
            const double usable = m_budget.secondsLeft() * 0.97 - leastPass / 2;
            if (m_beams.isExhausted() || m_proofs.secondsToFinish() < std::min(seconds * widening, usable / 2))
                proveWhileFitting(usable);
            else if (usable < std::max(leastPass, m_limits.seconds / 16) && m_limits.seconds != unlimited)
                break;
            else
                m_beams.runFor(std::min(seconds, usable), m_budget);
        }
        while (!isOver() && m_proofs.secondsForNextPass() < m_budget.secondsLeft())
            m_proofs.runPass(m_budget);
    }

    void proveWhileFitting(double seconds)
    {
        do
            m_proofs.runPass(m_budget);
        while (!isOver() && m_proofs.secondsToFinish() < std::min(seconds, m_budget.secondsLeft()));
    }

    /// The dearest pass is the one that finds the solution, and a beam that finds it first saves that pass.
    /// So the beams get a part of what the next pass is about to cost.
    void searchForProof()
    {
        constexpr double beamShare = 0.15; // It is what is lost when the beams find nothing shorter.
        constexpr double nearEnd = 60;     // Seconds. More would skip more passes, and lose more to a stop.
        double lastBeam = 0.0005;
        while (!isOver()) {
            if (m_hasTunedBeam) // Any other may be far off, and a pass above the shortest length is dear.
                m_proofs.skipToLastPassWithin(std::min(nearEnd, m_budget.secondsLeft() / 3));
            considerCatalogue();
            const double nextPass = m_proofs.secondsForNextPass();
            // The tuned beam misses the shortest ever more seldom as it widens, so its best share falls.
            const double share = m_hasTunedBeam ? std::min(beamShare, std::sqrt(0.012 / nextPass)) : beamShare;
            const double seconds = std::min(share * nextPass, m_budget.secondsLeft() * 0.9);
            if (seconds > 3 * lastBeam && !m_beams.isExhausted()) {
                m_beams.runFor(seconds, m_budget);
                lastBeam = seconds;
            } else if (!m_hasTunedBeam || !m_proofs.surveyLastPass(m_budget)) {
                m_proofs.runPass(m_budget);
            }
        }
    }

    Size m_size;
    Limits m_limits;
    HeuristicSource *m_heuristics;
    std::stop_token m_stop;
    double m_began;
    Budget m_budget;
    BestSoFar m_best;
    BeamSchedule m_beams;
    ProofSchedule m_proofs;
    bool m_hasTunedBeam = false;
    std::optional<Reach> m_catalogueReach; ///< Of the next try for a catalogue, if one is to come.
};

} // namespace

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

Answer solve(const Puzzle &puzzle, const Limits &limits, HeuristicSource *heuristics, const std::stop_token &stop,
             const AnswerCallback &report)
{
    Answer answer;
    if (!puzzle.parity().solvable()) {
        answer.status = Answer::Status::Unsolvable;
    } else if (!stop.stop_requested()) {
        Limits settled = limits;
        settled.threads = limits.threads > 0 ? limits.threads : usableCores();
        answer = Solve(puzzle, settled, heuristics, stop, report).run();
    }
    return answer;
}

} // namespace clockslide::sliding
