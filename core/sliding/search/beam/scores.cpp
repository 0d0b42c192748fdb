#include "core/sliding/search/beam/scores.h"

#include <algorithm>

namespace clockslide::sliding {

std::int32_t scoreLimit(std::span<const Scores> layer, std::size_t width, std::vector<std::int32_t> &sample)
{
    const std::size_t stride = 1 + layer.size() / std::clamp<std::size_t>(layer.size() / 32, 96, 4096);
    sample.resize(4 * (layer.size() / stride + 1));
    std::size_t size = 0;
    for (std::size_t i = 0; i < layer.size(); i += stride) {
        for (const std::int32_t score : layer[i]) {
            sample[size] = score;
            size += score != noMove ? 1 : 0;
        }
    }
    const std::size_t rank = (width - 1) / stride;
    if (rank >= size)
        return anyScore;
    std::nth_element(sample.data(), sample.data() + rank, sample.data() + size);
    return sample[rank];
}

} // namespace clockslide::sliding
