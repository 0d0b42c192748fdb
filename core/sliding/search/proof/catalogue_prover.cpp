// A proof by a Catalogue costs little more a node than one by two partitions, because it looks up so little of it.
//
// A partition's slack is the number of moves that may still raise its sum. It never grows along a path. Only a tight
// partition, which has none, can cut a move off, so those are asked first. One with much more slack than the least will
// hardly ever cut first, and is dropped for the rest of the path. So are all others once a few are tight. Dropping a
// bound is always safe.

#include "core/sliding/search/proof/depth_first_prover.h"
#include "core/sliding/search/proof/tallies.h"
#include "core/sliding/search/tables/group_tables.h"

#include <cstring>
#include <numeric>

namespace clockslide::sliding {
namespace {

using CatalogueTables = GroupTables<Members>;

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
    struct alignas(64) Node {
        CatalogueTables::States groups; ///< Only those of kept partitions know their distances.
        Slacks slacks;
        MoveFilter::State filterState;
        std::array<std::uint8_t, cells> homes;
        std::uint8_t blankCell;

        int blank() const { return blankCell; }
    };

    struct Move {
        const Node *parent;
        Members tightGroups;
        Members asked;
        Members unasked;
        Members bits; ///< The tables', for the groups that were asked.
        MoveFilter::State filterState;
        CatalogueTables::Slide slide;
    };

    static constexpr std::size_t batch = 96;
    static constexpr std::size_t mostMoves = 4 * batch;
    static constexpr std::size_t mostQuestions = mostMoves * Catalogue::most;

    struct Scratch {
        std::array<Move, mostMoves> moves;
        std::array<std::uint16_t, mostMoves> uncut;
        std::array<std::uint32_t, mostMoves + 1> firstQuestions;
        CatalogueTables::Questions<mostQuestions> questions;
        std::array<Members, mostQuestions + 1> bitsBefore; ///< The exclusive or of all earlier answers.
    };

    CatalogueTree(const Problem &problem, const Catalogue &catalogue, const Tables &tables)
        : m_tables(catalogue.groups, tables), m_neighbours(neighboursOf(problem.size)),
          m_sums(catalogue.partitions.size())
    {
        listMovesAway();
        std::iota(m_goal.begin(), m_goal.end(), 0);
        std::ranges::copy(problem.homes, m_root.homes.begin());
        m_root.blankCell = static_cast<std::uint8_t>(problem.blank);
        std::vector<int> distances;
        m_root.groups = m_tables.statesOf(problem, distances);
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
        return root;
    }

