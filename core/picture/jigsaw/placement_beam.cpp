#include "core/picture/jigsaw/placement_beam.h"

#include <bit>
#include <cassert>
#include <unordered_set>

namespace clockslide::picture {
namespace {

using sliding::Direction;

constexpr int mostPieces = mostJigsawSide * mostJigsawSide;

std::uint64_t bitOf(int piece)
{
    return std::uint64_t{1} << piece;
}

/// Some of the pieces, laid.
struct PartLaid {
    std::array<std::uint8_t, mostPieces> pieces{}; ///< By home.
    std::uint64_t used = 0;
    float score = 0;
    int hole = -1;
};

struct Laying {
    float score;
    int parent;
    std::uint8_t piece;
    bool isBlank;
};

std::vector<int> homesInOrder(sliding::Size size, int sweep)
{
    std::vector<int> homes;
    for (int step = 0; step < size.cells(); ++step) {
        const int row = sweep & 1 ? step % size.height : step / size.width;
        const int column = sweep & 1 ? step / size.height : step % size.width;
        homes.push_back(
            size.cell(sweep & 2 ? size.height - 1 - row : row, sweep & 4 ? size.width - 1 - column : column));
    }
    return homes;
}

/// Each side's potential is taken off its score. That changes no total, but a beam then gains nothing by using up the
/// pieces with the plainest joints first.
class PlacementBeam {
public:
    PlacementBeam(const Jigsaw &jigsaw, const SidePotentials &potentials, const Pins &pins, int sweep)
        : m_jigsaw(jigsaw), m_potentials(potentials), m_pins(pins), m_homes(homesInOrder(jigsaw.size, sweep)),
          m_line(sweep & 1 ? jigsaw.size.height : jigsaw.size.width), m_twins(m_homes.size())
    {
        for (int piece = 0; piece < std::ssize(m_homes); ++piece) {
            if (pins.homes.contains(piece))
                continue;
            m_free |= bitOf(piece);
            m_blanks |= pins.blank < 0 ? bitOf(piece) : 0;
            for (int other = 0; other < piece && piece != pins.blank; ++other) {
                if (jigsaw.looks[other] == jigsaw.looks[piece] && other != pins.blank)
                    m_twins[piece] |= bitOf(other) & m_free;
            }
        }
        m_blanks |= pins.blank < 0 ? 0 : bitOf(pins.blank);
    }

    std::vector<PartLaid> run(std::size_t width)
    {
        std::vector<PartLaid> beam(1);
        for (int step = 0; step < std::ssize(m_homes); ++step) {
            prepare(step);
            std::vector<Laying> layings;
            float floor = -1e30F;
            for (int parent = 0; parent < std::ssize(beam); ++parent) {
                expand(beam[parent], parent, floor, layings);
                if (layings.size() > 4 * width + mostPieces || parent + 1 == std::ssize(beam))
                    floor = keepBest(layings, 2 * width);
            }
            beam = nextBeam(beam, layings, step, width);
        }
        return beam;
    }

private:
    static float keepBest(std::vector<Laying> &layings, std::size_t most)
    {
        if (layings.size() <= most)
            return -1e30F;
        std::ranges::nth_element(layings, layings.begin() + static_cast<int>(most) - 1, std::greater(), &Laying::score);
        layings.resize(most);
        return layings.back().score;
    }

    void prepare(int step)
    {
        m_home = m_homes[step];
        const auto pin = std::ranges::find(m_pins.homes, m_home, &std::pair<const int, int>::second);
        m_allowed = pin == m_pins.homes.end() ? m_free : bitOf(pin->first);
        m_laid.clear();
        m_owed.assign(m_homes.size(), 0);
        for (const Direction side : sliding::allDirections) {
            const int other = m_jigsaw.size.neighbour(m_home, side);
            const bool isLaid = std::ranges::count(std::span(m_homes).first(step), other) > 0;
            if (isLaid)
                m_laid.emplace_back(side, other);
            for (int piece = 0; piece < std::ssize(m_homes) && (isLaid || other < 0); ++piece)
                m_owed[piece] += m_potentials.of(piece, side);
        }
    }

