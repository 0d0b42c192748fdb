#pragma once

#include "core/support/cpu.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <cstring>

#if CLOCKSLIDE_HAS_AVX2
#include <immintrin.h>
#elif CLOCKSLIDE_HAS_NEON
#include <arm_neon.h>
#endif

namespace clockslide::sliding {

/// A unit's input is clipped to this, and then squared.
inline constexpr std::int16_t unitClip = 8192;

// Each of these holds the inputs of `lanes` units. None passes a vector by value, since the loops that use them have no
// instruction set of their own until they are inlined, and would follow another calling convention. Compilers do not
// find these instructions in the portable loops, which run many times slower.

struct PortableLanes {
    static constexpr std::size_t lanes = 64;
    static constexpr std::size_t registers = 32; // It has none to run out of, so it takes a whole row at once.
    using Sums = std::int32_t;

    void load(const void *from) { std::memcpy(inputs.data(), from, sizeof inputs); }
    void store(void *to) const { std::memcpy(to, inputs.data(), sizeof inputs); }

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

    CLOCKSLIDE_AVX2 static __m256i at(const void *from)
    {
        return _mm256_loadu_si256(static_cast<const __m256i *>(from));
    }

    CLOCKSLIDE_AVX2 void load(const void *from) { inputs = at(from); }
    CLOCKSLIDE_AVX2 void store(void *to) const { _mm256_storeu_si256(static_cast<__m256i *>(to), inputs); }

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

    CLOCKSLIDE_AVX512 void load(const void *from) { inputs = _mm512_loadu_si512(from); }
    CLOCKSLIDE_AVX512 void store(void *to) const { _mm512_storeu_si512(to, inputs); }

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

    void load(const void *from) { inputs = vreinterpretq_s16_u8(vld1q_u8(static_cast<const std::uint8_t *>(from))); }
    void store(void *to) const { vst1q_u8(static_cast<std::uint8_t *>(to), vreinterpretq_u8_s16(inputs)); }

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

/// Calls work(lanes), compiled for the given instructions, with a std::type_identity of their kind of lanes. Clang
/// flattens only one level of calls, so each function between `work` and the lanes must be CLOCKSLIDE_INLINE.
template <class Work>
void withLanes([[maybe_unused]] Instructions instructions, const Work &work)
{
    assert(canRun(instructions));
#if CLOCKSLIDE_HAS_AVX2
    if (instructions == Instructions::Avx512)
        return runWithAvx512(work, std::type_identity<Avx512Lanes>());
    if (instructions == Instructions::Avx2)
        return runWithAvx2(work, std::type_identity<Avx2Lanes>());
#elif CLOCKSLIDE_HAS_NEON
    if (instructions == Instructions::Neon)
        return work(std::type_identity<NeonLanes>());
#endif
    work(std::type_identity<PortableLanes>());
}

} // namespace clockslide::sliding