    std::size_t expand(std::span<const Node> parents, const MoveFilter &filter, Scratch &scratch, Node *children) const
    {
        std::size_t count = listMoves(parents, filter, scratch.moves);
        std::size_t questions = 0;
        for (std::size_t i = 0; i < count; ++i) {
            Move &move = scratch.moves[i];
            CatalogueTables::Slide &slide = move.slide;
            slide.tile = move.parent->homes[slide.cell];
            // A move away from home raises nearly every group, so one question will most likely cut it off.
            const Members groups = m_tables.groupsOf(slide.tile);
            const Members mayCut = groups & move.tightGroups;
            const Members isAway = m_awayFrom[slide.tile][slide.direction] >> move.parent->blankCell & 1U;
            move.asked = mayCut & ~((mayCut - 1) * isAway);
            move.unasked &= groups & ~move.asked;
            move.bits = 0;
            scratch.uncut[i] = static_cast<std::uint16_t>(i);
            scratch.firstQuestions[i] = static_cast<std::uint32_t>(questions);
            questions = m_tables.list(move.parent->groups, slide, move.asked, scratch.questions, questions);
        }
        count = keepUncut(count, questions, scratch);

        questions = 0;
        for (std::size_t i = 0; i < count; ++i) {
            Move &move = scratch.moves[scratch.uncut[i]];
            move.asked |= move.unasked;
            scratch.firstQuestions[i] = static_cast<std::uint32_t>(questions);
            questions = m_tables.list(move.parent->groups, move.slide, move.unasked, scratch.questions, questions);
        }
        count = keepUncut(count, questions, scratch);

        for (std::size_t i = 0; i < count; ++i) {
            makeChild(scratch.moves[scratch.uncut[i]], children[i]);
            filter.expect(children[i].filterState);
        }
        return count;
    }

private:
    std::size_t listMoves(std::span<const Node> parents, const MoveFilter &filter, std::span<Move> moves) const
    {
        std::size_t count = 0;
        for (const Node &parent : parents) {
            const Members tightGroups = m_groupsOf(parent.slacks.tight());
            const Members keptGroups = m_groupsOf(parent.slacks.kept());
            const std::array<std::int16_t, 4> neighbours = m_neighbours[parent.blankCell];
            for (std::uint8_t direction = 0; direction < 4; ++direction) {
                const MoveFilter::State filterState = filter.after(parent.filterState, direction);
                Move &move = moves[count];
                move.parent = &parent;
                move.tightGroups = tightGroups;
                move.unasked = keptGroups;
                move.filterState = filterState;
                move.slide.direction = direction;
                move.slide.cell = static_cast<std::uint8_t>(neighbours[direction]);
                count += static_cast<std::size_t>(neighbours[direction] >= 0) &
                         static_cast<std::size_t>(filterState != MoveFilter::rejected);
            }
        }
        return count;
    }

    /// Answers the questions about the first `count` uncut moves, and returns how many are still uncut.
    std::size_t keepUncut(std::size_t count, std::size_t questions, Scratch &scratch) const
    {
        scratch.firstQuestions[count] = static_cast<std::uint32_t>(questions);
        m_tables.locate(scratch.questions, questions);
        Members bits = 0;
        for (std::size_t i = 0; i < questions; ++i)
            scratch.bitsBefore[i] = std::exchange(bits, bits ^ scratch.questions.answer(i));
        scratch.bitsBefore[questions] = bits;
        std::size_t kept = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint16_t index = scratch.uncut[i];
            Move &move = scratch.moves[index];
            move.bits |=
                scratch.bitsBefore[scratch.firstQuestions[i]] ^ scratch.bitsBefore[scratch.firstQuestions[i + 1]];
            scratch.uncut[kept] = index;
            kept +=
                CatalogueTables::farther(move.parent->groups, move.asked & move.tightGroups, move.bits) == 0 ? 1 : 0;
        }
        return kept;
    }

    void makeChild(const Move &move, Node &child) const
    {
        const Node &parent = *move.parent;
        m_tables.move(parent.groups, move.slide, move.bits, child.groups);
        Slacks slacks = parent.slacks;
        slacks.spend(m_partitionsOf(CatalogueTables::farther(parent.groups, move.asked, move.bits)));
        child.slacks = slacks;
        child.filterState = move.filterState;
        child.homes = parent.homes;
        child.homes[parent.blankCell] = move.slide.tile;
        child.homes[move.slide.cell] = parent.homes[parent.blankCell];
        child.blankCell = move.slide.cell;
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

    Node m_root{};
    CatalogueTables m_tables;
    Neighbours m_neighbours;
    std::vector<int> m_sums; ///< At the root, by partition.
    Unions m_groupsOf;
    Unions m_partitionsOf;
    std::array<std::array<CellSet, 4>, cells> m_awayFrom{}; ///< By tile and direction: from which cells of the blank.
    std::array<std::uint8_t, cells> m_goal{};
};

} // namespace

std::unique_ptr<Prover> Prover::withCatalogue(const Problem &problem, const Tables &tables)
{
    return std::make_unique<DepthFirstProver<CatalogueTree>>(
        problem, CatalogueTree(problem, Catalogue(problem.blankHome()), tables));
}

} // namespace clockslide::sliding
