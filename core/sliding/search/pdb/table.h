#pragma once

#include "core/support/budget.h"
#include "core/support/buffer.h"

#include <cstdint>
#include <functional>
#include <span>

namespace clockslide::sliding {

/// A pattern database of any kind, as a cache sees it. Once it is filled in, any number of threads may read it.
class Table {
public:
    Table(const Table &) = delete;
    Table &operator=(const Table &) = delete;
    virtual ~Table() = default;

    std::span<std::byte> bytes() { return std::as_writable_bytes(std::span(m_bits.data(), m_bits.size())); }

    /// Whether the entry with this word and index is farther than a neighbour at `distance`. It holds bit 1 of its own.
    static bool isFarther(std::uint64_t word, std::size_t index, unsigned distance)
    {
        return (((word >> (index & 63U)) ^ ((distance + 1) >> 1U)) & 1U) == 0;
    }

protected:
    Table() = default;

    /// Clears the bits, and calls advance(level) from 1 until it finds no entries. False if stopped.
    bool fillByLevels(const std::function<std::uint64_t(int level)> &advance, const Budget &budget,
                      const std::function<void(double)> &progress);

    Buffer<std::uint64_t> m_bits;
};

} // namespace clockslide::sliding
