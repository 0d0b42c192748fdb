#include "core/sliding/search/methods.h"

#include "core/sliding/search/beam/click_ranker.h"
#include "core/sliding/search/beam/estimate_search.h"
#include "core/sliding/search/beam/line_search.h"
#include "core/sliding/search/beam/network_search.h"
#include "core/sliding/search/ida/click_table_prover.h"
#include "core/sliding/search/pdb/catalogue.h"

namespace clockslide::sliding {
namespace {

constexpr std::array bothWays{Way::Forward, Way::Backward};

} // namespace

Methods::Methods(HeuristicSource &source, const Limits &limits, BestSoFar &best, BeamSchedule &beams,
                 ProofSchedule &proofs, Budget &budget, std::stop_token stop)
    : m_source(source), m_limits(limits), m_best(best), m_beams(beams), m_proofs(proofs), m_budget(budget),
      m_stop(std::move(stop)), m_size(best.problem(Way::Forward).size)
{
}

bool Methods::usesLargeTables() const
{
    return countsClicks() ? hasClickTables(m_size) : hasTables(m_size);
}

Problem Methods::problemFor(Way way) const
{
    return m_size == Network::size ? Network::turnedToFit(m_best.problem(way)) : m_best.problem(way);
}

void Methods::excuseWaitSince(double began)
{
    const double seconds = now() - began;
    m_budget.extend(seconds);
    m_secondsWaited += seconds;
}

template <class Key>
auto Methods::tablesOf(const std::vector<Key> &keys, Reach reach)
{
    const double began = now();
    auto tables = m_source.findAll(keys, reach);
    excuseWaitSince(began);
    return tables;
}

void Methods::build(const std::vector<TableKey> &keys)
{
    const double began = now();
    m_source.build(keys, m_stop);
    excuseWaitSince(began);
}

bool Methods::adoptEstimators()
{
    if (m_tunedBeams == std::ssize(bothWays))
        return false;
    const int longerSide = std::max(m_size.width, m_size.height);
    const Fewest steps = countsClicks() && longerSide <= ClickRanker::largestSide ? Fewest::Clicks : Fewest::Moves;
    const Estimators estimators = steps == Fewest::Clicks
                                      ? Estimators{m_source.estimator(ClickRanker::largestSide, steps, Scope::corner())}
                                      : m_source.estimatorsFor(m_size);
    if (!estimators.corner)
        return false;
    for (const Way way : std::span(bothWays).subspan(m_tunedBeams)) {
        const auto search = [estimators, steps, fewest = m_limits.fewest, problem = m_best.problem(way)](Pacer &pacer,
                                                                                                         Team &team) {
            return steps == Fewest::Clicks ? EstimateSearch{estimators, steps}(problem, pacer, team)
                                           : searchByLines(estimators, fewest, problem, pacer, team);
        };
        m_beams.use(way, search, steps);
    }
    return longerSide <= estimators.corner->side;
}

void Methods::adoptSmallTables(Way last)
{
    std::array<std::unique_ptr<Prover>, 2> provers;
    for (int way = 0; way <= static_cast<int>(last); ++way)
        provers.at(way) = Prover::withSmallTables(problemFor(bothWays.at(way)), m_limits.threads, m_budget);
    if (provers[0])
        m_proofs.use(std::move(provers[0]), std::move(provers[1]));
    m_upgrade = Upgrade::BuiltTables;
}

bool Methods::adoptTables(Reach reach)
{
    if (countsClicks()) {
        const Problem problem = problemFor(Way::Forward);
        const std::optional<ClickTables> tables = tablesOf(clickPatternsFor(problem), reach);
        if (tables)
            m_proofs.use(clickProverWith(problem, *tables));
        return tables.has_value();
    }
    // Only the tuned beam gains enough from the backward tables to wait for them.
    const bool isTuned = m_size == Network::size;
    const std::array reaches{reach, isTuned ? Reach::Disk : Reach::Memory};
    std::array<std::unique_ptr<Prover>, 2> provers;
    for (int way = 0; way < 2; ++way) {
        const Problem problem = problemFor(bothWays.at(way));
        const std::optional<Tables> tables = tablesOf(patternsFor(problem.size, problem.blankHome()), reaches.at(way));
        if (!tables)
            break;
        provers.at(way) = Prover::withTables(problem, *tables);
        if (auto network = isTuned ? m_source.network(problem.blankHome()) : nullptr) {
            m_beams.use(bothWays.at(way), NetworkSearch(problem, *tables, std::move(network)));
            m_tunedBeams = way + 1;
        }
    }
    if (!provers[0])
        return false;
    const bool isContent = !isTuned || provers[1];
    m_proofs.use(std::move(provers[0]), std::move(provers[1]));
    m_upgrade = m_size == Catalogue::size ? Upgrade::StoredCatalogue : Upgrade::None;
    constexpr std::size_t firstWidth = 128; // It takes a millisecond or two.
    if (hasTunedBeam())
        m_beams.runAtWidth(firstWidth, m_budget);
    return isContent;
}

void Methods::buildTables()
{
    std::vector<TableKey> keys;
    if (countsClicks()) {
        std::ranges::copy(clickPatternsFor(problemFor(Way::Forward)), std::back_inserter(keys));
    } else {
        for (const Way way : std::span(bothWays).first(m_size == Network::size ? 2 : 1)) {
            const Problem problem = problemFor(way);
            std::ranges::copy(patternsFor(problem.size, problem.blankHome()), std::back_inserter(keys));
        }
    }
    build(keys);
    adoptTables(Reach::Disk);
}

bool Methods::adoptCatalogue()
{
    constexpr std::size_t beamMemory = std::size_t{250} << 20U; // With the tables, this keeps a proof under 1 GB.
    std::array<std::unique_ptr<Prover>, 2> provers;
    for (const Way way : bothWays) {
        const Problem problem = m_best.problem(way);
        const std::optional<Tables> tables = tablesOf(Catalogue(problem.blankHome()).patterns(), Reach::Disk);
        if (!tables)
            return false;
        provers.at(static_cast<int>(way)) = Prover::withCatalogue(problem, *tables);
    }
    m_proofs.use(std::move(provers[0]), std::move(provers[1]));
    m_beams.limitMemory(beamMemory);
    return true;
}

void Methods::buildCatalogue()
{
    std::vector<TableKey> keys;
    for (const Way way : bothWays)
        std::ranges::copy(Catalogue(m_best.problem(way).blankHome()).patterns(), std::back_inserter(keys));
    build(keys);
    adoptCatalogue();
}

void Methods::upgradeIfWorthIt()
{
    constexpr double worthReading = 0.1; // Each is what the next pass would cost without them.
    constexpr double worthBuilding = 3;
    if (m_proofs.secondsForNextPass() < (m_upgrade == Upgrade::StoredCatalogue ? worthReading : worthBuilding))
        return;
    const Upgrade upgrade = std::exchange(m_upgrade, Upgrade::None);
    if (upgrade == Upgrade::BuiltTables)
        buildTables();
    else if (upgrade == Upgrade::StoredCatalogue && !adoptCatalogue())
        m_upgrade = Upgrade::BuiltCatalogue;
    else if (upgrade == Upgrade::BuiltCatalogue)
        buildCatalogue();
}

} // namespace clockslide::sliding
