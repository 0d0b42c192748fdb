#include "core/picture/figure/captions.h"

#include "core/picture/base/homography.h"
#include "core/picture/base/opencv.h"

namespace clockslide::picture {
namespace {

/// The area is scaled so that a tile is this wide. Writing of a tenth of that is still found.
constexpr int captionPitch = 64;

/// Marks what stands out from the ground round it.
cv::Mat inkOf(const cv::Mat &colours)
{
    cv::Mat ground;
    cv::resize(colours, ground, {}, 0.25, 0.25, cv::INTER_AREA);
    cv::medianBlur(ground, ground, 21);
    cv::resize(ground, ground, colours.size());
    cv::Mat apart;
    cv::absdiff(colours, ground, apart);
    cv::reduce(apart.reshape(1, static_cast<int>(apart.total())), apart, 1, cv::REDUCE_MAX);
    apart = apart.reshape(1, colours.rows);
    cv::Mat strongest;
    cv::dilate(apart, strongest, cv::getStructuringElement(cv::MORPH_RECT, {7, 7}));
    return (apart > 30) & (apart > strongest / 2);
}

/// Letters side by side, or the strokes of one character above each other.
bool areInOneLine(const cv::Rect &one, const cv::Rect &other)
{
    const int taller = std::max(one.height, other.height);
    const int shorter = std::min(one.height, other.height);
    const int across = std::max(one.x, other.x) - std::min(one.br().x, other.br().x);
    const int shared = std::min(one.br().y, other.br().y) - std::max(one.y, other.y);
    return (2 * shared > shorter && across < (3 * shorter > taller ? 0.9 : 0.2) * taller) ||
           (across < 0 && shared >= -1 && std::max(one.width, other.width) < 3 * taller);
}

std::vector<cv::Rect> linesOf(const cv::Mat &ink)
{
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(ink, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    std::vector<cv::Rect> lines;
    for (const std::vector<cv::Point> &outline : outlines) {
        // Frames, rules and arrows are larger or longer than any run of letters.
        if (const cv::Rect box = cv::boundingRect(outline);
            box.height < 1.3 * captionPitch && box.width < std::max(7 * box.height, captionPitch / 2) && box.area() > 3)
            lines.push_back(box);
    }
    constexpr std::size_t mostShapes = 1500; // It bounds the time on a grainy ground.
    std::ranges::stable_sort(lines, std::greater(), &cv::Rect::height);
    lines.resize(std::min(lines.size(), mostShapes));
    for (std::size_t before = 0; std::exchange(before, lines.size()) != lines.size();) {
        for (std::size_t i = 0; i < lines.size(); ++i) {
            for (std::size_t j = lines.size() - 1; j > i; --j) {
                if (areInOneLine(lines[i], lines[j])) {
                    lines[i] |= lines[j];
                    lines.erase(lines.begin() + static_cast<int>(j));
                }
            }
        }
    }
    // A line of more than some 30 letters is a sentence, and no caption.
    std::erase_if(lines, [](const cv::Rect &line) {
        return line.height < 6 || line.width < 1.3 * line.height || line.width > 15 * line.height;
    });
    return lines;
}

Role roleOf(const CaptionModel &model, const Pyramid &pyramid, const cv::Rect2d &line)
{
    Activations activations;
    std::array<float, 3> best{};
    std::array<float, 3> last{};
    const double step = line.height / 5;
    for (int i = 0; i * step < line.width; ++i) {
        const Place place{{line.x + i * step, line.y + line.height / 2}, line.height};
        std::array<float, 3> chances{};
        softmax(model.network.run(cutPatch(pyramid, place, model.network), activations), CaptionModel::role, chances);
        // A true word shows at two steps running, and a chance likeness seldom does.
        for (std::size_t role = 0; role < best.size(); ++role)
            best[role] = std::max(best[role], (chances[role] + last[role]) / 2);
        last = chances;
    }
    const float start = best[static_cast<int>(Role::Start)];
    const float goal = best[static_cast<int>(Role::Goal)];
    const auto [low, high] = std::minmax(start, goal);
    const bool isPlain = high > 0.8F && high * (1 - low) > 20 * low * (1 - high);
    return !isPlain ? Role::None : start > goal ? Role::Start : Role::Goal;
}

} // namespace

std::vector<Caption> findCaptions(const CaptionModel &model, const Pyramid &pyramid, const cv::Rect2d &area,
                                  std::span<const Corners> boards, double pitch)
{
    constexpr double mostPixels = 3e6; // Past this, the smallest writing is given up for time.
    const double scale = std::min(captionPitch / pitch, std::sqrt(mostPixels / area.area()));
    const cv::Size size(cvCeil(area.width * scale), cvCeil(area.height * scale));
    if (std::min(size.width, size.height) < captionPitch)
        return {};
    cv::Mat ink = inkOf(pyramid.straighten(cornersOf({area.x, area.y}, {area.br().x, area.br().y}), size));
    for (const Corners &board : boards) {
        std::vector<cv::Point> outline;
        for (const Point corner : board)
            outline.emplace_back(cvRound((corner.x - area.x) * scale), cvRound((corner.y - area.y) * scale));
        cv::fillConvexPoly(ink, outline, 0);
    }
    constexpr std::size_t mostLines = 60; // It bounds the time on a page of text.
    std::vector<Caption> captions;
    for (const cv::Rect2d line : linesOf(ink)) {
        const cv::Rect2d box(area.tl() + line.tl() / scale, line.size() / scale);
        if (captions.size() < mostLines)
            captions.push_back({{box.x + box.width / 2, box.y + box.height / 2}, roleOf(model, pyramid, box)});
    }
    return captions;
}

} // namespace clockslide::picture
