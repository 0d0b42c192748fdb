#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace clockslide::sliding {

/// A file of weights is the mark "CSWT", a version of 4 bytes, the weights' XXH3 hash of 8, and then the weights, all
/// little-endian.
std::vector<std::byte> sealWeights(std::span<const std::byte> weights);

/// The weights in such a file. Nothing if it is damaged, or of another version.
std::optional<std::span<const std::byte>> unsealWeights(std::span<const std::byte> file);

} // namespace clockslide::sliding
