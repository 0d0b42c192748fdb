#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace clockslide::sliding {

/// One bit for each cell in which two boards differ. Their entries must be below 128.
template <std::size_t Cells>
std::uint64_t differences(const std::array<std::uint8_t, Cells> &a, const std::array<std::uint8_t, Cells> &b)
{
    static_assert(std::endian::native == std::endian::little && Cells >= 16 && Cells <= 64);
    std::uint64_t bits = 0;
#ifdef __SSE2__
    for (std::size_t part = 0; part < Cells; part += 16) {
        const std::size_t first = part + 16 <= Cells ? part : Cells - 16;
        const __m128i x = _mm_loadu_si128(reinterpret_cast<const __m128i *>(&a[first]));
        const __m128i y = _mm_loadu_si128(reinterpret_cast<const __m128i *>(&b[first]));
        bits |= static_cast<std::uint64_t>(_mm_movemask_epi8(_mm_cmpeq_epi8(x, y)) ^ 0xFFFF) << first;
    }
#else
    for (std::size_t word = 0; word < Cells; word += 8) {
        const std::size_t first = word + 8 <= Cells ? word : Cells - 8;
        std::uint64_t x;
        std::uint64_t y;
        std::memcpy(&x, &a[first], 8);
        std::memcpy(&y, &b[first], 8);
        // The sum sets the top bit of each byte that differs, and the product gathers those bits.
        bits |= ((((x ^ y) + 0x7F7F7F7F7F7F7F7FULL) & 0x8080808080808080ULL) * 0x0002040810204081ULL >> 56U) << first;
    }
#endif
    return bits;
}

} // namespace clockslide::sliding