    void expand(const PartLaid &part, int parent, float floor, std::vector<Laying> &layings) const
    {
        float base = part.score;
        for (const auto &[side, other] : m_laid)
            base -= m_potentials.of(part.pieces[other], sliding::opposite(side));
        const float holeCost = holeCostOf(m_jigsaw.size, m_home);
        for (std::uint64_t left = m_allowed & ~part.used; left != 0; left &= left - 1) {
            const int piece = std::countr_zero(left);
            if ((m_twins[piece] & ~part.used) != 0)
                continue;
            float score = base - m_owed[piece];
            const float asBlank = score - holeCost - m_jigsaw.blankCosts[piece];
            if (part.hole < 0 && (m_blanks & bitOf(piece)) != 0 && asBlank > floor)
                layings.push_back({asBlank, parent, static_cast<std::uint8_t>(piece), true});
            if (part.hole < 0 && (m_blanks & ~part.used & ~bitOf(piece)) == 0)
                continue; // Nothing else is left to be the blank.
            for (const auto &[side, other] : m_laid) {
                const CostMatrix &scores =
                    side == Direction::Left || side == Direction::Right ? m_jigsaw.across : m_jigsaw.down;
                if (other != part.hole)
                    score += other < m_home ? scores[part.pieces[other]][piece] : scores[piece][part.pieces[other]];
            }
            if (score > floor)
                layings.push_back({score, parent, static_cast<std::uint8_t>(piece), false});
        }
    }

    /// Of two that have used the same pieces and end in the same line, the worse can never win.
    std::vector<PartLaid> nextBeam(const std::vector<PartLaid> &beam, std::vector<Laying> &layings, int step,
                                   std::size_t width) const
    {
        std::ranges::stable_sort(layings, std::greater(), &Laying::score);
        std::vector<PartLaid> next;
        std::unordered_set<std::uint64_t> seen(2 * width);
        for (std::size_t i = 0; i < layings.size() && next.size() < width; ++i) {
            PartLaid part = beam[layings[i].parent];
            part.pieces[m_home] = layings[i].piece;
            part.used |= bitOf(layings[i].piece);
            part.score = layings[i].score;
            part.hole = layings[i].isBlank ? m_home : part.hole;
            constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
            std::uint64_t key = part.used * odd + (part.hole < 0 ? 0 : 1);
            for (int last = std::max(step + 1 - m_line, 0); last <= step; ++last)
                key = std::rotl(key, 29) * odd + (m_homes[last] == part.hole ? mostPieces : part.pieces[m_homes[last]]);
            if (seen.insert(key).second)
                next.push_back(part);
        }
        return next;
    }

    const Jigsaw &m_jigsaw;
    const SidePotentials &m_potentials;
    const Pins &m_pins;
    const std::vector<int> m_homes;
    const int m_line;
    std::vector<std::uint64_t> m_twins; ///< By piece: those that look the same, and are laid before it.
    std::uint64_t m_free = 0;
    std::uint64_t m_blanks = 0; ///< The pieces that may be the blank.

    // These are of the home that is being filled.
    int m_home = 0;
    std::uint64_t m_allowed = 0;
    std::vector<std::pair<Direction, int>> m_laid;
    std::vector<float> m_owed;
};

} // namespace

std::vector<Arrangement> layPieces(const Jigsaw &jigsaw, const SidePotentials &potentials, const Pins &pins, int sweep,
                                   std::size_t width)
{
    assert(jigsaw.size.cells() <= mostPieces && width > 0);
    std::vector<Arrangement> arrangements;
    for (const PartLaid &part : PlacementBeam(jigsaw, potentials, pins, sweep).run(width))
        arrangements.push_back({{part.pieces.begin(), part.pieces.begin() + jigsaw.size.cells()}, part.hole});
    return arrangements;
}

} // namespace clockslide::picture
