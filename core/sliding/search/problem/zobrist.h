#pragma once

#include <cstdint>

namespace clockslide::sliding {

/// Zobrist hashing: a random number for "this tile is in this cell", both below 256. A position's key is the exclusive
/// or of its tiles' numbers, so a move changes it by two of them. They are computed, as a table would fill the cache.
constexpr std::uint64_t zobristKey(unsigned home, unsigned cell)
{
    const std::uint64_t mixed = (home * 256ULL + cell + 1) * 0x9E3779B97F4A7C15ULL;
    const std::uint64_t key = (mixed ^ (mixed >> 31U)) * 0xD6E8FEB86659FD93ULL;
    return key ^ (key >> 29U);
}

} // namespace clockslide::sliding
