#pragma once

#include "core/support/cpu.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace clockslide::sliding {

/// The transposition table by which a beam drops the positions that it has seen. It is direct-mapped and keeps only a
/// part of each hash, so it may err either way. That costs a beam a little time or length; no proof may rely on it.
class TranspositionTable {
public:
    /// Call it before the rest. A larger table would forget less, but leave the cache.
    void reset(std::size_t positions)
    {
        m_slots.assign(std::bit_ceil(std::clamp<std::size_t>(positions, 1024, 1U << 19U)), 0);
    }

    /// Starts the read that insert() will need.
    void expect(std::uint64_t hash) { prefetch(&slotOf(hash)); }

    /// Returns whether the position is new.
    bool insert(std::uint64_t hash)
    {
        const auto mark = static_cast<std::uint32_t>(hash >> 8U) | 1U;
        return std::exchange(slotOf(hash), mark) != mark;
    }

private:
    std::uint32_t &slotOf(std::uint64_t hash) { return m_slots[(hash >> 40U) & (m_slots.size() - 1)]; }

    std::vector<std::uint32_t> m_slots;
};

} // namespace clockslide::sliding
