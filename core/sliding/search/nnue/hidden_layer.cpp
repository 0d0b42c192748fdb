#include "core/sliding/search/nnue/hidden_layer.h"

#include "core/sliding/search/nnue/estimator.h"
#include "core/sliding/search/nnue/network.h"

#if CLOCKSLIDE_HAS_AVX2
#include <immintrin.h>
#elif CLOCKSLIDE_HAS_NEON
#include <arm_neon.h>
#endif

// Compilers do not find these instructions in the portable loops, which run ten times slower.
// NOLINTBEGIN(*-avoid-c-arrays): std::array drops a vector type's alignment.

namespace clockslide::sliding {
namespace {

template <class Layer>
struct Work {
    std::span<const typename Layer::FeatureSwap> swaps;
    std::span<const typename Layer::Query> queries;
    std::int32_t *answers; ///< They start at zero.

    /// Where the swaps end that come before this query, or before the end of all.
    const Layer::FeatureSwap *endBefore(std::size_t query) const
    {
        return query < queries.size() ? queries[query].after : swaps.data() + swaps.size();
    }
};

template <class Row, class FeatureSwap>
Row exchangedPortable(const Row &inputs, FeatureSwap swap)
{
    Row sums;
    for (std::size_t unit = 0; unit < sums.size(); ++unit)
        sums[unit] = static_cast<std::int16_t>(inputs[unit] + (*swap.added)[unit] - (*swap.removed)[unit]);
    return sums;
}

template <class Layer>
void answerPortable(typename Layer::Row &inputs, Work<Layer> work)
{
    const auto *next = work.swaps.data();
    for (std::size_t query = 0;; ++query) {
        for (const auto *end = work.endBefore(query); next != end; ++next)
            inputs = exchangedPortable(inputs, *next);
        if (query == work.queries.size())
            break;
        const auto &asked = work.queries[query];
        const typename Layer::Row after = exchangedPortable(inputs, asked.swap);
        std::int32_t output = 0;
        for (std::size_t unit = 0; unit < after.size(); ++unit) {
            const std::int16_t clipped = std::clamp<std::int16_t>(after[unit], 0, unitClip);
            output += static_cast<std::int16_t>((clipped * clipped + 0x4000) >> 15) * (*asked.weights)[unit];
        }
        work.answers[query] = output;
    }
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

template <class FeatureSwap>
CLOCKSLIDE_AVX2 __m256i exchangedAvx2(__m256i inputs, FeatureSwap swap, std::size_t unit)
{
    return _mm256_sub_epi16(_mm256_add_epi16(inputs, load256(&(*swap.added)[unit])), load256(&(*swap.removed)[unit]));
}

CLOCKSLIDE_AVX2 inline __m256i plusUnits(__m256i output, __m256i inputs, const std::int16_t *weights)
{
    const __m256i clipped =
        _mm256_min_epi16(_mm256_max_epi16(inputs, _mm256_setzero_si256()), _mm256_set1_epi16(unitClip));
    output = _mm256_add_epi32(output, _mm256_madd_epi16(_mm256_mulhrs_epi16(clipped, clipped), load256(weights)));
    asm("" : "+x"(output)); // GCC would regroup the sum, and run out of registers.
    return output;
}

template <class Layer>
CLOCKSLIDE_AVX2 void answerAvx2(typename Layer::Row &inputs, Work<Layer> work)
{
    constexpr std::size_t lanes = 16;
    constexpr std::size_t vectors = sizeof inputs / sizeof(__m256i);
    constexpr std::size_t held = vectors < 16 ? vectors : 8; // There are 16 registers.
    for (std::size_t first = 0; first < inputs.size(); first += held * lanes) {
        __m256i sums[held];
        for (std::size_t i = 0; i < held; ++i)
            sums[i] = load256(&inputs[first + i * lanes]);
        const auto *next = work.swaps.data();
        for (std::size_t query = 0;; ++query) {
            for (const auto *end = work.endBefore(query); next != end; ++next) {
                for (std::size_t i = 0; i < held; ++i)
                    sums[i] = exchangedAvx2(sums[i], *next, first + i * lanes);
            }
            if (query == work.queries.size())
                break;
            const auto &asked = work.queries[query];
            __m256i output = _mm256_setzero_si256();
            for (std::size_t i = 0; i < held; ++i) {
                const std::size_t unit = first + i * lanes;
                output = plusUnits(output, exchangedAvx2(sums[i], asked.swap, unit), &(*asked.weights)[unit]);
            }
            work.answers[query] += total(output);
        }
        for (std::size_t i = 0; i < held; ++i)
            _mm256_storeu_si256(reinterpret_cast<__m256i *>(&inputs[first + i * lanes]), sums[i]);
    }
}

CLOCKSLIDE_AVX512 inline std::int32_t total(__m512i sums)
{
    // GCC 12 warns of its own unmasked form.
    return total(
        _mm256_add_epi32(_mm512_maskz_extracti64x4_epi64(15, sums, 0), _mm512_maskz_extracti64x4_epi64(15, sums, 1)));
}

template <class FeatureSwap>
CLOCKSLIDE_AVX512 __m512i exchangedAvx512(__m512i inputs, FeatureSwap swap, std::size_t unit)
{
    return _mm512_sub_epi16(_mm512_add_epi16(inputs, _mm512_loadu_si512(&(*swap.added)[unit])),
                            _mm512_loadu_si512(&(*swap.removed)[unit]));
}

CLOCKSLIDE_AVX512 inline __m512i plusUnits(__m512i output, __m512i inputs, const std::int16_t *weights)
{
    const __m512i clipped =
        _mm512_min_epi16(_mm512_max_epi16(inputs, _mm512_setzero_si512()), _mm512_set1_epi16(unitClip));
    return _mm512_add_epi32(output,
                            _mm512_madd_epi16(_mm512_mulhrs_epi16(clipped, clipped), _mm512_loadu_si512(weights)));
}

template <class Layer>
CLOCKSLIDE_AVX512 void answerAvx512(typename Layer::Row &inputs, Work<Layer> work)
{
    constexpr std::size_t lanes = 32;
    constexpr std::size_t vectors = sizeof inputs / sizeof(__m512i);
    constexpr std::size_t held = vectors; // There are 32 registers.
    for (std::size_t first = 0; first < inputs.size(); first += held * lanes) {
        __m512i sums[held];
        for (std::size_t i = 0; i < held; ++i)
            sums[i] = _mm512_loadu_si512(&inputs[first + i * lanes]);
        const auto *next = work.swaps.data();
        for (std::size_t query = 0;; ++query) {
            for (const auto *end = work.endBefore(query); next != end; ++next) {
                for (std::size_t i = 0; i < held; ++i)
                    sums[i] = exchangedAvx512(sums[i], *next, first + i * lanes);
            }
            if (query == work.queries.size())
                break;
            const auto &asked = work.queries[query];
            __m512i output = _mm512_setzero_si512();
            for (std::size_t i = 0; i < held; ++i) {
                const std::size_t unit = first + i * lanes;
                output = plusUnits(output, exchangedAvx512(sums[i], asked.swap, unit), &(*asked.weights)[unit]);
            }
            work.answers[query] += total(output);
        }
        for (std::size_t i = 0; i < held; ++i)
            _mm512_storeu_si512(&inputs[first + i * lanes], sums[i]);
    }
}
#elif CLOCKSLIDE_HAS_NEON
template <class FeatureSwap>
int16x8_t exchangedNeon(int16x8_t inputs, FeatureSwap swap, std::size_t unit)
{
    return vsubq_s16(vaddq_s16(inputs, vld1q_s16(&(*swap.added)[unit])), vld1q_s16(&(*swap.removed)[unit]));
}

inline int32x4_t plusUnits(int32x4_t output, int16x8_t inputs, const std::int16_t *weights)
{
    const int16x8_t clipped = vminq_s16(vmaxq_s16(inputs, vdupq_n_s16(0)), vdupq_n_s16(unitClip));
    const int16x8_t activation = vqrdmulhq_s16(clipped, clipped);
    const int16x8_t weight = vld1q_s16(weights);
    return vaddq_s32(output,
                     vmlal_high_s16(vmull_s16(vget_low_s16(activation), vget_low_s16(weight)), activation, weight));
}

template <class Layer>
void answerNeon(typename Layer::Row &inputs, Work<Layer> work)
{
    constexpr std::size_t lanes = 8;
    constexpr std::size_t vectors = sizeof inputs / sizeof(int16x8_t);
    constexpr std::size_t held = vectors < 32 ? vectors : 16; // There are 32 registers.
    for (std::size_t first = 0; first < inputs.size(); first += held * lanes) {
        int16x8_t sums[held];
        for (std::size_t i = 0; i < held; ++i)
            sums[i] = vld1q_s16(&inputs[first + i * lanes]);
        const auto *next = work.swaps.data();
        for (std::size_t query = 0;; ++query) {
            for (const auto *end = work.endBefore(query); next != end; ++next) {
                for (std::size_t i = 0; i < held; ++i)
                    sums[i] = exchangedNeon(sums[i], *next, first + i * lanes);
            }
            if (query == work.queries.size())
                break;
            const auto &asked = work.queries[query];
            int32x4_t output = vdupq_n_s32(0);
            for (std::size_t i = 0; i < held; ++i) {
                const std::size_t unit = first + i * lanes;
                output = plusUnits(output, exchangedNeon(sums[i], asked.swap, unit), &(*asked.weights)[unit]);
            }
            work.answers[query] += vaddvq_s32(output);
        }
        for (std::size_t i = 0; i < held; ++i)
            vst1q_s16(&inputs[first + i * lanes], sums[i]);
    }
}
#endif

} // namespace

template <std::size_t Count>
void HiddenLayer<Count>::answer(Row &inputs, std::span<const FeatureSwap> swaps, std::span<const Query> queries,
                                std::int32_t *answers, [[maybe_unused]] Instructions instructions)
{
    std::fill_n(answers, queries.size(), 0);
    const Work<HiddenLayer> work{swaps, queries, answers};
#if CLOCKSLIDE_HAS_AVX2
    if (instructions == Instructions::Avx2)
        return answerAvx2(inputs, work);
    if (instructions == Instructions::Avx512)
        return answerAvx512(inputs, work);
#elif CLOCKSLIDE_HAS_NEON
    if (instructions == Instructions::Neon)
        return answerNeon(inputs, work);
#endif
    answerPortable(inputs, work);
}

template struct HiddenLayer<Network::units>;
template struct HiddenLayer<Estimator::units>;

} // namespace clockslide::sliding

// NOLINTEND(*-avoid-c-arrays)
