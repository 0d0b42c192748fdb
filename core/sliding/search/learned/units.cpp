#include "core/sliding/search/learned/units.h"

#include "core/sliding/search/learned/estimator.h"
#include "core/sliding/search/learned/network.h"

#if CLOCKSLIDE_HAS_AVX2
#include <immintrin.h>
#elif CLOCKSLIDE_HAS_NEON
#include <arm_neon.h>
#endif

// Compilers do not find these instructions in the portable loops, which run ten times slower.
// NOLINTBEGIN(*-avoid-c-arrays): std::array drops a vector type's alignment.

namespace clockslide::sliding {
namespace {

template <class Row, class Exchange>
void exchangePortable(Row &inputs, std::span<const Exchange> exchanges)
{
    for (const auto [added, removed] : exchanges) {
        Row sums;
        for (std::size_t unit = 0; unit < sums.size(); ++unit)
            sums[unit] = static_cast<std::int16_t>(inputs[unit] + (*added)[unit] - (*removed)[unit]);
        inputs = sums;
    }
}

template <class Row>
std::int32_t outputPortable(const Row &inputs, const Row &added, const Row &removed, const Row &weights)
{
    std::int32_t sum = 0;
    for (std::size_t unit = 0; unit < inputs.size(); ++unit) {
        const auto input = static_cast<std::int16_t>(inputs[unit] + added[unit] - removed[unit]);
        const std::int16_t clipped = std::clamp<std::int16_t>(input, 0, unitClip);
        sum += static_cast<std::int16_t>((clipped * clipped + 0x4000) >> 15) * weights[unit];
    }
    return sum;
}

#if CLOCKSLIDE_HAS_AVX2
CLOCKSLIDE_AVX2 inline __m256i load256(const std::int16_t *lanes)
{
    return _mm256_loadu_si256(reinterpret_cast<const __m256i *>(lanes));
}

CLOCKSLIDE_AVX2 inline std::int32_t total(__m256i sums)
{
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    sum = _mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 1)));
}

template <class Row, class Exchange>
CLOCKSLIDE_AVX2 void exchangeAvx2(Row &inputs, std::span<const Exchange> exchanges)
{
    constexpr std::size_t lanes = 16;
    constexpr std::size_t vectors = sizeof(Row) / sizeof(__m256i);
    constexpr std::size_t held = vectors < 16 ? vectors : 8; // There are 16 registers.
    for (std::size_t first = 0; first < inputs.size(); first += held * lanes) {
        __m256i sums[held];
        for (std::size_t i = 0; i < held; ++i)
            sums[i] = load256(&inputs[first + i * lanes]);
        for (const auto [added, removed] : exchanges) {
            for (std::size_t i = 0; i < held; ++i) {
                sums[i] = _mm256_add_epi16(sums[i], load256(&(*added)[first + i * lanes]));
                sums[i] = _mm256_sub_epi16(sums[i], load256(&(*removed)[first + i * lanes]));
            }
        }
        for (std::size_t i = 0; i < held; ++i)
            _mm256_storeu_si256(reinterpret_cast<__m256i *>(&inputs[first + i * lanes]), sums[i]);
    }
}

template <class Row>
CLOCKSLIDE_AVX2 std::int32_t outputAvx2(const Row &inputs, const Row &added, const Row &removed, const Row &weights)
{
    const __m256i zero = _mm256_setzero_si256();
    const __m256i clip = _mm256_set1_epi16(unitClip);
    __m256i sums = zero;
    for (std::size_t unit = 0; unit < inputs.size(); unit += 16) {
        const __m256i input =
            _mm256_sub_epi16(_mm256_add_epi16(load256(&inputs[unit]), load256(&added[unit])), load256(&removed[unit]));
        const __m256i clipped = _mm256_min_epi16(_mm256_max_epi16(input, zero), clip);
        sums =
            _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_mulhrs_epi16(clipped, clipped), load256(&weights[unit])));
    }
    return total(sums);
}

template <class Row, class Exchange>
CLOCKSLIDE_AVX512 void exchangeAvx512(Row &inputs, std::span<const Exchange> exchanges)
{
    constexpr std::size_t lanes = 32;
    constexpr std::size_t vectors = sizeof(Row) / sizeof(__m512i);
    __m512i sums[vectors];
    for (std::size_t i = 0; i < vectors; ++i)
        sums[i] = _mm512_loadu_si512(&inputs[i * lanes]);
    for (const auto [added, removed] : exchanges) {
        for (std::size_t i = 0; i < vectors; ++i) {
            sums[i] = _mm512_add_epi16(sums[i], _mm512_loadu_si512(&(*added)[i * lanes]));
            sums[i] = _mm512_sub_epi16(sums[i], _mm512_loadu_si512(&(*removed)[i * lanes]));
        }
    }
    for (std::size_t i = 0; i < vectors; ++i)
        _mm512_storeu_si512(&inputs[i * lanes], sums[i]);
}

