#include "core/picture/relocation.h"

#include "core/picture/base/image_pyramid.h"
#include "core/picture/base/opencv.h"

namespace clockslide::picture {
namespace {

cv::Mat greyOf(const Pixels &pixels)
{
    cv::Mat grey;
    cv::cvtColor(viewOf(pixels), grey, cv::COLOR_BGRA2GRAY);
    return grey;
}

std::pair<cv::Point, double> bestMatchOf(const cv::Mat &whole, const cv::Mat &part)
{
    cv::Mat scores;
    cv::matchTemplate(whole, part, scores, cv::TM_CCOEFF_NORMED);
    std::pair<cv::Point, double> best;
    cv::minMaxLoc(scores, nullptr, &best.second, nullptr, &best.first);
    return best;
}

} // namespace

std::optional<Point> findAgain(const Pixels &picture, const Pixels &part)
{
    constexpr int coarseSide = 48; // A smaller copy is searched sooner, and tells less of the tiles.
    constexpr double least = 0.55; // A few tiles may have moved, and the caller reads what is found anyway.
    if (part.width > picture.width || part.height > picture.height || std::min(part.width, part.height) < 8)
        return std::nullopt;
    const cv::Mat whole = greyOf(picture);
    const cv::Mat wanted = greyOf(part);
    const int factor = std::max(1, std::min(part.width, part.height) / coarseSide);
    const auto shrunk = [factor](const cv::Mat &image) {
        const cv::Size size(image.cols / factor, image.rows / factor);
        cv::Mat small;
        cv::resize(image(cv::Rect({}, size * factor)), small, size, 0, 0, cv::INTER_AREA);
        return small;
    };
    const cv::Point rough = bestMatchOf(shrunk(whole), shrunk(wanted)).first * factor;
    const cv::Point slack(2 * factor, 2 * factor);
    const cv::Rect window =
        cv::Rect(rough - slack, rough + slack + cv::Point(wanted.size())) & cv::Rect({}, whole.size());
    const auto [offset, score] = bestMatchOf(whole(window), wanted);
    if (score < least)
        return std::nullopt;
    return Point{1.0 * (window.x + offset.x), 1.0 * (window.y + offset.y)};
}

} // namespace clockslide::picture
