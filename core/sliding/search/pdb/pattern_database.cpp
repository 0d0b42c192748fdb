#include "core/sliding/search/pdb/pattern_database.h"

#include "core/sliding/search/problem/problem.h"
#include "core/support/cpu.h"

#include <cassert>

namespace clockslide::sliding {
namespace {

/// Calls visit(from, to) for each move of one of a cohort's tiles into the blank's region.
template <class Visit>
void forEachMove(const Neighbours &neighbours, PatternSpace::Cohort cohort, const Visit &visit)
{
    for (CellSet rest = cohort.occupied; rest != 0; rest &= rest - 1) {
        const int from = std::countr_zero(rest);
        for (const int to : neighbours[from]) {
            if (to >= 0 && (cohort.region & bitOf(to)) != 0)
                visit(from, to);
        }
    }
}

/// Every move flips this, so it gives the parity of a distance.
int colourOf(Size size, CellSet occupied)
{
    int sum = 0;
    for (CellSet rest = occupied; rest != 0; rest &= rest - 1)
        sum += size.distance(0, std::countr_zero(rest));
    return sum % 2;
}

/// Breadth-first search with one bit set of orders for each cohort. Cohorts of one colour hold the even levels and
/// the others the odd ones, so a single array holds the last two levels, which is all that the next one needs.
class LevelSearch {
public:
    LevelSearch(const PatternSpace &space, const Pattern &pattern, std::uint64_t *result)
        : m_space(space), m_words(space.words()), m_result(result), m_frontier(space.cohorts().size() * m_words),
          m_isActive(space.cohorts().size())
    {
        const int goalColour = colourOf(space.size(), pattern.homes);
        const Neighbours neighbours = neighboursOf(space.size());
        for (std::uint32_t cohort = 0; cohort < space.cohorts().size(); ++cohort) {
            const PatternSpace::Cohort here = space.cohorts()[cohort];
            m_byParity[colourOf(space.size(), here.occupied) ^ goalColour].push_back(cohort);
            forEachMove(neighbours, here, [&](int from, int to) {
                const CellSet there = here.occupied ^ bitOf(from) ^ bitOf(to);
                m_sources.push_back(
                    {space.cohort(there, from),
                     static_cast<std::uint32_t>(space.reordering(there, to, from) - space.sameOrder())});
            });
            m_firstSource.push_back(static_cast<std::uint32_t>(m_sources.size()));
        }
        const std::uint32_t goal = space.cohort(pattern.homes, pattern.blankHome);
        std::fill_n(&m_frontier[goal * m_words], m_words, 0);
        m_frontier[goal * m_words] = 1;
        m_isActive[goal] = 1;
    }

    /// Finds the placements at `level`, and returns their number.
    std::uint64_t advance(int level, Team &team, const Budget &budget)
    {
        const std::vector<std::uint32_t> &cohorts = m_byParity[level % 2];
        const std::size_t chunk = std::max<std::size_t>(1, 8192 / m_words);
        std::atomic<std::uint64_t> found{0};
        team.forEach((cohorts.size() + chunk - 1) / chunk, [&](std::size_t index) {
            if (budget.spent())
                return;
            found += runWith(bestInstructions(), [&] {
                std::uint64_t count = 0;
                std::vector<std::uint64_t> reached(m_words);
                for (std::size_t i = index * chunk; i < std::min(cohorts.size(), (index + 1) * chunk); ++i)
                    count += gather(cohorts[i], level, reached.data());
                return count;
            });
        });
        return found;
    }

private:
    /// A cohort one move away, and how that move reorders the tiles.
    struct Source {
        std::uint32_t cohort;
        std::uint32_t reordering; ///< From PatternSpace::sameOrder() on.
    };

