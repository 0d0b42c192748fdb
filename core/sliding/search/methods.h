#pragma once

#include "core/sliding/search/beam_schedule.h"
#include "core/sliding/search/proof_schedule.h"

namespace clockslide::sliding {

/// Fits one solve's beams and proofs with the weights and the tables that can be had. All that it is given must outlive
/// it. The time to load or build large tables is added to the budget.
class Methods {
public:
    using Reach = HeuristicSource::Reach;

    Methods(HeuristicSource &source, const Limits &limits, BestSoFar &best, BeamSchedule &beams, ProofSchedule &proofs,
            Budget &budget, std::stop_token stop);

    bool usesLargeTables() const;

    /// Whether a beam is ranked by a Network.
    bool hasTunedBeam() const { return m_tunedBeams > 0; }
    double secondsWaited() const { return m_secondsWaited; }

    /// For the ways that have no tuned beam. True if one beam now takes the whole board.
    bool adoptEstimators();

    /// For the ways up to `last`. The size must have at most 20 cells.
    void adoptSmallTables(Way last);

    /// Switches to large tables, if at least the forward ones are within reach. False if it wants more.
    bool adoptTables(Reach reach);
    void buildTables();

    /// Better tables take a moment to read and some seconds to build, so only a long proof should call this.
    void upgradeIfWorthIt();

private:
    /// What a proof tries next, if it turns out long.
    enum class Upgrade { None, BuiltTables, StoredCatalogue, BuiltCatalogue };

    bool countsClicks() const { return m_limits.fewest == Fewest::Clicks; }

    /// The problem as its tables and its network see it.
    Problem problemFor(Way way) const;

    template <class Key>
    auto tablesOf(const std::vector<Key> &keys, Reach reach);
    void build(const std::vector<TableKey> &keys);
    void excuseWaitSince(double began);

    bool adoptCatalogue();
    void buildCatalogue();

    HeuristicSource &m_source;
    const Limits &m_limits;
    BestSoFar &m_best;
    BeamSchedule &m_beams;
    ProofSchedule &m_proofs;
    Budget &m_budget;
    std::stop_token m_stop;
    Size m_size;
    double m_secondsWaited = 0;
    int m_tunedBeams = 0; ///< Of the two ways, from the first on.
    Upgrade m_upgrade = Upgrade::None;
};

} // namespace clockslide::sliding
