#pragma once

#include <cassert>
#include <cstdint>
#include <random>
#include <utility>

namespace clockslide {

/// Random numbers that are the same on every platform, which the standard distributions are not. Seeded and daily
/// puzzles rest on the sequence, so it may never change.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    static std::uint64_t freshSeed()
    {
        std::random_device device;
        return (std::uint64_t{device()} << 32U) | device();
    }

    std::uint64_t next() { return m_engine(); }

    /// From 0 to count - 1, so the count must be positive. The modulo's bias is below 2^-32.
    int below(int count)
    {
        assert(count > 0);
        return static_cast<int>(next() % static_cast<std::uint64_t>(count));
    }

    template <class Items>
    void shuffle(Items &items)
    {
        for (int i = static_cast<int>(items.size()); i > 1; --i)
            std::swap(items[i - 1], items[below(i)]);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace clockslide
