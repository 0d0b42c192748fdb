// IDA* with a Catalogue costs little more a node than one by two partitions, because it looks up so little of it.
//
// A partition's slack is the number of moves that may still raise its sum. It never grows along a path. Only a tight
// partition, which has none, can cut a move off. One with much more slack than the least will hardly ever cut first,
// and is dropped for the rest of the path. So are all others once a few are tight. Dropping a bound is always safe.
//
// No group's distance is below its tiles' Manhattan distance. So where the two are equal, a move away from home raises
// the group for certain, and no table need be read.

#include "core/sliding/search/ida/bit_sliced_counters.h"
#include "core/sliding/search/ida/ida_star.h"
#include "core/sliding/search/pdb/batch_lookup.h"

#include <cassert>
#include <cstring>
#include <numeric>

namespace clockslide::sliding {
namespace {

using CatalogueTables = BatchLookup<Members>;

/// Takes a set to the union of its members' images, a byte at a time.
class Unions {
public:
    void add(std::size_t member, Members image)
    {
        for (std::size_t byte = 0; byte < 256; ++byte)
            m_byByte[member / 8][byte] |= image * (byte >> member % 8 & 1U);
    }

    Members operator()(Members members) const
    {
        Members all = 0;
        for (std::size_t byte = 0; byte < m_byByte.size(); ++byte)
            all |= m_byByte[byte][members >> 8 * byte & 255U];
        return all;
    }

private:
    std::array<std::array<Members, 256>, Catalogue::most / 8> m_byByte{};
};

class CatalogueTree {
    static constexpr int cells = Catalogue::size.width * Catalogue::size.height;

public:
    /// What a node keeps beside its groups' states. Only the groups of kept partitions know their distances.
    struct Position {
        Members tightGroups;
        Members keptGroups;
        Members plainGroups; ///< Those without an excess.
        Slacks slacks;
        Excesses excesses;
        MovePruner::State prunerState;
        std::array<std::uint8_t, cells> homes;
        std::uint8_t blankCell;

        int blank() const { return blankCell; }
    };

    struct alignas(64) Node : CatalogueTables::States, Position {};

    /// It is a plain number, since a compiler must assume that a byte which is written may change anything.
    struct Move {
        /// A byte each, from the lowest: the parent's place in the batch, tile, direction and cell.
        std::uint32_t code;

        std::size_t parent() const { return code & 255U; }
        std::uint8_t tile() const { return static_cast<std::uint8_t>(code >> 8U); }
        std::uint8_t direction() const { return static_cast<std::uint8_t>(code >> 16U); }
        std::uint8_t cell() const { return static_cast<std::uint8_t>(code >> 24U); }
        CatalogueTables::Slide slide() const { return {tile(), direction(), cell()}; }
    };

    static constexpr std::size_t batch = 96; // More would overlap more reads, and outgrow the cache.
    static constexpr std::size_t mostMoves = 4 * batch;
    static constexpr std::size_t mostQueries = mostMoves * Catalogue::most;

    /// Lists are written without branches: an item that is not wanted is overwritten by the next.
    template <class Item>
    using ByMove = std::array<Item, mostMoves + 1>;

    struct Scratch {
        ByMove<Move> allowed;
        ByMove<Move> doubtful;
        ByMove<Move> uncut;
        ByMove<Members> asked;
        ByMove<Members> farther;
        ByMove<std::uint32_t> firstQueries;
        ByMove<std::uint32_t> changed;
        CatalogueTables::Queries<mostMoves> trials; ///< One for each doubtful move.
        CatalogueTables::Queries<mostQueries> queries;
        std::array<Members, mostQueries + 1> bitsBefore; ///< The exclusive or of all earlier answers.
    };

    CatalogueTree(const Problem &problem, const Catalogue &catalogue, const Tables &tables, Instructions instructions)
        : m_tables(catalogue.groups, tables), m_instructions(instructions), m_sums(catalogue.partitions.size())
    {
        listWays();
        std::iota(m_goal.begin(), m_goal.end(), 0);
        std::ranges::copy(problem.homes, m_root.homes.begin());
        m_root.blankCell = static_cast<std::uint8_t>(problem.blank);
        std::vector<int> distances;
        static_cast<CatalogueTables::States &>(m_root) = m_tables.statesOf(problem, distances);
        for (std::size_t group = 0; group < distances.size(); ++group) {
            int excess = distances[group];
            for (CellSet rest = catalogue.groups[group].homes; rest != 0; rest &= rest - 1)
                excess -= Catalogue::size.distance(std::countr_zero(rest), problem.cellOf(std::countr_zero(rest)));
            m_root.excesses.set(group, excess / 2);
        }
        for (std::size_t partition = 0; partition < m_sums.size(); ++partition) {
            m_groupsOf.add(partition, catalogue.partitions[partition]);
            for (Members rest = catalogue.partitions[partition]; rest != 0; rest &= rest - 1) {
                m_partitionsOf.add(std::countr_zero(rest), Members{1} << partition);
                m_sums[partition] += distances[std::countr_zero(rest)];
            }
        }
    }

