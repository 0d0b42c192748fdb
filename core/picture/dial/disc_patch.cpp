#include "core/picture/dial/disc_patch.h"

#include "core/picture/base/opencv.h"
#include "core/picture/dial/dial_model.h"
#include "core/picture/dial/disc_detector.h"

namespace clockslide::picture {

cv::Mat cutDisc(const Pyramid &pyramid, const Corners &corners)
{
    // It is cut at twice the size, as a slanted disc's thin strokes would else fall between the samples.
    const cv::Size size(DialModel::patchSide, DialModel::patchSide);
    cv::Mat patch;
    cv::resize(pyramid.straighten(corners, size * 2), patch, size, 0, 0, cv::INTER_AREA);
    return patch;
}

std::vector<float> discInput(const cv::Mat &patch)
{
    std::vector<float> input = detectorInput(patch);
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(input, mean, deviation);
    constexpr double grain = 0.12; // More keeps bare floor flat, and leaves a dim disc fainter.
    for (float &value : input)
        value = static_cast<float>((value - mean[0]) / (deviation[0] + grain));
    return input;
}

} // namespace clockslide::picture
