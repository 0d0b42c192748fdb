#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace clockslide::sliding {

/// A set of cells on a board too large for one word. The functions below serve both kinds of set.
struct WideCellSet {
    std::uint64_t low;
    std::uint64_t high;
};

inline bool isEmpty(std::uint64_t cells)
{
    return cells == 0;
}
inline bool isEmpty(WideCellSet cells)
{
    return (cells.low | cells.high) == 0;
}

inline std::uint64_t without(std::uint64_t cells, unsigned cell)
{
    return cells & ~(1ULL << cell);
}
inline WideCellSet without(WideCellSet cells, unsigned cell)
{
    return {cells.low & ~(std::uint64_t{cell < 64} << cell % 64),
            cells.high & ~(std::uint64_t{cell >= 64} << cell % 64)};
}

/// The set must not be empty.
inline unsigned takeFirst(std::uint64_t &cells)
{
    return std::countr_zero(std::exchange(cells, cells & (cells - 1)));
}
inline unsigned takeFirst(WideCellSet &cells)
{
    const std::uint64_t isHigh = cells.low == 0 ? 1 : 0;
    const unsigned first =
        std::countr_zero(cells.low) + (std::countr_zero(cells.high) & (0U - static_cast<unsigned>(isHigh)));
    cells = {cells.low & (cells.low - 1), cells.high & (cells.high - isHigh)};
    return first;
}

/// One bit for each of so many cells in which two boards differ. Their entries must be below 128.
template <std::size_t Cells>
std::uint64_t differencesIn(const std::uint8_t *a, const std::uint8_t *b)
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

template <std::size_t Cells>
auto differences(const std::array<std::uint8_t, Cells> &a, const std::array<std::uint8_t, Cells> &b)
{
    if constexpr (Cells <= 64)
        return differencesIn<Cells>(a.data(), b.data());
    else
        return WideCellSet{differencesIn<64>(a.data(), b.data()), differencesIn<Cells - 64>(&a[64], &b[64])};
}

} // namespace clockslide::sliding
