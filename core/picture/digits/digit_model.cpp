#include "core/picture/digits/digit_model.h"

#include <opencv2/core.hpp>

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
    if (bytes.size() != 2 * (model.spotter.parameters.size() + model.reader.parameters.size()))
        return std::nullopt;
    std::vector<std::uint16_t> halves(bytes.size() / 2);
    for (std::size_t i = 0; i < halves.size(); ++i)
        halves[i] = static_cast<std::uint16_t>(bytes[2 * i] | bytes[2 * i + 1] << 8U);
    std::uint16_t *next = halves.data();
    for (Convnet *network : {&model.spotter, &model.reader}) {
        const int count = static_cast<int>(network->parameters.size());
        cv::Mat(1, count, CV_16F, next).convertTo(network->parameters, CV_32F);
        next += count;
    }
    return model;
}

std::vector<std::uint8_t> DigitModel::toBytes() const
{
    std::vector<std::uint8_t> bytes;
    for (const Convnet *network : {&spotter, &reader}) {
        cv::Mat halves;
        cv::Mat(network->parameters).convertTo(halves, CV_16F);
        for (const std::uint16_t half : std::span(halves.ptr<std::uint16_t>(), halves.total())) {
            bytes.push_back(static_cast<std::uint8_t>(half));
            bytes.push_back(static_cast<std::uint8_t>(half >> 8U));
        }
    }
    return bytes;
}

} // namespace clockslide::picture
