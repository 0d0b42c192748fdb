#include "core/sliding/search/nnue/hidden_layer.h"

#include "core/sliding/search/nnue/estimator.h"
#include "core/sliding/search/nnue/network.h"

#if CLOCKSLIDE_HAS_AVX2
#include <immintrin.h>
#elif CLOCKSLIDE_HAS_NEON
#include <arm_neon.h>
#endif

// Compilers do not find these instructions in the portable loops, which run many times slower.

#include <cassert>

namespace clockslide::sliding {
namespace {

// Each of these holds the inputs of `lanes` units. None passes a vector by value, since answerWith() has no instruction
// set of its own until it is inlined, and would follow another calling convention.

struct PortableLanes {
    static constexpr std::size_t lanes = 64;
    static constexpr std::size_t registers = 32; // It has none to run out of, so it takes a whole row at once.
    using Sums = std::int32_t;

    void load(const std::int16_t *from) { std::copy_n(from, lanes, inputs.begin()); }
    void store(std::int16_t *to) const { std::ranges::copy(inputs, to); }

    void set(const PortableLanes &before, const std::int16_t *__restrict added, const std::int16_t *__restrict removed)
    {
        for (std::size_t lane = 0; lane < lanes; ++lane)
            inputs[lane] = static_cast<std::int16_t>(before.inputs[lane] + added[lane] - removed[lane]);
    }

    void addTo(Sums &sums, const std::int16_t *weights) const
    {
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const std::int16_t clipped = std::clamp<std::int16_t>(inputs[lane], 0, unitClip);
            sums += static_cast<std::int16_t>((clipped * clipped + 0x4000) >> 15) * weights[lane];
        }
    }

    static std::int32_t total(const Sums &sums) { return sums; }

    std::array<std::int16_t, lanes> inputs;
};

#if CLOCKSLIDE_HAS_AVX2
struct Avx2Lanes {
    static constexpr std::size_t lanes = 16;
    static constexpr std::size_t registers = 16;
    using Sums = __m256i;

    CLOCKSLIDE_AVX2 static __m256i at(const std::int16_t *from)
    {
        return _mm256_loadu_si256(reinterpret_cast<const __m256i *>(from));
    }

    CLOCKSLIDE_AVX2 void load(const std::int16_t *from) { inputs = at(from); }
    CLOCKSLIDE_AVX2 void store(std::int16_t *to) const { _mm256_storeu_si256(reinterpret_cast<__m256i *>(to), inputs); }

    CLOCKSLIDE_AVX2 void set(const Avx2Lanes &before, const std::int16_t *added, const std::int16_t *removed)
    {
        inputs = _mm256_sub_epi16(_mm256_add_epi16(before.inputs, at(added)), at(removed));
    }

    CLOCKSLIDE_AVX2 void addTo(Sums &sums, const std::int16_t *weights) const
    {
        const __m256i clipped =
            _mm256_min_epi16(_mm256_max_epi16(inputs, _mm256_setzero_si256()), _mm256_set1_epi16(unitClip));
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_mulhrs_epi16(clipped, clipped), at(weights)));
        asm("" : "+x"(sums)); // GCC would regroup the sum, and run out of registers.
    }

    CLOCKSLIDE_AVX2 static std::int32_t total(const Sums &sums)
    {
        __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
        sum = _mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum));
        return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 1)));
    }

    __m256i inputs;
};

struct Avx512Lanes {
    static constexpr std::size_t lanes = 32;
    static constexpr std::size_t registers = 32;
    using Sums = __m512i;

    CLOCKSLIDE_AVX512 void load(const std::int16_t *from) { inputs = _mm512_loadu_si512(from); }
    CLOCKSLIDE_AVX512 void store(std::int16_t *to) const { _mm512_storeu_si512(to, inputs); }

    CLOCKSLIDE_AVX512 void set(const Avx512Lanes &before, const std::int16_t *added, const std::int16_t *removed)
    {
        inputs =
            _mm512_sub_epi16(_mm512_add_epi16(before.inputs, _mm512_loadu_si512(added)), _mm512_loadu_si512(removed));
    }

    CLOCKSLIDE_AVX512 void addTo(Sums &sums, const std::int16_t *weights) const
    {
        const __m512i clipped =
            _mm512_min_epi16(_mm512_max_epi16(inputs, _mm512_setzero_si512()), _mm512_set1_epi16(unitClip));
        sums = _mm512_add_epi32(sums,
                                _mm512_madd_epi16(_mm512_mulhrs_epi16(clipped, clipped), _mm512_loadu_si512(weights)));
    }

    CLOCKSLIDE_AVX512 static std::int32_t total(const Sums &sums)
    {
        // GCC 12 warns of its own unmasked form.
        return Avx2Lanes::total(_mm256_add_epi32(_mm512_maskz_extracti64x4_epi64(15, sums, 0),
                                                 _mm512_maskz_extracti64x4_epi64(15, sums, 1)));
    }

