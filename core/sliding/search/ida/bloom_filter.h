#pragma once

#include "core/support/buffer.h"

#include <algorithm>
#include <atomic>
#include <cstdint>

namespace clockslide::sliding {

/// A set of positions by their keys, at about a byte each (a Bloom filter). It may say yes wrongly, and more often the
/// fuller it is, but never no. So a proof may rely on a no. Threads may add at once, or ask at once.
class BloomFilter {
public:
    static constexpr std::size_t mostBytes = std::size_t{400} << 20U;

    /// It is smaller than asked if memory is short.
    explicit BloomFilter(double positions)
    {
        auto words = static_cast<std::size_t>(std::clamp(positions, 512.0, double{mostBytes})) / sizeof(std::uint64_t);
        for (; m_words.size() == 0; words /= 2) {
            try {
                m_words = Buffer<std::uint64_t>(words);
            } catch (const std::bad_alloc &) {
                if (words == 1)
                    throw;
            }
        }
        std::fill_n(m_words.data(), m_words.size(), 0);
    }

    std::size_t bytes() const { return m_words.size() * sizeof(std::uint64_t); }
    const std::uint64_t *wordOf(std::uint64_t key) const { return &m_words[indexOf(key)]; }
    bool mayHold(std::uint64_t key) const { return (*wordOf(key) & bitsOf(key)) == bitsOf(key); }

    void add(std::uint64_t key)
    {
#if defined(_LIBCPP_VERSION) && !defined(__cpp_lib_atomic_ref) // libc++ has it only from version 19.
        __atomic_fetch_or(&m_words[indexOf(key)], bitsOf(key), __ATOMIC_RELAXED);
#else
        std::atomic_ref(m_words[indexOf(key)]).fetch_or(bitsOf(key), std::memory_order_relaxed);
#endif
    }

private:
    std::size_t indexOf(std::uint64_t key) const { return (key >> 32U) * m_words.size() >> 32U; }

    /// All are in one word, so that a query costs one read of memory.
    static std::uint64_t bitsOf(std::uint64_t key)
    {
        return (1ULL << (key & 63U)) | (1ULL << ((key >> 6U) & 63U)) | (1ULL << ((key >> 12U) & 63U));
    }

    Buffer<std::uint64_t> m_words;
};

} // namespace clockslide::sliding
