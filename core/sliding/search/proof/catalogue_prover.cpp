// A proof by a Catalogue costs little more a node than one by two partitions, because it looks up so little of it.
//
// A partition's slack is the number of moves that may still raise its sum. It never grows along a path. Only a tight
// partition, which has none, can cut a move off, so those are asked first. One with much more slack than the least will
// hardly ever cut first, and is dropped for the rest of the path. Dropping a bound is always safe.

#include "core/sliding/search/proof/depth_first_prover.h"
#include "core/sliding/search/proof/group_state.h"

#include <cstring>
#include <numeric>

namespace clockslide::sliding {
namespace {

/// A set of a catalogue's groups, or of its partitions.
using Members = std::uint64_t;

/// The slack of every partition, as one word for each binary digit.
class Slacks {
public:
    void set(std::size_t partition, int slack)
    {
        if (slack >= 1 << digits)
            return;
        m_kept |= Members{1} << partition;
        for (std::size_t digit = 0; digit < digits; ++digit)
            m_digits[digit] |= (static_cast<Members>(slack) >> digit & 1U) << partition;
    }

    Members kept() const { return m_kept; }
    Members tight() const { return belowFour() & ~(m_digits[0] | m_digits[1]); }

    /// None of them may be tight.
    void spend(Members partitions)
    {
        for (Members &digit : m_digits) {
            digit ^= partitions;
            partitions &= digit;
        }
        const Members belowTwo = belowFour() & ~m_digits[1];
        const Members belowThree = belowFour() & ~(m_digits[1] & m_digits[0]);
        m_kept = tight() != 0 ? belowTwo : belowTwo != 0 ? belowThree : m_kept;
    }

private:
    static constexpr std::size_t digits = 6;

    Members belowFour() const { return m_kept & ~(m_digits[2] | m_digits[3] | m_digits[4] | m_digits[5]); }

    std::array<Members, digits> m_digits{};
    Members m_kept = 0;
};

class CatalogueTree {
    static constexpr int cells = Catalogue::size.width * Catalogue::size.height;

public:
    /// Only the groups of kept partitions are up to date.
    struct alignas(32) Node {
        std::array<GroupState, Catalogue::most> states;
        Slacks slacks;
        MoveFilter::State filterState;
        std::array<std::uint8_t, cells> homes;
        std::uint8_t blankCell;

        int blank() const { return blankCell; }

        /// GCC would copy so large an object with a slow string instruction.
        static void copy(const Node &from, Node &to)
        {
            for (std::size_t at = 0; at < sizeof(Node); at += alignof(Node))
                std::memcpy(reinterpret_cast<char *>(&to) + at, reinterpret_cast<const char *>(&from) + at,
                            alignof(Node));
        }
    };

    struct Move {
        const Node *parent;
        Node *child;
        Members tight;
        Members raised;  ///< The partitions whose sums it raises.
        Members unasked; ///< Groups.
        MoveFilter::State filterState;
        std::uint8_t cell;
        std::uint8_t tile;
        std::int8_t step; ///< From the tile's cell to its next.
    };

    /// What one move does to one group.
    struct Probe {
        RecentBits::Key key;
        GroupState state;
        std::uint16_t group;
        std::uint8_t move;
        std::uint8_t bit; ///< The table's, after the move.
    };

    /// A probe that must go to the table itself.
    struct Miss {
        Probe *probe;
        GroupIndex::Place place;
        const std::uint64_t *word;
    };

    struct Scratch {
        std::array<Move, 4 * proofBatch> moves;
        std::array<Probe, (4 * proofBatch + 1) * Catalogue::most> probes;
        std::array<Miss, 4 * proofBatch * Catalogue::most> misses;
        RecentBits recent;
        Node nobody; ///< It takes what is written for moves that were cut off.
    };

    CatalogueTree(const Problem &problem, const Tables &tables)
        : m_catalogue(problem.blankHome()), m_neighbours(neighboursOf(problem.size))
    {
        listMovesAway();
        std::iota(m_goal.begin(), m_goal.end(), 0);
        std::ranges::copy(problem.homes, m_root.homes.begin());
        m_root.blankCell = static_cast<std::uint8_t>(problem.blank);
        m_sums.resize(m_catalogue.partitions.size());
        for (std::size_t group = 0; group < m_catalogue.groups.size(); ++group)
            addGroup(group, problem, tables.at(m_catalogue.groups[group].pattern));
        for (std::size_t partition = 0; partition < m_catalogue.partitions.size(); ++partition) {
            for (std::size_t byte = 0; byte < 256; ++byte) {
                if ((byte >> partition % 8 & 1U) != 0)
                    m_groupsByByte[partition / 8][byte] |= m_catalogue.partitions[partition];
            }
        }
    }