    /// Each cohort pulls from its neighbours and writes only its own bits, so threads need no locks.
    std::uint64_t gather(std::uint32_t cohort, int level, std::uint64_t *reached)
    {
        std::array<Source, std::size_t{4} * PatternSpace::maxTiles> sources;
        std::size_t sourceCount = 0;
        const std::size_t words = m_words;
        for (std::size_t i = m_firstSource[cohort]; i < m_firstSource[cohort + 1]; ++i) {
            sources[sourceCount] = m_sources[i];
            prefetch(&m_frontier[m_sources[i].cohort * words]);
            sourceCount += m_isActive[m_sources[i].cohort];
        }
        if (sourceCount == 0) {
            m_isActive[cohort] = 0;
            return 0;
        }

        std::fill_n(reached, words, 0);
        for (const Source &source : std::span(sources.data(), sourceCount)) {
            const std::uint64_t *bits = &m_frontier[source.cohort * words];
            if (source.reordering == 0)
                std::transform(reached, reached + words, bits, reached, std::bit_or<>());
            else
                addReordered(bits, m_space.sameOrder() + source.reordering, reached);
        }

        std::uint64_t *frontier = &m_frontier[cohort * words];
        std::uint64_t count = 0;
        const bool hasEarlierLevel = m_isActive[cohort] != 0;
        for (std::size_t word = 0; word < words; ++word) {
            frontier[word] = hasEarlierLevel ? reached[word] & ~frontier[word] : reached[word];
            count += std::popcount(frontier[word]);
        }
        if ((level & 2) != 0)
            std::transform(frontier, frontier + words, m_result + cohort * words, m_result + cohort * words,
                           std::bit_or<>());
        m_isActive[cohort] = count != 0 ? 1 : 0;
        return count;
    }

    void addReordered(const std::uint64_t *bits, const std::uint16_t *reordering, std::uint64_t *reached) const
    {
        for (std::size_t word = 0, words = m_words; word < words; ++word, reordering += 64) {
            for (std::uint64_t rest = bits[word]; rest != 0; rest &= rest - 1) {
                const unsigned order = reordering[std::countr_zero(rest)];
                reached[order >> 6U] |= std::uint64_t{1} << (order & 63U);
            }
        }
    }

    const PatternSpace &m_space;
    std::vector<Source> m_sources;               ///< Every level needs them, so they are listed once.
    std::vector<std::uint32_t> m_firstSource{0}; ///< By cohort.
    std::size_t m_words;
    std::uint64_t *m_result;
    Buffer<std::uint64_t> m_frontier; ///< Meaningful only for active cohorts.
    std::vector<std::uint8_t> m_isActive;
    std::array<std::vector<std::uint32_t>, 2> m_byParity;
};

} // namespace

PatternDatabase::PatternDatabase(const Pattern &pattern)
    : m_pattern(pattern), m_space(PatternSpace::shared(pattern.size, pattern.tiles()))
{
    m_bits = Buffer<std::uint64_t>(bytesFor(pattern) / sizeof(std::uint64_t));
}

std::size_t PatternDatabase::bytesFor(const Pattern &pattern)
{
    const auto space = PatternSpace::shared(pattern.size, pattern.tiles());
    return space->cohorts().size() * space->words() * sizeof(std::uint64_t);
}

std::shared_ptr<PatternDatabase> PatternDatabase::build(const Pattern &pattern, Team &team, const Budget &budget,
                                                        const std::function<void(double)> &progress)
{
    auto table = std::make_shared<PatternDatabase>(pattern);
    LevelSearch search(table->space(), pattern, table->m_bits.data());
    const auto advance = [&](int level) { return search.advance(level, team, budget); };
    return table->fillByLevels(advance, budget, progress) ? table : nullptr;
}

int PatternDatabase::distance(CellSet occupied, int order, int blank) const
{
    assert(std::popcount(occupied) == m_pattern.tiles() && (occupied & bitOf(blank)) == 0);
    const Neighbours neighbours = neighboursOf(m_pattern.size);
    const std::uint32_t goal = m_space->cohort(m_pattern.homes, m_pattern.blankHome);
    std::uint32_t cohort = m_space->cohort(occupied, blank);
    const unsigned highBit = (*word(cohort, order) >> (order & 63)) & 1U;
    const unsigned start =
        2 * highBit + (colourOf(m_pattern.size, occupied) ^ colourOf(m_pattern.size, m_pattern.homes));

    int steps = 0;
    for (; cohort != goal || order != 0; ++steps) {
        const PatternSpace::Cohort here = m_space->cohorts()[cohort];
        const int orderHere = order;
        forEachMove(neighbours, here, [&](int from, int to) {
            const std::uint32_t nextCohort = m_space->cohort(here.occupied ^ bitOf(from) ^ bitOf(to), from);
            const std::uint16_t nextOrder = m_space->reordering(here.occupied, from, to)[orderHere];
            if (!isFarther(*word(nextCohort, nextOrder), nextOrder, start - steps)) {
                cohort = nextCohort;
                order = nextOrder;
            }
        });
    }
    return steps;
}

} // namespace clockslide::sliding
