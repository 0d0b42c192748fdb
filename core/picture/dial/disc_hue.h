#pragma once

#include <opencv2/core.hpp>

#include <optional>
#include <span>
#include <vector>

namespace clockslide::picture {

/// The hue of each of a dial's patches in degrees, or nothing for a grey one. It is that of the digits, or of the rings
/// if the digits have little colour.
std::vector<std::optional<double>> huesOf(std::span<const cv::Mat> patches);

/// How much brighter the inside of a disc gets than the floor, of 255.
double glowOf(const cv::Mat &patch);

} // namespace clockslide::picture