    __m512i inputs;
};
#elif CLOCKSLIDE_HAS_NEON
struct NeonLanes {
    static constexpr std::size_t lanes = 8;
    static constexpr std::size_t registers = 32;
    using Sums = int32x4_t;

    void load(const std::int16_t *from) { inputs = vld1q_s16(from); }
    void store(std::int16_t *to) const { vst1q_s16(to, inputs); }

    void set(const NeonLanes &before, const std::int16_t *added, const std::int16_t *removed)
    {
        inputs = vsubq_s16(vaddq_s16(before.inputs, vld1q_s16(added)), vld1q_s16(removed));
    }

    void addTo(Sums &sums, const std::int16_t *weights) const
    {
        const int16x8_t clipped = vminq_s16(vmaxq_s16(inputs, vdupq_n_s16(0)), vdupq_n_s16(unitClip));
        const int16x8_t activation = vqrdmulhq_s16(clipped, clipped);
        const int16x8_t weight = vld1q_s16(weights);
        sums = vaddq_s32(sums,
                         vmlal_high_s16(vmull_s16(vget_low_s16(activation), vget_low_s16(weight)), activation, weight));
    }

    static std::int32_t total(const Sums &sums) { return vaddvq_s32(sums); }

    int16x8_t inputs;
};
#endif

template <class Layer>
struct Work {
    std::span<const typename Layer::FeatureSwap> swaps;
    std::span<const typename Layer::Query> queries;
    std::int32_t *answers; ///< They start at zero.
};

/// Goes through all the work with as many inputs as the registers hold, and then again with the rest. GCC keeps
/// them in registers only if it unrolls the loops early.
template <class Lanes, class Layer>
void answerWith(typename Layer::Row &inputs, Work<Layer> work)
{
    constexpr std::size_t vectors = std::tuple_size_v<typename Layer::Row> / Lanes::lanes;
    constexpr std::size_t held = vectors < Lanes::registers ? vectors : Lanes::registers / 2;
    static_assert(std::tuple_size_v<typename Layer::Row> % (held * Lanes::lanes) == 0);
    for (std::size_t first = 0; first < inputs.size(); first += held * Lanes::lanes) {
        const auto part = [first](auto &row, std::size_t i) { return &row[first + i * Lanes::lanes]; };
        std::array<Lanes, held> now;
#pragma GCC unroll 32
        for (std::size_t i = 0; i < held; ++i)
            now[i].load(part(inputs, i));
        const auto *next = work.swaps.data();
        for (std::size_t query = 0;; ++query) {
            const bool isLast = query == work.queries.size();
            const auto *end = isLast ? work.swaps.data() + work.swaps.size() : work.queries[query].after;
            for (; next != end; ++next) {
#pragma GCC unroll 32
                for (std::size_t i = 0; i < held; ++i)
                    now[i].set(now[i], part(*next->added, i), part(*next->removed, i));
            }
            if (isLast)
                break;
            const auto &asked = work.queries[query];
            typename Lanes::Sums sums{};
#pragma GCC unroll 32
            for (std::size_t i = 0; i < held; ++i) {
                Lanes after;
                after.set(now[i], part(*asked.swap.added, i), part(*asked.swap.removed, i));
                after.addTo(sums, part(*asked.weights, i));
            }
            work.answers[query] += Lanes::total(sums);
        }
#pragma GCC unroll 32
        for (std::size_t i = 0; i < held; ++i)
            now[i].store(part(inputs, i));
    }
}

#if CLOCKSLIDE_HAS_AVX2
// runWith() will not do: Clang flattens only one level of calls, and would leave the loop outside.
template <class Layer>
CLOCKSLIDE_AVX2 void answerAvx2(typename Layer::Row &inputs, Work<Layer> work)
{
    answerWith<Avx2Lanes>(inputs, work);
}

template <class Layer>
CLOCKSLIDE_AVX512 void answerAvx512(typename Layer::Row &inputs, Work<Layer> work)
{
    answerWith<Avx512Lanes>(inputs, work);
}
#endif

} // namespace

template <std::size_t Count>
void HiddenLayer<Count>::answer(Row &inputs, std::span<const FeatureSwap> swaps, std::span<const Query> queries,
                                std::int32_t *answers, [[maybe_unused]] Instructions instructions)
{
    assert(canRun(instructions));
    std::fill_n(answers, queries.size(), 0);
    const Work<HiddenLayer> work{swaps, queries, answers};
#if CLOCKSLIDE_HAS_AVX2
    if (instructions == Instructions::Avx2)
        return answerAvx2(inputs, work);
    if (instructions == Instructions::Avx512)
        return answerAvx512(inputs, work);
#elif CLOCKSLIDE_HAS_NEON
    if (instructions == Instructions::Neon)
        return answerWith<NeonLanes>(inputs, work);
#endif
    answerWith<PortableLanes>(inputs, work);
}

template struct HiddenLayer<Network::units>;
template struct HiddenLayer<Estimator::units>;

} // namespace clockslide::sliding
