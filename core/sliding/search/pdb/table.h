#pragma once

#include "core/support/buffer.h"

#include <cstdint>
#include <span>

namespace clockslide::sliding {

/// A pattern database of any kind, as a cache sees it. Once it is filled in, any number of threads may read it.
class Table {
public:
    Table(const Table &) = delete;
    Table &operator=(const Table &) = delete;
    virtual ~Table() = default;

    std::span<std::byte> bytes() { return std::as_writable_bytes(std::span(m_bits.data(), m_bits.size())); }

protected:
    Table() = default;

    Buffer<std::uint64_t> m_bits;
};

} // namespace clockslide::sliding
