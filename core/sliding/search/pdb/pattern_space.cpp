#include "core/sliding/search/pdb/pattern_space.h"

#include <algorithm>
#include <cassert>
#include <map>
#include <mutex>
#include <numeric>

namespace clockslide::sliding {
namespace {

/// The next larger number with as many bits set (Gosper's hack).
CellSet nextSet(CellSet set)
{
    const CellSet carried = set + (set & (0U - set));
    return carried | ((set ^ carried) >> (std::countr_zero(set) + 2));
}

} // namespace

CellSet blankRegion(Size size, CellSet occupied, int blank)
{
    assert((occupied & bitOf(blank)) == 0);
    CellSet leftEdge = 0;
    for (int row = 0; row < size.height; ++row)
        leftEdge |= bitOf(size.cell(row, 0));
    const CellSet free = (bitOf(size.cells()) - 1) & ~occupied;
    CellSet region = bitOf(blank);
    for (CellSet before = 0; region != before;) {
        before = region;
        const CellSet sideways = ((region << 1U) & ~leftEdge) | ((region & ~leftEdge) >> 1U);
        region |= (sideways | (region << size.width) | (region >> size.width)) & free;
    }
    return region;
}

std::shared_ptr<const PatternSpace> PatternSpace::shared(Size size, int tiles)
{
    static std::mutex mutex;
    static std::map<std::pair<Size, int>, std::weak_ptr<const PatternSpace>> spaces;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const PatternSpace> space = spaces[{size, tiles}].lock();
    if (!space) {
        space = std::make_shared<const PatternSpace>(size, tiles);
        spaces[{size, tiles}] = space;
    }
    return space;
}

PatternSpace::PatternSpace(Size size, int tiles)
    : m_size(size), m_tiles(tiles), m_lowRank(1U << lowBits), m_highRank(1U << (maxCells - lowBits))
{
    assert(size.cells() <= maxCells && tiles >= 1 && tiles <= maxTiles);
    listCohorts();
    listReorderings();
}

int PatternSpace::orderNumber(const std::vector<int> &tiles)
{
    int number = 0;
    for (auto tile = tiles.begin(); tile != tiles.end(); ++tile) {
        const auto smallerLater = std::count_if(tile, tiles.end(), [&](int later) { return later < *tile; });
        number = number * static_cast<int>(tiles.end() - tile) + static_cast<int>(smallerLater);
    }
    return number;
}

void PatternSpace::listCohorts()
{
    // Sets come in ascending order, so a set's rank is the rank of the first set with the same high bits
    // plus the rank of its low bits among those with as many set.
    std::array<std::uint16_t, lowBits + 1> seen{};
    for (CellSet low = 0; low <= lowMask; ++low)
        m_lowRank[low] = seen[std::popcount(low)]++;

    const CellSet board = bitOf(m_size.cells()) - 1;
    std::vector<Cohort> pockets;
    for (CellSet occupied = bitOf(m_tiles) - 1; occupied <= board; occupied = nextSet(occupied)) {
        if (m_lowRank[occupied & lowMask] == 0)
            m_highRank[occupied >> lowBits] = static_cast<std::uint32_t>(m_cohorts.size());
        const auto before = static_cast<std::uint32_t>(pockets.size());
        CellSet largest = 0;
        for (CellSet left = board & ~occupied; left != 0;) {
            CellSet region = blankRegion(m_size, occupied, std::countr_zero(left));
            left &= ~region;
            if (std::popcount(region) > std::popcount(largest))
                std::swap(region, largest);
            if (region != 0)
                pockets.push_back({occupied, region});
        }
        m_cohorts.push_back({occupied, largest});
        const CellSet cells = board & ~occupied & ~largest;
        const CellSet first = before < pockets.size() ? pockets[before].region : 1;
        const auto lastOfFirst = static_cast<std::uint32_t>(std::bit_width(first) - 1);
        const bool isPlain = pockets.size() <= before + 2 && (cells & ~first & (bitOf(lastOfFirst) - 1)) == 0;
        m_pockets.push_back(cells | lastOfFirst << maxCells | (isPlain ? 0 : unsure) | Pockets{before} << 32U);
    }
    for (Pockets &ofSet : m_pockets)
        ofSet += Pockets{m_cohorts.size()} << 32U;
    m_cohorts.insert(m_cohorts.end(), pockets.begin(), pockets.end());
}

void PatternSpace::listReorderings()
{
    // Passing several tiles is passing one at a time, so only exchanges of neighbouring slots are worked out.
    std::vector<std::vector<std::uint16_t>> exchanged(m_tiles - 1);
    std::vector<int> order(m_tiles);
    std::iota(order.begin(), order.end(), 0);
    do {
        m_reorderings.push_back(static_cast<std::uint16_t>(m_reorderings.size()));
        for (int slot = 0; slot + 1 < m_tiles; ++slot) {
            std::swap(order[slot], order[slot + 1]);
            exchanged[slot].push_back(static_cast<std::uint16_t>(orderNumber(order)));
            std::swap(order[slot], order[slot + 1]);
        }
    } while (std::next_permutation(order.begin(), order.end()));
    const std::size_t orders = m_reorderings.size();
    m_words = (orders + 63) / 64;

    for (int from = 0; from < m_tiles; ++from) {
        for (const int step : {-1, 1}) {
            for (int to = from + step; to >= 0 && to < m_tiles && std::abs(to - from) < m_size.width; to += step) {
                const std::size_t previous = m_reorderingStart[from * maxTiles + to - step];
                const std::vector<std::uint16_t> &last = exchanged[std::min(to, to - step)];
                m_reorderingStart[from * maxTiles + to] = static_cast<std::uint32_t>(m_reorderings.size());
                for (std::size_t number = 0; number < orders; ++number)
                    m_reorderings.push_back(last[m_reorderings[previous + number]]);
            }
        }
    }
}

} // namespace clockslide::sliding