    int lowerBound() const { return std::ranges::max(m_sums); }
    bool isGoal(const Node &node) const { return std::memcmp(node.homes.data(), m_goal.data(), cells - 1) == 0; }

    Node rootWithin(int limit) const
    {
        // No 5x5 board needs so many more moves than its bound, and the slack must fit its digits.
        constexpr int mostSpare = 126;
        Node root = m_root;
        for (std::size_t partition = 0; partition < m_sums.size(); ++partition)
            root.slacks.set(partition, (std::min(limit, lowerBound() + mostSpare) - m_sums[partition]) / 2);
        return root;
    }

    std::size_t expand(std::span<const Node> parents, const MoveFilter &filter, Scratch &scratch, Node *children) const
    {
        auto &[moves, probes, misses, recent, nobody] = scratch;
        std::size_t count = 0;
        Probe *end = probes.data();
        for (const Node &parent : parents) {
            const Members tight = parent.slacks.tight();
            const Members tightGroups = groupsOf(tight);
            const Members keptGroups = groupsOf(parent.slacks.kept());
            for (int direction = 0; direction < 4; ++direction) {
                const int cell = m_neighbours[parent.blankCell][direction];
                const MoveFilter::State filterState = filter.after(parent.filterState, direction);
                const Members isLegal =
                    static_cast<Members>(cell >= 0) & static_cast<Members>(filterState != MoveFilter::rejected);
                const std::uint8_t tile = parent.homes[std::max(cell, 0)];
                const Members groups = m_groupsOfTile[tile] * isLegal;
                // A move away from home raises nearly every group, so one question will most likely cut it off.
                const Members mayCut = groups & tightGroups;
                const auto isAway = static_cast<Members>(m_awayFrom[tile][direction] >> parent.blankCell & 1U);
                const Members first = mayCut & ~((mayCut - 1) * isAway);
                moves[count] = {&parent,
                                &nobody,
                                tight,
                                0,
                                groups & keptGroups & ~first,
                                filterState,
                                static_cast<std::uint8_t>(cell),
                                tile,
                                static_cast<std::int8_t>(parent.blankCell - cell)};
                end = list<4>(first, count, end);
                count += isLegal;
            }
        }
        ask({probes.data(), end}, scratch);

        std::array<std::uint8_t, 4 * proofBatch> survivors;
        std::iota(survivors.begin(), survivors.end(), 0);
        count = keepUncut({survivors.data(), count}, scratch);
        Probe *const second = end;
        for (const std::size_t survivor : std::span(survivors.data(), count))
            end = list<8>(moves[survivor].unasked, survivor, end);
        ask({second, end}, scratch);

        const std::size_t kept = keepUncut({survivors.data(), count}, scratch);
        for (std::size_t i = 0; i < kept; ++i) {
            moves[survivors[i]].child = &children[i];
            Node::copy(*moves[survivors[i]].parent, children[i]);
        }
        for (const Probe &probe : std::span(probes.data(), end))
            moves[probe.move].child->states[probe.group] = probe.state;
        for (const std::size_t survivor : std::span(survivors.data(), kept)) {
            const Move &move = moves[survivor];
            Node &child = *move.child;
            child.slacks.spend(move.raised);
            child.filterState = move.filterState;
            filter.expect(move.filterState);
            std::swap(child.homes[child.blankCell], child.homes[move.cell]);
            child.blankCell = move.cell;
        }
        return kept;
    }

private:
    void addGroup(std::size_t group, const Problem &problem, std::shared_ptr<const PatternTable> table)
    {
        const GroupIndex &index = m_indices.emplace_back(m_catalogue.groups[group], std::move(table));
        m_root.states[group] = index.stateOf(problem);
        for (CellSet rest = m_catalogue.groups[group].homes; rest != 0; rest &= rest - 1) {
            const int tile = std::countr_zero(rest);
            m_groupsOfTile[tile] |= Members{1} << group;
            m_shifts[tile][group] = static_cast<std::uint8_t>(index.shiftOf(tile));
        }
        const int distance = index.distanceOf(problem);
        for (std::size_t partition = 0; partition < m_sums.size(); ++partition) {
            if ((m_catalogue.partitions[partition] >> group & 1U) != 0) {
                m_partitionsOfGroup[group] |= Members{1} << partition;
                m_sums[partition] += distance;
            }
        }
    }

