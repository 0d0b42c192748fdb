#include "core/sliding/search/pdb/click_database.h"

#include "core/support/cpu.h"

#include <bit>
#include <numeric>

namespace clockslide::sliding {
namespace {

/// How the classes of a PackedBoard are counted.
class Census {
public:
    /// It holds a number for each class, in equal parts of 16 bits.
    using Counts = std::uint16_t;

    explicit Census(Size size)
        : m_side(withPackedBoard(size, [](auto packed) { return packed.side; })),
          m_tileBits(withPackedBoard(size, [](auto packed) { return packed.tileBits; }))
    {
    }

    unsigned side() const { return m_side; }
    unsigned bits() const { return (m_side * m_side - 1) * m_tileBits; }

    /// Of the tiles in the lowest bits.
    Counts of(std::uint32_t classes, unsigned bits) const
    {
        unsigned counts = 0;
        for (unsigned bit = 0; bit < bits; bit += m_tileBits)
            counts += 1U << (16U >> m_tileBits) * classAt(classes, bit);
        return static_cast<Counts>(counts);
    }

    /// What the other tiles of a `whole` board must count, if these high ones are given. Too many of one class borrow
    /// from the next, and leave counts that no tiles have.
    Counts besides(std::uint32_t high, unsigned lowBits, std::uint32_t whole) const
    {
        return static_cast<Counts>(of(whole, bits()) - of(high, bits() - lowBits));
    }

    /// The multinomial coefficient.
    std::size_t ordersOf(std::uint32_t classes) const
    {
        std::array<std::size_t, 4> seen{};
        std::size_t orders = 1;
        for (unsigned bit = 0, tiles = 1; bit < bits(); bit += m_tileBits, ++tiles)
            orders = orders * tiles / ++seen.at(classAt(classes, bit));
        return orders;
    }

private:
    unsigned classAt(std::uint32_t classes, unsigned bit) const { return classes >> bit & ((1U << m_tileBits) - 1); }

    unsigned m_side;
    unsigned m_tileBits;
};

std::size_t wordsPerLineOf(const ClickPattern &pattern)
{
    return (Census(pattern.size).ordersOf(pattern.classes) + 63) / 64;
}

} // namespace

/// Breadth-first search on bit sets. The even entries hold the even levels and the others the odd ones, so a single
/// array holds the last two levels, which is all that the next one needs.
class ClickDatabase::LevelSearch {
public:
    explicit LevelSearch(ClickDatabase &table)
        : m_table(table), m_words(table.m_wordsPerLine), m_orders(64 * m_words), m_frontier(table.m_bits.size())
    {
        const Census census(table.m_pattern.size);
        std::vector<std::vector<std::uint16_t>> lowsByCensus(lowMask + 1);
        for (std::uint32_t low = 0; low <= lowMask; ++low)
            lowsByCensus[census.of(low, lowBits)].push_back(static_cast<std::uint16_t>(low));

        std::size_t rank = 0;
        for (std::uint32_t high = 0; high < table.m_highRank.size(); ++high) {
            for (const std::uint16_t low : lowsByCensus[census.besides(high, lowBits, table.m_pattern.classes)])
                m_orders[rank++] = high << lowBits | low;
        }
        std::fill_n(m_frontier.data(), m_frontier.size(), 0);
        const std::size_t goal =
            table.indexOf({table.m_pattern.classes, static_cast<unsigned>(table.m_pattern.blankRow), 0});
        m_frontier[goal / 64] = std::uint64_t{1} << goal % 64;
    }

    /// Finds the entries at `level`, and returns their number. Each job writes one line's, so threads need no locks.
    std::uint64_t advance(unsigned level, Team &team, const Budget &budget)
    {
        std::atomic<std::uint64_t> found{0};
        team.forEach(m_table.placesIn(1 - level % 2), [&](std::size_t line) {
            found += withPackedBoard(m_table.m_pattern.size, [&]<class Packed>(Packed) {
                return runWith(bestInstructions(),
                               [&] { return gather<Packed>(static_cast<unsigned>(line), level, budget); });
            });
        });
        return found;
    }

private:
    std::size_t startOf(unsigned level, unsigned line) const { return (2 * line + level % 2) * m_words; }

