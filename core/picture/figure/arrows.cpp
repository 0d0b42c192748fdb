#include "core/picture/figure/arrows.h"

#include "core/picture/base/homography.h"
#include "core/picture/base/opencv.h"

namespace clockslide::picture {
namespace {

/// For each column of a shape, the rows from its top to its bottom.
using Outline = std::vector<cv::Range>;

/// Whether the shape begins with a head: a wedge that widens evenly on both sides, and then stops short.
bool beginsWithAHead(const Outline &columns)
{
    const int thickest = std::ranges::max(columns, {}, &cv::Range::size).size();
    const auto isThickest = [&](const cv::Range &column) { return column.size() >= 0.93 * thickest; };
    const auto length = static_cast<int>(std::ranges::find_if(columns, isThickest) - columns.begin());
    if (thickest < 5 || length < 0.25 * thickest || length > 3 * thickest)
        return false;
    const int axis = columns[length].start + columns[length].end;
    const double tip = columns[0].size();
    for (int x = 0; x < length; ++x) {
        const double wedge = tip + (thickest - tip) * x / length;
        if (std::abs(columns[x].size() - wedge) > 0.17 * thickest + 1 ||
            std::abs(columns[x].start + columns[x].end - axis) > 0.2 * thickest + 2)
            return false;
    }
    const std::size_t behind = length + std::max(3, thickest / 3 + length / 4);
    return tip < 0.4 * thickest && (behind >= columns.size() || columns[behind].size() < 0.8 * thickest);
}

/// The gap, turned so that the first board is at its left. It is empty if there is none.
cv::Mat gapBetween(const Pyramid &pyramid, const Corners &first, const Corners &second)
{
    const Point way = middleOf(second) - middleOf(first);
    const int facing = std::abs(way.x) > std::abs(way.y) ? (way.x > 0 ? 1 : 3) : (way.y > 0 ? 2 : 0);
    const Corners gap{first[facing], second[(facing + 3) % 4], second[(facing + 2) % 4], first[(facing + 1) % 4]};
    if (!areConvex(gap))
        return {};
    const double side = (gap[3] - gap[0]).length();
    const double scale = std::clamp(side, 120.0, 300.0) / side;
    const double length = std::min((gap[1] - gap[0]).length() * scale, 1200.0);
    return length < 12 ? cv::Mat() : pyramid.straighten(gap, {cvRound(length), cvRound(side * scale)});
}

cv::Mat shapesOn(const cv::Mat &gap)
{
    std::array<cv::Mat, 4> parts;
    cv::split(gap, parts.data());
    cv::Mat apart = cv::Mat::zeros(gap.size(), CV_8U);
    for (cv::Mat &part : parts) {
        std::vector<std::uint8_t> values(part.begin<std::uint8_t>(), part.end<std::uint8_t>());
        const auto median = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, median);
        cv::absdiff(part, *median, part);
        apart = cv::max(apart, part);
    }
    cv::Mat strongest;
    cv::dilate(apart, strongest, cv::getStructuringElement(cv::MORPH_RECT, {5, 5}));
    cv::Mat ink = (apart > 25) & (apart > strongest / 3);
    // The boards' own frames reach into the gap, and an arrow may touch them.
    for (int x = 0; x < ink.cols; ++x) {
        if (cv::countNonZero(ink.col(x)) > 0.8 * ink.rows)
            ink.col(x) = 0;
    }
    return ink;
}

} // namespace

int arrowBetween(const Pyramid &pyramid, const Corners &first, const Corners &second)
{
    const cv::Mat gap = gapBetween(pyramid, first, second);
    if (gap.empty())
        return 0;
    cv::Mat labels;
    cv::Mat boxes;
    cv::Mat middles;
    const int count = cv::connectedComponentsWithStats(shapesOn(gap), labels, boxes, middles);
    int largest = gap.rows / 12; // A letter such as "<" in a word between the boards is smaller than the arrow.
    int way = 0;
    for (int shape = 1; shape < count; ++shape) {
        const cv::Rect box(boxes.at<int>(shape, cv::CC_STAT_LEFT), boxes.at<int>(shape, cv::CC_STAT_TOP),
                           boxes.at<int>(shape, cv::CC_STAT_WIDTH), boxes.at<int>(shape, cv::CC_STAT_HEIGHT));
        if (std::max(box.width, box.height) <= largest ||
            std::abs(middles.at<double>(shape, 1) / gap.rows - 0.5) > 0.25)
            continue;
        Outline columns;
        for (int x = box.x; x < box.br().x; ++x) {
            const cv::Rect own = cv::boundingRect(labels.col(x) == shape);
            columns.emplace_back(own.y, own.br().y);
        }
        const bool pointsBack = beginsWithAHead(columns);
        std::ranges::reverse(columns);
        if (const bool pointsOn = beginsWithAHead(columns); pointsOn || pointsBack) {
            way = (pointsOn ? 1 : 0) - (pointsBack ? 1 : 0);
            largest = std::max(box.width, box.height);
        }
    }
    return way;
}

} // namespace clockslide::picture
