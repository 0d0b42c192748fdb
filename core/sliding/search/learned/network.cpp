#include "core/sliding/search/learned/network.h"

#include <bit>

#if CLOCKSLIDE_HAS_AVX2
#include <immintrin.h>
#endif

namespace clockslide::sliding {
namespace {

using Row = Network::Row;
using Homes = Accumulator::Homes;

// Inputs add up modulo 2^16, so the order of updates cannot change the result.
void exchangeRow(Row &inputs, const Row &added, const Row &removed)
{
    for (int unit = 0; unit < Network::units; ++unit)
        inputs[unit] = static_cast<std::int16_t>(inputs[unit] + added[unit] - removed[unit]);
}

std::int32_t updatePortable(const Network &network, const Homes &before, const Homes &after, Row &inputs)
{
    std::int32_t direct = 0;
    for (int cell = 0; cell < Network::cells; ++cell) {
        if (before[cell] == after[cell])
            continue;
        const int added = Network::fact(after[cell], cell);
        const int removed = Network::fact(before[cell], cell);
        exchangeRow(inputs, network.input[added], network.input[removed]);
        direct += network.direct[added] - network.direct[removed];
    }
    return direct;
}

std::int32_t outputPortable(const Row &inputs, const Row &added, const Row &removed, const Row &weights)
{
    std::int32_t sum = 0;
    for (int unit = 0; unit < Network::units; ++unit) {
        const auto input = static_cast<std::int16_t>(inputs[unit] + added[unit] - removed[unit]);
        const std::int16_t clipped = std::clamp<std::int16_t>(input, 0, Network::inputClip);
        sum += static_cast<std::int16_t>((clipped * clipped + 0x4000) >> 15) * weights[unit];
    }
    return sum;
}

#if CLOCKSLIDE_HAS_AVX2
constexpr int lanes = 16;

CLOCKSLIDE_AVX2 inline __m256i load(const Row &row, int unit)
{
    return _mm256_load_si256(reinterpret_cast<const __m256i *>(&row[unit]));
}

CLOCKSLIDE_AVX2 inline unsigned equalCells(const Homes &a, const Homes &b, int first)
{
    const __m128i equal = _mm_cmpeq_epi8(_mm_loadu_si128(reinterpret_cast<const __m128i *>(&a[first])),
                                         _mm_loadu_si128(reinterpret_cast<const __m128i *>(&b[first])));
    return static_cast<unsigned>(_mm_movemask_epi8(equal)) << first;
}

CLOCKSLIDE_AVX2 std::int32_t updateAvx2(const Network &network, const Homes &before, const Homes &after, Row &inputs)
{
    const unsigned equal = equalCells(before, after, 0) | equalCells(before, after, Network::cells - 16);
    __m256i sums[Network::units / lanes]; // NOLINT(*-avoid-c-arrays): std::array drops the type's alignment.
    for (int i = 0; i < Network::units / lanes; ++i)
        sums[i] = load(inputs, i * lanes);
    std::int32_t direct = 0;
    for (unsigned rest = equal ^ ((1U << Network::cells) - 1); rest != 0; rest &= rest - 1) {
        const int cell = std::countr_zero(rest);
        const int added = Network::fact(after[cell], cell);
        const int removed = Network::fact(before[cell], cell);
        for (int i = 0; i < Network::units / lanes; ++i) {
            sums[i] = _mm256_add_epi16(sums[i], load(network.input[added], i * lanes));
            sums[i] = _mm256_sub_epi16(sums[i], load(network.input[removed], i * lanes));
        }
        direct += network.direct[added] - network.direct[removed];
    }
    for (int i = 0; i < Network::units / lanes; ++i)
        _mm256_store_si256(reinterpret_cast<__m256i *>(inputs.data()) + i, sums[i]);
    return direct;
}

CLOCKSLIDE_AVX2 std::int32_t outputAvx2(const Row &inputs, const Row &added, const Row &removed, const Row &weights)
{
    const __m256i zero = _mm256_setzero_si256();
    const __m256i clip = _mm256_set1_epi16(Network::inputClip);
    __m256i sums = zero;
    for (int unit = 0; unit < Network::units; unit += lanes) {
        const __m256i input =
            _mm256_sub_epi16(_mm256_add_epi16(load(inputs, unit), load(added, unit)), load(removed, unit));
        const __m256i clipped = _mm256_min_epi16(_mm256_max_epi16(input, zero), clip);
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_mulhrs_epi16(clipped, clipped), load(weights, unit)));
    }
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    sum = _mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 1)));
}
#else
constexpr auto updateAvx2 = updatePortable;
constexpr auto outputAvx2 = outputPortable;
#endif

} // namespace

Problem Network::turnedToFit(const Problem &problem)
{
    Symmetry turn;
    while (std::ranges::count(blankHomes, turn.apply(size, problem.blankHome())) == 0)
        ++turn.index;
    return problem.turned(turn);
}

void Accumulator::moveTo(const Network &network, const Homes &homes, Instructions instructions)
{
    if (m_isSet) {
        m_direct += instructions == Instructions::Avx2 ? updateAvx2(network, m_homes, homes, m_inputs)
                                                       : updatePortable(network, m_homes, homes, m_inputs);
    } else {
        m_inputs = network.bias;
        m_direct = 0;
        for (int cell = 0; cell < Network::cells; ++cell) {
            exchangeRow(m_inputs, network.input[Network::fact(homes[cell], cell)], Row{});
            m_direct += network.direct[Network::fact(homes[cell], cell)];
        }
        m_isSet = true;
    }
    m_homes = homes;
}

std::int32_t Accumulator::estimateAfter(const Network &network, int cell, int blank, Instructions instructions) const
{
    const int added = Network::fact(m_homes[cell], blank);
    const int removed = Network::fact(m_homes[cell], cell);
    const auto output = instructions == Instructions::Avx2 ? outputAvx2 : outputPortable;
    return m_direct + network.direct[added] - network.direct[removed] +
           output(m_inputs, network.input[added], network.input[removed], network.output[cell]);
}

} // namespace clockslide::sliding