    int lowerBound() const { return std::ranges::max(m_sums); }
    static int slackOf(const Node &node) { return node.slacks.least(); }
    bool isGoal(const Node &node) const { return std::memcmp(node.homes.data(), m_goal.data(), cells - 1) == 0; }

    Node rootWithin(int limit) const
    {
        // No 5x5 board needs so many more moves than its bound, and the slack must fit its digits.
        constexpr int mostSpare = 126;
        Node root = m_root;
        for (std::size_t partition = 0; partition < m_sums.size(); ++partition)
            root.slacks.set(partition, (std::min(limit, lowerBound() + mostSpare) - m_sums[partition]) / 2);
        sortGroups(root);
        return root;
    }

    std::size_t expand(std::span<const Node> parents, const MovePruner &pruner, Scratch &scratch, Node *children) const
    {
        assert(parents.size() <= batch);
        if (m_instructions == Instructions::Avx512)
            return runWithAvx512([&] { return expandWith<true>(parents, pruner, scratch, children); });
        return expandWith<false>(parents, pruner, scratch, children);
    }

private:
    /// From a cell of the blank, in one direction.
    struct Way {
        std::uint32_t code = 0;                            ///< Of a Move, without its parent and tile.
        MovePruner::State offBoard = MovePruner::rejected; ///< Or else 0.
    };

    template <bool HasAvx512>
    std::size_t expandWith(std::span<const Node> parents, const MovePruner &pruner, Scratch &__restrict scratch,
                           Node *__restrict children) const
    {
        auto [count, doubts] = listMoves(parents, pruner, scratch);
        startTrials(parents, doubts, scratch);
        // The trials' reads go on meanwhile.
        const std::size_t undoubted = count;
        std::size_t queries = listQueries<HasAvx512>(parents, 0, undoubted, 0, scratch);
        for (std::size_t i = 0; i < doubts; ++i) {
            const Move move = scratch.uncut[count] = scratch.doubtful[i];
            const Node &parent = parents[move.parent()];
            count += CatalogueTables::farther(parent, trialGroup(parent, move), scratch.trials.answer(i)) == 0 ? 1 : 0;
        }
        queries = listQueries<HasAvx512>(parents, undoubted, count, queries, scratch);
        count = keepUncut(parents, count, queries, scratch);
        makeChildren(parents, count, pruner, scratch, children);
        return count;
    }

    /// All members if the move takes its tile away from home, and else none.
    Members ifAway(Move move) const
    {
        return 0 - Members{m_leaving[move.cell()][move.direction()] >> move.tile() & 1U};
    }

    /// A move away from home raises most groups, so one query will most likely cut it off.
    Members trialGroup(const Node &parent, Move move) const
    {
        const Members mayCut = parent.tightGroups & m_tables.groupsOf(move.tile());
        return mayCut & (0 - mayCut);
    }

    /// Returns how many moves are uncut, as they lead toward home, and how many are doubtful.
    std::pair<std::size_t, std::size_t> listMoves(std::span<const Node> parents, const MovePruner &pruner,
                                                  Scratch &scratch) const
    {
        std::size_t allowed = 0;
        for (std::uint32_t i = 0; i < parents.size(); ++i) {
            const std::array<Way, 4> &ways = m_ways[parents[i].blankCell];
            std::array<MovePruner::State, 4> states;
            for (int direction = 0; direction < 4; ++direction)
                states[direction] = pruner.after(parents[i].prunerState, direction) | ways[direction].offBoard;
            for (int direction = 0; direction < 4; ++direction) {
                scratch.allowed[allowed].code = ways[direction].code + i;
                allowed += states[direction] != MovePruner::rejected ? 1 : 0;
            }
        }
        std::size_t uncut = 0;
        std::size_t doubts = 0;
        for (Move move : std::span(scratch.allowed.data(), allowed)) {
            const Node &parent = parents[move.parent()];
            move.code += std::uint32_t{parent.homes[move.cell()]} << 8U;
            const std::size_t isAway = ifAway(move) & 1U;
            const Members cutting = m_tables.groupsOf(move.tile()) & parent.tightGroups & parent.plainGroups;
            scratch.uncut[uncut].code = move.code;
            scratch.doubtful[doubts].code = move.code;
            uncut += 1 - isAway;
            doubts += isAway & static_cast<std::size_t>(cutting == 0);
        }
        return {uncut, doubts};
    }

    void startTrials(std::span<const Node> parents, std::size_t doubts, Scratch &scratch) const
    {
        for (std::size_t i = 0; i < doubts; ++i) {
            const Move move = scratch.doubtful[i];
            const Node &parent = parents[move.parent()];
            m_tables.list<1>(parent, move.slide(), trialGroup(parent, move), scratch.trials, i);
        }
        m_tables.locate(scratch.trials, doubts);
    }

