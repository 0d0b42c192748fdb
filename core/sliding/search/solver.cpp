#include "core/sliding/search/solver.h"

#include "core/sliding/search/methods.h"
#include "core/sliding/search/problem/constructive.h"
#include "core/support/process.h"

#include <cmath>

namespace clockslide::sliding {
namespace {

// The first answers come from narrow beams of fixed width, which take a millisecond or two. Wider ones would give a
// better first hint, but a later one.
constexpr std::size_t firstWidth = 48;
constexpr std::size_t firstWidthOnLargeBoards = 8; // Their passes have thousands of layers.
constexpr int mostCellsOfOneBeam = 36;             // A larger board is solved a line at a time.
constexpr int mostCellsInABlink = 16; // Small tables take a hundredth of a second each, and more beyond this.

/// With the tables, this keeps a short solve under 512 MB and any solve under 1 GB.
std::size_t beamMemory(const Limits &limits)
{
    return std::size_t{limits.seconds <= 2 ? 200U : 600U} << 20U;
}

/// Shares the time between shortening the answer and proving it.
class Solve {
public:
    Solve(const Puzzle &puzzle, const Limits &limits, HeuristicSource *heuristics, const std::stop_token &stop,
          const AnswerCallback &report)
        : m_size(puzzle.size()), m_limits(limits), m_began(now()), m_budget(stop, limits.seconds),
          m_best(puzzle, report, limits.fewest), m_beams(m_best, limits.threads, beamMemory(limits)),
          m_proofs(m_best, limits.threads)
    {
        if (heuristics)
            m_methods = std::make_unique<Methods>(*heuristics, m_limits, m_best, m_beams, m_proofs, m_budget, stop);
    }

    Answer run()
    {
        m_best.offer(Way::Forward, solveConstructively(m_best.problem(Way::Forward)));
        m_best.assumeLowerBound(m_limits.knownBound);
        proveWhileCheap(1e-4); // A board a few moves from its target is done before any beam is set up.
        if (!isOver())
            m_beams.runAtWidth(m_size.cells() <= mostCellsOfOneBeam ? firstWidth : firstWidthOnLargeBoards, m_budget);
        if (!isOver() && m_methods)
            adoptHeuristics(*m_methods);
        // On boards this small a proof nearly always fits, and a wide beam has nothing to add.
        if (m_limits.prove || (m_size.cells() <= mostCellsInABlink && !countsClicks()))
            searchForProof();
        else
            searchInTime();
        Answer answer = m_best.answer();
        answer.seconds = now() - m_began - (m_methods ? m_methods->secondsWaited() : 0);
        return answer;
    }

private:
    bool isOver() const { return m_best.isProved() || m_budget.spent(); }

    void proveWhileCheap(double secondsPerPass)
    {
        while (!isOver() && m_proofs.secondsForNextPass() < secondsPerPass)
            m_proofs.runPass(m_budget);
    }

    /// Tables that are in memory cost nothing. Others take a moment to read, so they come last.
    void adoptHeuristics(Methods &methods)
    {
        const bool isAtHand = methods.usesLargeTables() && methods.adoptTables(Methods::Reach::Memory);
        if (methods.adoptEstimators())
            m_beams.runAtWidth(firstWidth, m_budget);
        if (!methods.usesLargeTables() || isAtHand)
            return;
        proveWhileCheap(5e-4);
        const bool isTiny = m_size.cells() <= mostCellsInABlink;
        const bool hasSmall = !countsClicks() && m_size != Network::size && (isTiny || m_budget.secondsLeft() > 0.5);
        if (hasSmall && !isOver())
            methods.adoptSmallTables(Way::Forward);
        proveIfEasy();
        if (isOver() || methods.adoptTables(Methods::Reach::Disk))
            return;
        constexpr double worthBothWays = 0.15; // Seconds of proof. The other end may be several times cheaper.
        if (hasSmall && isTiny && m_proofs.secondsToFinish() > worthBothWays)
            methods.adoptSmallTables(Way::Backward);
        else if (!hasSmall && m_limits.prove)
            methods.buildTables();
    }

    bool countsClicks() const { return m_limits.fewest == Fewest::Clicks; }
    bool hasTunedBeam() const { return m_methods && m_methods->hasTunedBeam(); }

    /// Easy boards should not wait for tables.
    void proveIfEasy()
    {
        constexpr int farthestEasy = 60;       // Beyond this bound, no proof without tables is quick.
        constexpr std::size_t easyWidth = 400; // It usually finds the shortest there, which saves the dearest pass.
        // More would spare more boards the wait, and delay every hard one.
        const double easySeconds = m_size == Network::size && !countsClicks() ? 0.15 : 0.03;
        proveWhileCheap(5e-4);
        if (!isOver() && m_best.lowerBound() < farthestEasy)
            m_beams.runAtWidth(easyWidth, m_budget);
        while (!isOver() && m_proofs.secondsToFinish() < std::min(easySeconds, m_budget.secondsLeft() / 2))
            m_proofs.runPass(m_budget);
    }

    /// A few ever wider passes, of which the last gets nearly all the time. A proof takes over whenever it fits.
    void searchInTime()
    {
        constexpr double leastPass = 0.002; // A shorter pass is all set-up.
        constexpr double widening = 24; // Less would give more answers on the way, and leave the last pass less time.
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
        constexpr double beamShare = 0.15;    // It is what is lost when the beams find nothing shorter.
        constexpr double nearEnd = 60;        // Seconds. More would skip more passes, and lose more to a stop.
        constexpr double leastForUpgrade = 5; // Seconds. A shorter solve is kept under 512 MB.
        double lastBeam = 0.0005;
        while (!isOver()) {
            if (hasTunedBeam()) // Any other may be far off, and a pass above the shortest length is dear.
                m_proofs.skipToLastPassWithin(std::min(nearEnd, m_budget.secondsLeft() / 3));
            if (m_methods && m_limits.prove && m_limits.seconds >= leastForUpgrade)
                m_methods->upgradeIfWorthIt();
            const double nextPass = m_proofs.secondsForNextPass();
            // The tuned beam misses the shortest ever more seldom as it widens, so its best share falls.
            const double share = hasTunedBeam() ? std::min(beamShare, std::sqrt(0.012 / nextPass)) : beamShare;
            const double seconds = std::min(share * nextPass, m_budget.secondsLeft() * 0.9);
            if (seconds > 3 * lastBeam && !m_beams.isExhausted()) {
                m_beams.runFor(seconds, m_budget);
                lastBeam = seconds;
            } else if (!hasTunedBeam() || !m_proofs.surveyLastPass(m_budget)) {
                m_proofs.runPass(m_budget);
            }
        }
    }

    Size m_size;
    Limits m_limits;
    double m_began;
    Budget m_budget;
    BestSoFar m_best;
    BeamSchedule m_beams;
    ProofSchedule m_proofs;
    std::unique_ptr<Methods> m_methods; ///< Null with no source of heuristics.
};

} // namespace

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
