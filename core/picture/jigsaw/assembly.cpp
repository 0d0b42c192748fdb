#include "core/picture/jigsaw/assembly.h"

#include "core/picture/base/homography.h"
#include "core/picture/jigsaw/placement_beam.h"
#include "core/picture/tiles/look_alikes.h"
#include "core/support/process.h"
#include "core/support/team.h"

#include <cassert>
#include <numeric>

namespace clockslide::picture {
namespace {

/// A rival within this score leaves its pieces in doubt. Less makes more readings sure, and some of them wrong.
constexpr float closeRival = 6;

/// A rectangle of homes.
struct Block {
    int row;
    int column;
    int rows;
    int columns;
};

std::vector<Block> blocksOf(sliding::Size size)
{
    std::vector<Block> blocks;
    for (int first = 0; first < size.cells(); ++first) {
        for (int last = first; last < size.cells(); ++last) {
            if (size.column(last) >= size.column(first))
                blocks.push_back({size.row(first), size.column(first), size.row(last) - size.row(first) + 1,
                                  size.column(last) - size.column(first) + 1});
        }
    }
    return blocks;
}

/// Visits the arrangements in which a block has changed places with another, or is rolled round within itself, and
/// those with another blank. Those are the mistakes that break the fewest joints.
template <class Visit>
void forEachNeighbour(sliding::Size size, const Arrangement &from, const Visit &visit)
{
    Arrangement next;
    const auto put = [&](int to, int source) {
        next.pieces[to] = from.pieces[source];
        next.hole = source == from.hole ? to : next.hole;
    };
    for (const Block &block : blocksOf(size)) {
        const int first = size.cell(block.row, block.column);
        const sliding::Size shape{block.columns, block.rows};
        const auto offsetOf = [&](int row, int column) { return size.cell(row % block.rows, column % block.columns); };
        for (int roll = 1; roll < shape.cells(); ++roll) {
            next = from;
            for (int i = 0; i < shape.cells(); ++i)
                put(first + offsetOf(shape.row(i), shape.column(i)),
                    first + offsetOf(shape.row(i) + shape.row(roll), shape.column(i) + shape.column(roll)));
            visit(next);
        }
        for (int other = first + 1; other < size.cells(); ++other) {
            if (size.row(other) + block.rows > size.height || size.column(other) + block.columns > size.width ||
                (size.row(other) - block.row < block.rows &&
                 std::abs(size.column(other) - block.column) < block.columns))
                continue;
            next = from;
            for (int i = 0; i < shape.cells(); ++i) {
                const int offset = offsetOf(shape.row(i), shape.column(i));
                put(first + offset, other + offset);
                put(other + offset, first + offset);
            }
            visit(next);
        }
    }
    for (int home = 0; home < size.cells(); ++home) {
        next = {from.pieces, home};
        visit(next);
        std::swap(next.pieces[home], next.pieces[from.hole]);
        next.hole = from.hole;
        visit(next);
    }
}

/// Keeps, of all the arrangements that it is shown, the best, and the best for each look at each home.
class Contest {
public:
    Contest(const Jigsaw &jigsaw, const Pins &pins)
        : m_jigsaw(jigsaw), m_pins(pins), m_cells(jigsaw.size.cells()),
          m_byLook(m_cells, std::vector<float>(m_cells + 1, lowest)), m_byBlank(m_cells, lowest)
    {
    }

    const Arrangement &best() const { return m_best; }

    float enter(const Arrangement &arrangement)
    {
        const float score = scoreOf(m_jigsaw, arrangement);
        if (!keepsTo(arrangement, m_pins))
            return lowest;
        if (score < m_score - closeRival)
            return score;
        for (int home = 0; home < m_cells; ++home) {
            float &known = m_byLook[home][lookAt(arrangement, home)];
            known = std::max(known, score);
        }
        m_byBlank[arrangement.blank()] = std::max(m_byBlank[arrangement.blank()], score);
        if (score > m_score) {
            m_score = score;
            m_best = arrangement;
        }
        return score;
    }

    /// Hill climbing, which also enters all that lie round the top.
    void climbFrom(Arrangement top)
    {
        float height = enter(top);
        for (float before = lowest; height > before && m_climbed.emplace(top.pieces, top.hole).second;) {
            before = height;
            forEachNeighbour(m_jigsaw.size, Arrangement(top), [&](const Arrangement &next) {
                if (const float score = enter(next); score > height) {
                    height = score;
                    top = next;
                }
            });
        }
    }

    bool isPlain(int home) const { return standsAlone(m_byLook[home], lookAt(m_best, home)); }

    /// A tile that looks like the blank could as well be it, though a beam tries only one of them.
    bool isBlankPlain() const
    {
        return m_pins.blank >= 0 || (standsAlone(m_byBlank, m_best.blank()) &&
                                     std::ranges::count(m_jigsaw.looks, m_jigsaw.looks[m_best.blank()]) == 1);
    }

private:
    static constexpr float lowest = -1e30F;

    int lookAt(const Arrangement &arrangement, int home) const
    {
        return home == arrangement.hole ? m_cells : m_jigsaw.looks[arrangement.pieces[home]];
    }

    bool standsAlone(std::vector<float> scores, int own) const
    {
        scores[own] = lowest;
        return std::ranges::max(scores) < m_score - closeRival;
    }

