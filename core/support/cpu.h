#pragma once

// Hot loops are compiled twice: once for any processor, and once, inside a function marked CLOCKSLIDE_AVX2,
// for those with AVX2. `flatten` pulls the shared body into that function. MinGW's GCC does not align the stack
// for 32-byte spills, so there they need an assembler option, which CMake reports as CLOCKSLIDE_UNALIGNED_SPILLS.
#if defined(__x86_64__) && defined(__GNUC__) && (!defined(__MINGW32__) || defined(CLOCKSLIDE_UNALIGNED_SPILLS))
#define CLOCKSLIDE_HAS_AVX2 1
#define CLOCKSLIDE_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt"), flatten))
#define CLOCKSLIDE_AVX512 __attribute__((target("avx512f,avx512bw,avx2,bmi,bmi2,popcnt"), flatten))
#else
#define CLOCKSLIDE_HAS_AVX2 0
#define CLOCKSLIDE_AVX2
#define CLOCKSLIDE_AVX512
#endif

// A target is compiled as one file. GCC then runs out of its allowance for inlining, and `flatten` reaches into other
// sources. These settle it where a hot loop would suffer.
#ifdef __GNUC__
#define CLOCKSLIDE_FLATTEN __attribute__((flatten))
#define CLOCKSLIDE_NOINLINE __attribute__((noinline))
#define CLOCKSLIDE_INLINE [[gnu::always_inline]] inline
#else
#define CLOCKSLIDE_FLATTEN
#define CLOCKSLIDE_NOINLINE
#define CLOCKSLIDE_INLINE inline
#endif

// Every 64-bit ARM processor has NEON.
#if defined(__aarch64__) || defined(_M_ARM64)
#define CLOCKSLIDE_HAS_NEON 1
#else
#define CLOCKSLIDE_HAS_NEON 0
#endif

#include <initializer_list>

namespace clockslide {

/// Which build of a hot loop to run. All give the same results.
enum class Instructions { Portable, Avx2, Avx512, Neon };

/// Whether this processor and this build have them. Only such instructions may be passed on.
inline bool canRun(Instructions instructions)
{
#if CLOCKSLIDE_HAS_AVX2
    const bool hasAvx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    if (instructions == Instructions::Avx2)
        return hasAvx2;
    if (instructions == Instructions::Avx512)
        return hasAvx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw");
#endif
    return instructions == Instructions::Portable || (instructions == Instructions::Neon && CLOCKSLIDE_HAS_NEON == 1);
}

inline Instructions bestInstructions()
{
    for (const Instructions instructions : {Instructions::Avx512, Instructions::Avx2, Instructions::Neon}) {
        if (canRun(instructions))
            return instructions;
    }
    return Instructions::Portable;
}

template <class Work, class... Tags>
CLOCKSLIDE_AVX2 auto runWithAvx2(const Work &work, Tags... tags)
{
    return work(tags...);
}

template <class Work, class... Tags>
CLOCKSLIDE_AVX512 auto runWithAvx512(const Work &work, Tags... tags)
{
    return work(tags...);
}

/// Calls work(), compiled for the given instructions. AVX-512 pays only in some loops, which ask for it themselves.
template <class Work>
auto runWith(Instructions instructions, const Work &work)
{
    return instructions == Instructions::Avx2 || instructions == Instructions::Avx512 ? runWithAvx2(work) : work();
}

/// Only a hint: any address will do.
inline void prefetch([[maybe_unused]] const void *address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace clockslide
