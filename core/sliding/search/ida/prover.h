#pragma once

#include "core/sliding/search/ida/move_pruner.h"
#include "core/sliding/search/pdb/additive_heuristic.h"

namespace clockslide::sliding {

/// IDA* on one problem, one iteration (a *pass*) at a time. Only admissible heuristics take part, so NoneWithinLimit is
/// a proof.
class Prover {
public:
    enum class Verdict { Found, NoneWithinLimit, Stopped };

    struct Pass {
        Verdict verdict = Verdict::Stopped;
        Path moves; ///< When found, as cells of the puzzle's board.
        std::uint64_t nodes = 0;
    };

    struct Options {
        int limit = 0;
        const MovePruner *pruner = nullptr;   ///< Provers of clicks make no use of it.
        std::size_t parts = 1;                ///< Into how many subtrees to split the work, at least.
        std::function<void(double)> progress; ///< Gets the fraction done, from any thread.
        double expectedNodes = 0;             ///< A guess, which sizes a prover's memory.
    };

    /// By Manhattan distance with linear conflicts, for any size.
    static std::unique_ptr<Prover> withoutTables(const Problem &problem);

    /// `tables` must hold all of patternsFor() the problem's size and home of the blank.
    static std::unique_ptr<Prover> withTables(const Problem &problem, const Tables &tables);

    /// For up to 20 cells. It builds the tables of smallPartitionsFor() itself, and is null if the budget ends first.
    static std::unique_ptr<Prover> withSmallTables(const Problem &problem, int threads, const Budget &budget);

    /// For 5x5. `tables` must hold all the patterns of the problem's Catalogue.
    static std::unique_ptr<Prover> withCatalogue(const Problem &problem, const Tables &tables,
                                                 Instructions instructions = bestInstructions());

    /// Its bound and limit count clicks. A search may overlook solutions below its limit, so rule those out first.
    static std::unique_ptr<Prover> ofClicks(const Problem &problem);

    Prover() = default;
    Prover(const Prover &) = delete;
    Prover &operator=(const Prover &) = delete;
    virtual ~Prover() = default;

    /// The heuristic's value at the start.
    virtual int lowerBound() const = 0;

    /// Looks for a solution of at most `limit` moves.
    virtual Pass search(const Options &options, Team &team, const Budget &budget) const = 0;

    /// A guess at the nodes of a search that finds nothing, from about `width` of each depth; or 0 for no idea.
    virtual double guessNodes(int /*limit*/, const MovePruner & /*pruner*/, std::size_t /*width*/,
                              const Budget & /*budget*/) const
    {
        return 0;
    }
};

} // namespace clockslide::sliding