    template <class Packed>
    std::uint64_t gather(unsigned line, unsigned level, const Budget &budget)
    {
        constexpr std::size_t pollEvery = 4096; // Words. Fewer would stop sooner, and read the time more often.
        std::vector<std::uint64_t> reached(m_words);
        for (unsigned from = 0; from < Packed::side; ++from) {
            const std::uint64_t *sources = &m_frontier[startOf(level - 1, from)];
            for (std::size_t word = 0; word < m_words; ++word) {
                if (word % pollEvery == 0 && budget.spent())
                    return 0;
                for (std::uint64_t rest = sources[word]; rest != 0; rest &= rest - 1) {
                    const std::uint32_t order = m_orders[word * 64 + std::countr_zero(rest)];
                    const std::uint32_t rank = m_table.rankOf(Packed::clicked(order, from, line));
                    reached[rank / 64] |= std::uint64_t{1} << rank % 64;
                }
            }
        }
        std::uint64_t *frontier = &m_frontier[startOf(level, line)];
        std::uint64_t *result = &m_table.m_bits[startOf(level, line)];
        std::uint64_t count = 0;
        for (std::size_t word = 0; word < m_words; ++word) {
            frontier[word] = reached[word] & ~frontier[word];
            result[word] |= (level & 2U) != 0 ? frontier[word] : 0;
            count += std::popcount(frontier[word]);
        }
        return count;
    }

    ClickDatabase &m_table;
    std::size_t m_words;
    Buffer<std::uint32_t> m_orders; ///< By rank.
    Buffer<std::uint64_t> m_frontier;
};

ClickDatabase::ClickDatabase(const ClickPattern &pattern) : m_pattern(pattern), m_wordsPerLine(wordsPerLineOf(pattern))
{
    m_bits = Buffer<std::uint64_t>(bytesFor(pattern) / sizeof(std::uint64_t));
    // An order's rank is that of the first with the same high tiles, plus its low tiles' among those of their census.
    const Census census(pattern.size);
    std::vector<std::uint16_t> seen(lowMask + 1);
    for (std::uint32_t low = 0; low <= lowMask; ++low)
        m_lowRank.push_back(seen[census.of(low, lowBits)]++);
    for (std::uint32_t high = 0, rank = 0; high < 1U << (census.bits() - lowBits); ++high) {
        m_highRank.push_back(rank);
        rank += seen[census.besides(high, lowBits, pattern.classes)];
    }
}

std::size_t ClickDatabase::bytesFor(const ClickPattern &pattern)
{
    return wordsPerLineOf(pattern) * sizeof(std::uint64_t) * 2 * Census(pattern.size).side();
}

std::shared_ptr<ClickDatabase> ClickDatabase::build(const ClickPattern &pattern, Team &team, const Budget &budget,
                                                    const std::function<void(double)> &progress)
{
    auto table = std::make_shared<ClickDatabase>(pattern);
    LevelSearch search(*table);
    const auto advance = [&](int level) { return search.advance(level, team, budget); };
    return table->fillByLevels(advance, budget, progress) ? table : nullptr;
}

int ClickDatabase::distance(Entry entry) const
{
    const std::size_t goal = indexOf({m_pattern.classes, static_cast<unsigned>(m_pattern.blankRow), 0});
    const unsigned start = 2 * (*word(indexOf(entry)) >> indexOf(entry) % 64 & 1U) + entry.isOdd;
    const auto next = withPackedBoard(m_pattern.size, []<class Packed>(Packed) { return &after<Packed>; });
    int steps = 0;
    for (; indexOf(entry) != goal; ++steps) {
        unsigned place = 0;
        while (isFarther(indexOf(next(entry, place)), start - steps))
            ++place;
        entry = next(entry, place);
    }
    return steps;
}

} // namespace clockslide::sliding
