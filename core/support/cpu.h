#pragma once

// Hot loops are compiled twice: once for any processor, and once, inside a function marked CLOCKSLIDE_AVX2,
// for those with AVX2. `flatten` pulls the shared body into that function. MinGW is left out because its GCC
// does not align the stack for 32-byte spills.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(__MINGW32__)
#define CLOCKSLIDE_HAS_AVX2 1
#define CLOCKSLIDE_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt"), flatten))
#else
#define CLOCKSLIDE_HAS_AVX2 0
#define CLOCKSLIDE_AVX2
#endif

namespace clockslide {

/// Which build of a hot loop to run. Both give the same results.
enum class Instructions { Portable, Avx2 };

inline Instructions bestInstructions()
{
#if CLOCKSLIDE_HAS_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return Instructions::Avx2;
#endif
    return Instructions::Portable;
}

template <class Work>
CLOCKSLIDE_AVX2 auto runWithAvx2(const Work &work)
{
    return work();
}

/// Calls work(), compiled for the given instructions.
template <class Work>
auto runWith(Instructions instructions, const Work &work)
{
    return instructions == Instructions::Avx2 ? runWithAvx2(work) : work();
}

inline void prefetch([[maybe_unused]] const void *address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace clockslide
