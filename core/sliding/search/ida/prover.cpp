#include "core/sliding/search/ida/prover.h"

#include "core/sliding/search/ida/ida_star.h"
#include "core/sliding/search/ida/linear_conflict.h"

#include <cassert>

namespace clockslide::sliding {
namespace {

/// The tree of a heuristic that looks at every move in the same way.
template <class Heuristic>
class HeuristicTree {
public:
    struct Node {
        typename Heuristic::State state;
        std::int16_t movesLeft;
        MovePruner::State prunerState;

        int blank() const { return state.blank; }
    };
    struct Scratch {};
    static constexpr std::size_t batch = 32; // More would overlap more reads, and outgrow the cache.

    HeuristicTree(const Problem &problem, Heuristic heuristic)
        : m_neighbours(neighboursOf(problem.size)), m_heuristic(std::move(heuristic)),
          m_root(m_heuristic.stateOf(problem))
    {
    }

    int lowerBound() const { return m_root.value(); }
    Node rootWithin(int limit) const { return {m_root, static_cast<std::int16_t>(limit), MovePruner::start}; }
    static int slackOf(const Node &node) { return (node.movesLeft - node.state.value()) / 2; }
    static bool isGoal(const Node &node) { return node.state.value() == 0; }

    std::size_t expand(std::span<const Node> parents, const MovePruner &pruner, Scratch & /*scratch*/,
                       Node *children) const
    {
        assert(parents.size() <= batch);
        struct Move {
            const Node *parent;
            int cell;
            MovePruner::State prunerState;
            typename Heuristic::Change change;
        };
        std::array<Move, 4 * batch> moves;
        std::size_t count = 0;
        for (const Node &parent : parents) {
            for (int direction = 0; direction < 4; ++direction) {
                const int cell = m_neighbours[parent.state.blank][direction];
                const MovePruner::State prunerState = pruner.after(parent.prunerState, direction);
                moves[count] = {&parent, cell, prunerState, {}};
                count +=
                    static_cast<std::size_t>(cell >= 0) & static_cast<std::size_t>(prunerState != MovePruner::rejected);
            }
        }
        std::array<typename Heuristic::Probe, 4 * batch> probes;
        for (std::size_t i = 0; i < count; ++i)
            probes[i] = m_heuristic.probe(moves[i].parent->state, moves[i].cell);
        std::size_t kept = 0;
        for (std::size_t i = 0; i < count; ++i) {
            Move move = moves[i];
            move.change = Heuristic::read(probes[i]);
            moves[kept] = move;
            kept += Heuristic::valueAfter(move.parent->state, move.change) < move.parent->movesLeft ? 1 : 0;
        }
        for (std::size_t i = 0; i < kept; ++i) {
            m_heuristic.move(moves[i].parent->state, moves[i].cell, moves[i].change, children[i].state);
            children[i].movesLeft = static_cast<std::int16_t>(moves[i].parent->movesLeft - 1);
            children[i].prunerState = moves[i].prunerState;
        }
        return kept;
    }

private:
    Neighbours m_neighbours;
    Heuristic m_heuristic;
    typename Heuristic::State m_root;
};

template <class Heuristic>
std::unique_ptr<Prover> proverBy(const Problem &problem, Heuristic heuristic)
{
    return std::make_unique<IdaStar<HeuristicTree<Heuristic>>>(problem, HeuristicTree(problem, std::move(heuristic)));
}

/// They stay for later solves. Those of all sizes and targets together take a few megabytes.
std::optional<Tables> smallTablesFor(const Partitions &partitions, int threads, const Budget &budget)
{
    static std::mutex mutex;
    static Tables kept;
    Tables tables;
    std::vector<Tables::value_type *> missing;
    for (const std::scoped_lock lock(mutex); const std::vector<Group> &groups : partitions) {
        for (const Group &group : groups) {
            if (const auto [entry, isNew] = tables.emplace(group.pattern, kept[group.pattern]); isNew && !entry->second)
                missing.push_back(&*entry);
        }
    }
    // They are too small to share one between threads.
    Team(missing.size() > 1 ? threads : 1).forEach(missing.size(), [&](std::size_t i) {
        Team alone(1);
        missing[i]->second = PatternDatabase::build(missing[i]->first, alone, budget);
    });
    if (budget.spent())
        return std::nullopt;
    const std::scoped_lock lock(mutex);
    for (const Tables::value_type *built : missing)
        kept[built->first] = built->second;
    return tables;
}

} // namespace

std::unique_ptr<Prover> Prover::withoutTables(const Problem &problem)
{
    return proverBy(problem, LinearConflictHeuristic(problem.size));
}

std::unique_ptr<Prover> Prover::withTables(const Problem &problem, const Tables &tables)
{
    return proverBy(problem, AdditiveHeuristic(problem.size, partitionsFor(problem.size, problem.blankHome()), tables));
}

std::unique_ptr<Prover> Prover::withSmallTables(const Problem &problem, int threads, const Budget &budget)
{
    const Partitions partitions = smallPartitionsFor(problem.size, problem.blankHome());
    const std::optional<Tables> tables = smallTablesFor(partitions, threads, budget);
    return tables ? proverBy(problem, AdditiveHeuristic(problem.size, partitions, *tables)) : nullptr;
}

} // namespace clockslide::sliding