template <class Row>
CLOCKSLIDE_AVX512 std::int32_t outputAvx512(const Row &inputs, const Row &added, const Row &removed, const Row &weights)
{
    const __m512i zero = _mm512_setzero_si512();
    const __m512i clip = _mm512_set1_epi16(unitClip);
    __m512i sums = zero;
    for (std::size_t unit = 0; unit < inputs.size(); unit += 32) {
        const __m512i raised = _mm512_add_epi16(_mm512_loadu_si512(&inputs[unit]), _mm512_loadu_si512(&added[unit]));
        const __m512i input = _mm512_sub_epi16(raised, _mm512_loadu_si512(&removed[unit]));
        const __m512i clipped = _mm512_min_epi16(_mm512_max_epi16(input, zero), clip);
        sums = _mm512_add_epi32(
            sums, _mm512_madd_epi16(_mm512_mulhrs_epi16(clipped, clipped), _mm512_loadu_si512(&weights[unit])));
    }
    // GCC 12 warns of its own unmasked form.
    return total(
        _mm256_add_epi32(_mm512_maskz_extracti64x4_epi64(15, sums, 0), _mm512_maskz_extracti64x4_epi64(15, sums, 1)));
}
#elif CLOCKSLIDE_HAS_NEON
template <class Row, class Exchange>
void exchangeNeon(Row &inputs, std::span<const Exchange> exchanges)
{
    constexpr std::size_t lanes = 8;
    constexpr std::size_t held = sizeof(Row) / sizeof(int16x8_t) / 2; // There are 32 registers.
    for (std::size_t first = 0; first < inputs.size(); first += held * lanes) {
        int16x8_t sums[held];
        for (std::size_t i = 0; i < held; ++i)
            sums[i] = vld1q_s16(&inputs[first + i * lanes]);
        for (const auto [added, removed] : exchanges) {
            for (std::size_t i = 0; i < held; ++i) {
                sums[i] = vaddq_s16(sums[i], vld1q_s16(&(*added)[first + i * lanes]));
                sums[i] = vsubq_s16(sums[i], vld1q_s16(&(*removed)[first + i * lanes]));
            }
        }
        for (std::size_t i = 0; i < held; ++i)
            vst1q_s16(&inputs[first + i * lanes], sums[i]);
    }
}

template <class Row>
std::int32_t outputNeon(const Row &inputs, const Row &added, const Row &removed, const Row &weights)
{
    int32x4_t low = vdupq_n_s32(0);
    int32x4_t high = low;
    for (std::size_t unit = 0; unit < inputs.size(); unit += 8) {
        const int16x8_t input =
            vsubq_s16(vaddq_s16(vld1q_s16(&inputs[unit]), vld1q_s16(&added[unit])), vld1q_s16(&removed[unit]));
        const int16x8_t clipped = vminq_s16(vmaxq_s16(input, vdupq_n_s16(0)), vdupq_n_s16(unitClip));
        const int16x8_t activation = vqrdmulhq_s16(clipped, clipped);
        const int16x8_t weight = vld1q_s16(&weights[unit]);
        low = vmlal_s16(low, vget_low_s16(activation), vget_low_s16(weight));
        high = vmlal_high_s16(high, activation, weight);
    }
    return vaddvq_s32(vaddq_s32(low, high));
}
#endif

} // namespace

template <std::size_t Count>
void Units<Count>::exchange(Row &inputs, std::span<const Exchange> exchanges,
                            [[maybe_unused]] Instructions instructions)
{
#if CLOCKSLIDE_HAS_AVX2
    if (instructions == Instructions::Avx2)
        return exchangeAvx2(inputs, exchanges);
    if (instructions == Instructions::Avx512)
        return exchangeAvx512(inputs, exchanges);
#elif CLOCKSLIDE_HAS_NEON
    if (instructions == Instructions::Neon)
        return exchangeNeon(inputs, exchanges);
#endif
    exchangePortable(inputs, exchanges);
}

template <std::size_t Count>
std::int32_t Units<Count>::outputAfter(const Row &inputs, Exchange exchange, const Row &weights,
                                       [[maybe_unused]] Instructions instructions)
{
#if CLOCKSLIDE_HAS_AVX2
    if (instructions == Instructions::Avx2)
        return outputAvx2(inputs, *exchange.added, *exchange.removed, weights);
    if (instructions == Instructions::Avx512)
        return outputAvx512(inputs, *exchange.added, *exchange.removed, weights);
#elif CLOCKSLIDE_HAS_NEON
    if (instructions == Instructions::Neon)
        return outputNeon(inputs, *exchange.added, *exchange.removed, weights);
#endif
    return outputPortable(inputs, *exchange.added, *exchange.removed, weights);
}

template struct Units<Network::units>;
template struct Units<Estimator::units>;

} // namespace clockslide::sliding

// NOLINTEND(*-avoid-c-arrays)
