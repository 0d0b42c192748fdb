#include "core/picture/digits/blobs.h"

#include "core/picture/base/opencv.h"

#include <cassert>
#include <set>

namespace clockslide::picture {
namespace {

// Each size of digit is looked for at two levels, so that one may fail.
constexpr int mostComponentHeight = 34;
/// Wider strokes are found at a coarser level. A higher value would take in more of the ground.
constexpr int widestStroke = 7;
/// Of 255. A lower value finds fainter numbers, and more grain to sift.
constexpr int faintestInk = 5;

struct Component {
    cv::Rect box;
    int contrast = 0;
    int next = -1; ///< The component like it that stands close to its right.
    int gapBefore = std::numeric_limits<int>::max();
    int gapAfter = std::numeric_limits<int>::max();
};

cv::Mat squareOf(int side)
{
    return cv::getStructuringElement(cv::MORPH_RECT, {side, side});
}

/// The pieces of `ink` that are at least half as strong as the strongest near them, and of a digit's size.
std::vector<Component> connectedComponents(const cv::Mat &ink)
{
    cv::Mat strongest;
    cv::dilate(ink, strongest, squareOf(5));
    cv::Mat isInk(ink.size(), CV_8U);
    for (int y = 0; y < ink.rows; ++y) {
        const std::uint8_t *own = ink.ptr(y);
        const std::uint8_t *best = strongest.ptr(y);
        std::uint8_t *out = isInk.ptr(y);
        for (int x = 0, end = ink.cols; x < end; ++x)
            out[x] = own[x] > std::max(best[x] / 2, faintestInk);
    }
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(isInk, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    std::vector<Component> components;
    for (const std::vector<cv::Point> &outline : outlines) {
        const cv::Rect box = cv::boundingRect(outline);
        if (box.height < leastDigitHeight || box.height > mostComponentHeight || box.width > 2.7 * box.height)
            continue;
        if (cv::contourArea(outline, true) > 0) // The edge of a hole runs the other way.
            continue;
        int contrast = 0;
        for (const cv::Point &point : outline)
            contrast += strongest.at<std::uint8_t>(point);
        components.push_back({box, contrast / static_cast<int>(outline.size())});
    }
    return components;
}

bool standTogether(const Component &left, const Component &right)
{
    const int shorter = std::min(left.box.height, right.box.height);
    const int shared = std::min(left.box.br().y, right.box.br().y) - std::max(left.box.y, right.box.y);
    return shorter > 0.66 * std::max(left.box.height, right.box.height) && shared > 0.55 * shorter &&
           right.box.x > left.box.x + left.box.width / 2 && right.box.x - left.box.br().x < 0.75 * shorter &&
           std::min(left.contrast, right.contrast) > 0.45 * std::max(left.contrast, right.contrast);
}

void linkNeighbours(std::vector<Component> &components)
{
    std::ranges::stable_sort(components, {}, [](const Component &shape) { return shape.box.x; });
    for (std::size_t i = 0; i < components.size(); ++i) {
        Component &left = components[i];
        for (std::size_t j = i + 1; j < components.size() && components[j].box.x < left.box.br().x + left.box.height;
             ++j) {
            if (standTogether(left, components[j])) {
                left.next = static_cast<int>(j);
                left.gapAfter = components[j].box.x - left.box.br().x;
                components[j].gapBefore = std::min(components[j].gapBefore, left.gapAfter);
                break;
            }
        }
    }
}

/// A number's digits are closer to each other than to anything else, which no part of a long word is.
void addBlobs(const cv::Mat &ink, double scale, std::vector<Blob> &blobs)
{
    std::vector<Component> components = connectedComponents(ink);
    linkNeighbours(components);
    for (const Component &first : components) {
        cv::Rect box = first.box;
        int inside = 0;
        int heights = 0;
        const Component *last = &first;
        for (int count = 1; count <= 3; ++count) {
            box |= last->box;
            heights += last->box.height;
            const double height = 1.0 * heights / count;
            if (std::min(first.gapBefore, last->gapAfter) > std::max(1.0 * inside, 0.27 * height) &&
                box.width < 3.2 * height) {
                const Point middle{box.x + box.width / 2.0, box.y + box.height / 2.0};
                blobs.push_back({middle * scale, box.width * scale, height * scale, 1.0 * first.contrast});
            }
            if (last->next < 0)
                break;
            inside = std::max(inside, last->gapAfter);
            last = &components[last->next];
        }
    }
}

void addLightAndDark(const cv::Mat &channel, double scale, std::vector<Blob> &blobs)
{
    for (const cv::MorphTypes strokes : {cv::MORPH_TOPHAT, cv::MORPH_BLACKHAT}) {
        cv::Mat ink;
        cv::morphologyEx(channel, ink, strokes, squareOf(widestStroke));
        addBlobs(ink, scale, blobs);
    }
}

std::vector<Blob> blobsIn(const cv::Mat &colours, int level)
{
    const double scale = std::ldexp(1, level);
    cv::Mat grey;
    cv::cvtColor(colours, grey, cv::COLOR_BGRA2GRAY);
    if (level < 0)
        cv::resize(grey, grey, {}, 2, 2, cv::INTER_CUBIC);
    std::vector<Blob> blobs;
    addLightAndDark(grey, scale, blobs);

    // The rest costs too much on a large level, and JPEG keeps no fine colour anyway.
    constexpr std::size_t mostPixels = 800'000;
    if (level < 0 || colours.total() > mostPixels)
        return blobs;
    std::array<cv::Mat, 4> parts;
    cv::split(colours, parts.data());
    for (const int part : {0, 2}) {
        cv::Mat tint;
        cv::addWeighted(parts[part], 0.5, grey, -0.5, 128, tint);
        addLightAndDark(tint, scale, blobs);
    }
    // A carved or shiny digit is part light and part dark, and whole only in its edges.
    cv::Mat edges;
    cv::morphologyEx(grey, edges, cv::MORPH_GRADIENT, squareOf(2));
    cv::morphologyEx(edges, edges, cv::MORPH_CLOSE, squareOf(2), {0, 0});
    addBlobs(edges, scale, blobs);
    return blobs;
}

} // namespace

std::vector<Blob> findBlobs(const Pyramid &pyramid, int level, const cv::Rect &pane)
{
    assert(level >= -1 && level < pyramid.levels());
    std::vector<Blob> blobs = blobsIn(pyramid.level(std::max(level, 0))(pane), level);
    for (Blob &blob : blobs)
        blob.middle = blob.middle + Point{1.0 * pane.x, 1.0 * pane.y} * std::ldexp(1, std::max(level, 0));
    return blobs;
}

std::vector<cv::Rect> panesOf(const Pyramid &pyramid, int level)
{
    // Larger panes overlap less, and take more memory.
    constexpr int longest = 2048;
    constexpr int shared = 2 * mostComponentHeight; // Each number is then whole in some pane.
    const cv::Rect whole({}, pyramid.level(std::max(level, 0)).size());
    const bool isWide = whole.width > whole.height;
    const cv::Size most = isWide ? cv::Size(longest, longest * 5 / 8) : cv::Size(longest * 5 / 8, longest);
    const cv::Size count((whole.width + most.width - 1) / most.width, (whole.height + most.height - 1) / most.height);
    const cv::Size size(whole.width / count.width, whole.height / count.height);
    std::vector<cv::Rect> panes;
    for (int i = 0; i < count.area(); ++i) {
        const cv::Point corner(i % count.width * size.width - shared, i / count.width * size.height - shared);
        panes.push_back(cv::Rect(corner, size + cv::Size(2 * shared, 2 * shared)) & whole);
    }
    return panes;
}

std::vector<Blob> distinctBlobs(std::vector<Blob> blobs)
{
    std::ranges::stable_sort(blobs, std::greater(), &Blob::contrast);
    std::set<std::array<long, 3>> seen;
    std::erase_if(blobs, [&](const Blob &blob) {
        const long size = std::lround(std::log2(blob.height) * 3);
        const double grain = std::exp2(static_cast<double>(size) / 3) / 4;
        return !seen.insert({size, std::lround(blob.middle.x / grain), std::lround(blob.middle.y / grain)}).second;
    });
    return blobs;
}

} // namespace clockslide::picture
