#pragma once

#include "core/support/cpu.h"

#include <array>
#include <cstdint>
#include <span>

namespace clockslide::sliding {

/// A unit's input is clipped to this, and then squared.
inline constexpr std::int16_t unitClip = 8192;

/// The arithmetic of a hidden layer, in integers, with the same results for all Instructions.
template <std::size_t Count>
struct Units {
    using Row = std::array<std::int16_t, Count>;

    /// The weights of a fact that has become true, and of the one that it replaces.
    struct Exchange {
        const Row *added;
        const Row *removed;
    };

    /// Inputs add up modulo 2^16, so the order of the exchanges cannot change the result.
    static void exchange(Row &inputs, std::span<const Exchange> exchanges, Instructions instructions);

    /// The weighted sum of the units' activations after one more exchange.
    static std::int32_t outputAfter(const Row &inputs, Exchange exchange, const Row &weights,
                                    Instructions instructions);
};

} // namespace clockslide::sliding
