#include "core/picture/dial/dial_model.h"

#include <algorithm>

namespace clockslide::picture {

DialModel::DialModel()
    : detector({{window, window, 3, 3, 3, 16, 2},
                {16, 16, 16, 3, 3, 32, 2},
                {7, 7, 32, 3, 3, 32, 1},
                {5, 5, 32, 3, 3, 32, 1},
                {3, 3, 32, 3, 3, 32, 1},
                {1, 1, 32, 1, 1, outputs, 1}}),
      reader({{patchSide, patchSide, 3, 3, 3, 16, 2},
              {16, 16, 16, 3, 3, 32, 2},
              {7, 7, 32, 3, 3, 48, 1},
              {5, 5, 48, 3, 3, 48, 1},
              {3, 3, 48, 3, 3, 48, 1},
              {1, 1, 48, 1, 1, outputs, 1}})
{
}

std::optional<DialModel> DialModel::fromBytes(std::span<const std::uint8_t> bytes)
{
    DialModel model;
    const std::size_t split = std::min(2 * model.detector.parameters.size(), bytes.size());
    if (!model.detector.load(bytes.first(split)) || !model.reader.load(bytes.subspan(split)))
        return std::nullopt;
    return model;
}

std::vector<std::uint8_t> DialModel::toBytes() const
{
    std::vector<std::uint8_t> bytes = detector.toBytes();
    std::ranges::copy(reader.toBytes(), std::back_inserter(bytes));
    return bytes;
}

Convnet DialModel::detectorFor(int width, int height) const
{
    Convnet shaped = detector;
    for (Layer &layer : shaped.layers) {
        layer.width = width;
        layer.height = height;
        width = layer.outWidth();
        height = layer.outHeight();
    }
    return shaped;
}

} // namespace clockslide::picture
