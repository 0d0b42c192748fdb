#include "core/sliding/search/nnue/weights_file.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace clockslide::sliding {
namespace {

static_assert(std::endian::native == std::endian::little, "The weights are stored little-endian.");

struct Seal {
    std::array<char, 4> mark{'C', 'S', 'W', 'T'};
    std::uint32_t version = 1; ///< Raise it when a network's shape or scales change.
    std::uint64_t hash = 0;
};

std::array<std::byte, sizeof(Seal)> sealOf(std::span<const std::byte> weights)
{
    return std::bit_cast<std::array<std::byte, sizeof(Seal)>>(
        Seal{.hash = XXH3_64bits(weights.data(), weights.size())});
}

} // namespace

std::vector<std::byte> sealWeights(std::span<const std::byte> weights)
{
    std::vector<std::byte> file(sizeof(Seal) + weights.size());
    std::ranges::copy(weights, std::ranges::copy(sealOf(weights), file.begin()).out);
    return file;
}

std::optional<std::span<const std::byte>> unsealWeights(std::span<const std::byte> file)
{
    if (file.size() < sizeof(Seal) || !std::ranges::equal(file.first(sizeof(Seal)), sealOf(file.subspan(sizeof(Seal)))))
        return std::nullopt;
    return file.subspan(sizeof(Seal));
}

} // namespace clockslide::sliding
