#include "core/picture/digits/digit_model.h"

#include <algorithm>

namespace clockslide::picture {

DigitModel::DigitModel()
    : spotter(
          {{14, 22, 1, 3, 3, 16, 2}, {6, 10, 16, 3, 3, 32, 2}, {2, 4, 32, 2, 4, 64, 1}, {1, 1, 64, 1, 1, outputs, 1}}),
      reader({{30, 46, 1, 3, 3, 16, 2},
              {14, 22, 16, 3, 3, 32, 2},
              {6, 10, 32, 3, 3, 64, 1},
              {4, 8, 64, 3, 3, 96, 1},
              {2, 6, 96, 2, 6, 128, 1},
              {1, 1, 128, 1, 1, outputs, 1}})
{
}

std::optional<DigitModel> DigitModel::fromBytes(std::span<const std::uint8_t> bytes)
{
    DigitModel model;
    const std::size_t split = std::min(2 * model.spotter.parameters.size(), bytes.size());
    if (!model.spotter.load(bytes.first(split)) || !model.reader.load(bytes.subspan(split)))
        return std::nullopt;
    return model;
}

std::vector<std::uint8_t> DigitModel::toBytes() const
{
    std::vector<std::uint8_t> bytes = spotter.toBytes();
    std::ranges::copy(reader.toBytes(), std::back_inserter(bytes));
    return bytes;
}

} // namespace clockslide::picture