    const Jigsaw &m_jigsaw;
    const Pins &m_pins;
    const int m_cells;
    CostMatrix m_byLook;
    std::vector<float> m_byBlank;
    std::set<std::pair<std::vector<int>, int>> m_climbed;
    Arrangement m_best;
    float m_score = lowest;
};

std::vector<int> groupsOf(const Jigsaw &jigsaw, const SidePotentials &potentials, const Arrangement &arrangement)
{
    std::vector<int> groups(arrangement.pieces.size());
    std::iota(groups.begin(), groups.end(), 0);
    forEachJoint(jigsaw.size, arrangement, [&](const Joint &joint) {
        const int kept = groups[arrangement.homeOf(joint.first)];
        const int merged = groups[arrangement.homeOf(joint.second)];
        if (potentials.chanceOf(jigsaw, joint) > 0.5F)
            std::ranges::replace(groups, merged, kept);
    });
    return groups;
}

/// By piece, whether its joints speak against it on the whole. It may then be covered, or no piece of this picture.
std::vector<bool> misfitsOf(const Jigsaw &jigsaw, const Arrangement &arrangement)
{
    std::vector<float> totals(arrangement.pieces.size());
    forEachJoint(jigsaw.size, arrangement, [&](const Joint &joint) {
        totals[joint.first] += joint.scoreIn(jigsaw);
        totals[joint.second] += joint.scoreIn(jigsaw);
    });
    std::vector<bool> misfits;
    for (const float total : totals)
        misfits.push_back(total < -2);
    return misfits;
}

} // namespace

Arrangement roughArrangement(const Jigsaw &jigsaw)
{
    const SidePotentials potentials(jigsaw);
    const Pins none;
    Contest contest(jigsaw, none);
    for (const int sweep : {0, 7})
        contest.enter(layPieces(jigsaw, potentials, none, sweep, 150).front());
    return contest.best();
}

Assembly assemble(const Jigsaw &jigsaw, const Pins &pins, const Oversight &oversight)
{
    const int cells = jigsaw.size.cells();
    assert(pins.blank >= 0 || std::ssize(pins.homes) < cells);
    const SidePotentials potentials(jigsaw);
    // A wider beam is slower, and seldom finds better.
    const std::size_t width = std::size_t{2} * cells * cells;
    std::array<std::vector<Arrangement>, sweeps> found;
    std::mutex reporting;
    int done = 0;
    Team(std::min(usableCores(), 4)).forEach(sweeps, [&](std::size_t sweep) {
        found[sweep] =
            layPieces(jigsaw, potentials, pins, static_cast<int>(sweep), oversight.stop.stop_requested() ? 1 : width);
        const std::scoped_lock lock(reporting);
        if (oversight.progress)
            oversight.progress(++done / (sweeps + 1.0));
    });
    Contest contest(jigsaw, pins);
    for (const std::vector<Arrangement> &some : found) {
        for (const Arrangement &arrangement : some)
            contest.enter(arrangement);
        for (std::size_t i = 0; i < std::min<std::size_t>(some.size(), 2) && !oversight.stop.stop_requested(); ++i)
            contest.climbFrom(some[i]);
    }
    contest.climbFrom(contest.best());

    Assembly assembly{contest.best(), {}, contest.isBlankPlain(), groupsOf(jigsaw, potentials, contest.best())};
    const std::vector<bool> misfits = misfitsOf(jigsaw, assembly);
    for (int piece = 0; piece < cells; ++piece) {
        const bool isPlain = contest.isPlain(assembly.homeOf(piece)) && !misfits[piece] &&
                             (piece != assembly.blank() || assembly.isBlankPlain) && !oversight.stop.stop_requested();
        if (!isPlain && !pins.homes.contains(piece))
            assembly.doubtful.push_back(piece);
    }
    return assembly;
}

Finding findingOf(const Jigsaw &jigsaw, const Assembly &assembly)
{
    const sliding::Size size = jigsaw.size;
    std::vector<int> homes(size.cells());
    for (int home = 0; home < size.cells(); ++home)
        homes[assembly.pieces[home]] = home;
    Finding finding{puzzleOfHomes(size, homes, assembly.blank(), jigsaw.looks), jigsaw.corners, assembly.doubtful};
    finding.original =
        Original{0, cornersOf({0, 0}, {1.0 * size.width * jigsaw.faceWidth, 1.0 * size.height * jigsaw.faceHeight})};
    if (!assembly.isBlankPlain)
        finding.doubts.insert(Doubt::Blank);
    if (jigsaw.mayGoOn)
        finding.doubts.insert(Doubt::Edge);
    if (jigsaw.hasRival)
        finding.doubts.insert(Doubt::Rival);
    return finding;
}

Pins withPiecesMoved(Pins pins, const Jigsaw &jigsaw, const Arrangement &arrangement, std::span<const int> homes,
                     int rows, int columns)
{
    const sliding::Size size = jigsaw.size;
    for (const int home : homes)
        pins.homes.erase(arrangement.pieces[home]);
    for (const int home : homes) {
        const int row = size.row(home) + rows;
        const int column = size.column(home) + columns;
        if (row < 0 || row >= size.height || column < 0 || column >= size.width)
            continue;
        std::erase_if(pins.homes, [&](const auto &pin) { return pin.second == size.cell(row, column); });
        pins.homes[arrangement.pieces[home]] = size.cell(row, column);
        if (home == arrangement.hole)
            pins.blank = arrangement.blank();
    }
    return pins;
}

} // namespace clockslide::picture