    /// Moves those that no tight partition has cut off to the front, and returns their number.
    static std::size_t keepUncut(std::span<std::uint8_t> moves, const Scratch &scratch)
    {
        std::size_t kept = 0;
        for (const std::uint8_t move : moves) {
            moves[kept] = move;
            kept += (scratch.moves[move].raised & scratch.moves[move].tight) == 0 ? 1 : 0;
        }
        return kept;
    }

    void listMovesAway()
    {
        for (int tile = 0; tile < cells; ++tile) {
            for (int blank = 0; blank < cells; ++blank) {
                for (int direction = 0; direction < 4; ++direction) {
                    const int cell = m_neighbours[blank][direction];
                    if (cell >= 0 && Catalogue::size.distance(tile, blank) > Catalogue::size.distance(tile, cell))
                        m_awayFrom[tile][direction] |= bitOf(blank);
                }
            }
        }
    }

    Members groupsOf(Members partitions) const
    {
        Members groups = 0;
        for (std::size_t byte = 0; byte < m_groupsByByte.size(); ++byte)
            groups |= m_groupsByByte[byte][partitions >> 8 * byte & 255U];
        return groups;
    }

    /// Writing a few too many is cheaper than a loop whose end cannot be foreseen.
    template <int Stride>
    static Probe *list(Members groups, std::size_t move, Probe *probes)
    {
        Probe *const end = probes + std::popcount(groups);
        do {
            for (int i = 0; i < Stride; ++i, ++probes, groups &= groups - 1) {
                probes->group = static_cast<std::uint16_t>(std::countr_zero(groups));
                probes->move = static_cast<std::uint8_t>(move);
            }
        } while (groups != 0);
        return end;
    }

    void ask(std::span<Probe> probes, Scratch &scratch) const
    {
        for (Probe &probe : probes) {
            const Move &move = scratch.moves[probe.move];
            probe.state = move.parent->states[probe.group] +
                          (static_cast<GroupState>(move.step) << m_shifts[move.tile][probe.group]);
            probe.key = RecentBits::keyOf(probe.state, probe.group, move.cell);
            scratch.recent.expect(probe.key);
        }
        std::size_t missed = 0;
        for (Probe &probe : probes) {
            const std::uint32_t bit = scratch.recent.find(probe.key);
            probe.bit = static_cast<std::uint8_t>(bit);
            scratch.misses[missed].probe = &probe;
            missed += bit > 1 ? 1 : 0;
        }
        askTables({scratch.misses.data(), missed}, scratch);
        for (Probe &probe : probes) {
            const unsigned isFarther =
                PatternTable::isFarther(probe.bit, 0, probe.state >> GroupIndex::distanceShift) ? 1 : 0;
            probe.state += (2 * isFarther - 1) << GroupIndex::distanceShift;
            scratch.moves[probe.move].raised |= m_partitionsOfGroup[probe.group] * isFarther;
        }
    }

    /// Each step starts all its reads before the next waits for them.
    void askTables(std::span<Miss> misses, Scratch &scratch) const
    {
        for (Miss &miss : misses)
            miss.place = m_indices[miss.probe->group].placeOf(miss.probe->state);
        for (Miss &miss : misses)
            miss.word = m_indices[miss.probe->group].word(miss.place, scratch.moves[miss.probe->move].cell);
        for (const auto &[probe, place, word] : misses) {
            probe->bit = *word >> place.order % 64 & 1U;
            scratch.recent.keep(probe->key, probe->bit);
        }
    }

    Node m_root{};
    Catalogue m_catalogue;
    Neighbours m_neighbours;
    std::vector<GroupIndex> m_indices;
    std::vector<int> m_sums; ///< At the root, by partition.
    std::array<Members, Catalogue::most> m_partitionsOfGroup{};
    std::array<std::array<std::uint8_t, Catalogue::most>, cells> m_shifts{}; ///< By tile and group.
    std::array<Members, cells> m_groupsOfTile{};
    std::array<std::array<CellSet, 4>, cells> m_awayFrom{}; ///< By tile and direction: from which cells of the blank.
    std::array<std::array<Members, 256>, Catalogue::most / 8> m_groupsByByte{};
    std::array<std::uint8_t, cells> m_goal{};
};

} // namespace

std::unique_ptr<Prover> Prover::withCatalogue(const Problem &problem, const Tables &tables)
{
    return std::make_unique<DepthFirstProver<CatalogueTree>>(problem, CatalogueTree(problem, tables));
}

} // namespace clockslide::sliding