    /// Adds what is not yet known about a range of the uncut moves, and returns the new number of queries.
    template <bool HasAvx512>
    std::size_t listQueries(std::span<const Node> parents, std::size_t first, std::size_t end, std::size_t queries,
                            Scratch &scratch) const
    {
        for (std::size_t i = first; i < end; ++i) {
            const Move move = scratch.uncut[i];
            const Node &parent = parents[move.parent()];
            const Members groups = parent.keptGroups & m_tables.groupsOf(move.tile());
            const Members known = (parent.plainGroups | trialGroup(parent, move)) & ifAway(move);
            const Members asked = scratch.asked[i] = groups & ~known;
            scratch.farther[i] = groups & known & parent.plainGroups;
            scratch.firstQueries[i] = static_cast<std::uint32_t>(queries);
#if CLOCKSLIDE_HAS_AVX2
            if constexpr (HasAvx512) {
                queries = m_tables.listAtOnce(parent, move.slide(), asked, scratch.queries, queries);
                continue;
            }
#endif
            queries = m_tables.list<4>(parent, move.slide(), asked, scratch.queries, queries);
        }
        return queries;
    }

    /// Answers the queries about the first `count` uncut moves, and returns how many are still uncut.
    std::size_t keepUncut(std::span<const Node> parents, std::size_t count, std::size_t queries, Scratch &scratch) const
    {
        scratch.firstQueries[count] = static_cast<std::uint32_t>(queries);
        m_tables.locate(scratch.queries, queries);
        Members bits = 0;
#pragma GCC unroll 4
        for (std::size_t i = 0; i < queries; ++i)
            scratch.bitsBefore[i] = std::exchange(bits, bits ^ scratch.queries.answer(i));
        scratch.bitsBefore[queries] = bits;
        std::size_t kept = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const Move move = scratch.uncut[i];
            const Node &parent = parents[move.parent()];
            bits = scratch.bitsBefore[scratch.firstQueries[i]] ^ scratch.bitsBefore[scratch.firstQueries[i + 1]];
            const Members farther = scratch.farther[i] | CatalogueTables::farther(parent, scratch.asked[i], bits);
            scratch.uncut[kept] = move;
            scratch.farther[kept] = farther;
            kept += (farther & parent.tightGroups) == 0 ? 1 : 0;
        }
        return kept;
    }

    void makeChildren(std::span<const Node> parents, std::size_t count, const MovePruner &pruner, Scratch &scratch,
                      Node *children) const
    {
        std::size_t changed = 0;
        for (std::uint32_t i = 0; i < count; ++i) {
            const Move move = scratch.uncut[i];
            const Members farther = scratch.farther[i];
            const Node &parent = parents[move.parent()];
            Node &child = children[i];
            const Position &position = parent;
            static_cast<Position &>(child) = position;
            m_tables.move(parent, move.slide(), ~(farther ^ parent.isHighIfFarther), child);
            child.prunerState = pruner.after(parent.prunerState, move.direction());
            pruner.expect(child.prunerState);
            child.homes[parent.blankCell] = move.tile();
            child.homes[move.cell()] = parent.homes[parent.blankCell];
            child.blankCell = move.cell();
            // Most moves bring their tile and all its groups nearer, which changes no slack and no excess.
            scratch.changed[changed] = i;
            changed += (farther | ifAway(move)) != 0 ? 1 : 0;
        }
        for (const std::uint32_t i : std::span(scratch.changed.data(), changed)) {
            const Move move = scratch.uncut[i];
            const Members away = ifAway(move);
            Node &child = children[i];
            child.slacks.spend(m_partitionsOf(scratch.farther[i]));
            child.excesses.change((scratch.farther[i] ^ away) & child.keptGroups & m_tables.groupsOf(move.tile()),
                                  away);
            sortGroups(child);
        }
    }

    void sortGroups(Position &position) const
    {
        position.tightGroups = m_groupsOf(position.slacks.tight());
        position.keptGroups = m_groupsOf(position.slacks.kept());
        position.plainGroups = position.excesses.none();
    }

    void listWays()
    {
        for (int blank = 0; blank < cells; ++blank) {
            for (const Direction direction : allDirections) {
                const int cell = Catalogue::size.neighbour(blank, direction);
                const auto index = static_cast<std::uint32_t>(direction);
                if (cell < 0)
                    continue;
                m_ways[blank][index] = {index << 16U | static_cast<std::uint32_t>(cell) << 24U, 0};
                for (int tile = 0; tile < cells; ++tile) {
                    if (Catalogue::size.distance(tile, blank) > Catalogue::size.distance(tile, cell))
                        m_leaving[cell][index] |= bitOf(tile);
                }
            }
        }
    }

    Node m_root{};
    CatalogueTables m_tables;
    Instructions m_instructions;
    std::vector<int> m_sums; ///< At the root, by partition.
    Unions m_groupsOf;
    Unions m_partitionsOf;
    std::array<std::array<Way, 4>, cells> m_ways{};
    /// By a Move's cell and direction: the tiles that it takes away from home.
    std::array<std::array<CellSet, 4>, cells> m_leaving{};
    std::array<std::uint8_t, cells> m_goal{};
};

} // namespace

std::unique_ptr<Prover> Prover::withCatalogue(const Problem &problem, const Tables &tables, Instructions instructions)
{
    return std::make_unique<IdaStar<CatalogueTree>>(
        problem, CatalogueTree(problem, Catalogue(problem.blankHome()), tables, instructions));
}

} // namespace clockslide::sliding
