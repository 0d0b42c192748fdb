#include "core/picture/tiles/home_search.h"

#include "core/picture/tiles/match.h"

#include <functional>

namespace clockslide::picture {
namespace {

struct Try {
    double misfit;
    Layout layout;
};

void keepLeast(std::vector<Try> &tries, std::size_t most)
{
    std::ranges::stable_sort(tries, {}, &Try::misfit);
    tries.erase(tries.begin() + static_cast<int>(std::min(tries.size(), most)), tries.end());
}

/// Each part of the tiles' mean colours, in rising order. Shuffling the tiles leaves that as it is.
std::vector<float> paletteOf(const IntegralImage &integral, const Layout &layout)
{
    const Swatches means = integral.sample(layout, 1, 1);
    std::vector<float> palette;
    for (int part = 0; part < 3; ++part) {
        for (const std::vector<float> &mean : means)
            palette.push_back(mean[part]);
        std::sort(palette.end() - std::ssize(means), palette.end());
    }
    return palette;
}

/// Rectangles of one shape at every size and place, whose mean colour is near the board's.
void addBoxes(const IntegralImage &solved, const std::vector<float> &mean, sliding::Size size, double aspect,
              std::vector<Try> &tries)
{
    const cv::Size2d whole = solved.size();
    const double widest = std::min(whole.width, whole.height * aspect);
    for (double width = widest; width > std::max(0.14 * widest, 10.0 * size.width); width /= 1.1) {
        const double height = width / aspect;
        const double step = width / std::min(size.width, 5) / 3;
        for (int row = 0; row * step + height <= whole.height + 1; ++row) {
            for (int column = 0; column * step + width <= whole.width + 1; ++column) {
                const cv::Rect2d box(column * step, row * step, width, height);
                // The blank may be black where the picture is white.
                if (const float apart = distanceBetween(solved.sample({box, {1, 1}}, 1, 1)[0], mean);
                    apart < 12 + 200.0 / size.cells())
                    tries.push_back({apart, {box, size}});
            }
        }
    }
}

/// Moves the edges, alone and in pairs, for as long as that helps.
void descend(Try &best, const std::function<double(const Layout &)> &misfitOf)
{
    constexpr std::array<std::array<int, 4>, 7> moves{
        {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}, {1, 0, -1, 0}, {0, 1, 0, -1}, {-1, -1, 2, 2}}};
    for (const double share : {0.16, 0.16, 0.08, 0.08, 0.04, 0.04}) {
        const double step = share * best.layout.box.width / best.layout.size.width;
        for (const auto &[x, y, width, height] : moves) {
            for (const double way : {step, -step}) {
                Layout moved = best.layout;
                moved.box = moved.box + cv::Point2d(x, y) * way + cv::Size2d(width, height) * way;
                if (const double misfit = misfitOf(moved); misfit < best.misfit)
                    best = {misfit, moved};
            }
        }
    }
}

} // namespace

std::vector<Layout> searchForHomes(const IntegralImage &board, const Layout &cells, const IntegralImage &solved)
{
    std::vector<Try> tries;
    const std::vector<float> mean = board.sample({cells.box, {1, 1}}, 1, 1)[0];
    // A game may stretch its picture, which most often was square.
    const double aspect = cells.box.width / cells.box.height;
    addBoxes(solved, mean, cells.size, aspect, tries);
    if (std::abs(std::log(aspect)) > 0.08)
        addBoxes(solved, mean, cells.size, 1, tries);

    // Each test is dearer and sharper than the one before.
    const std::size_t effort = 1'000'000 / std::max(cells.size.cells(), 25);
    keepLeast(tries, effort);
    const std::vector<float> palette = paletteOf(board, cells);
    for (Try &one : tries)
        one.misfit = distanceBetween(paletteOf(solved, one.layout), palette);
    keepLeast(tries, effort / std::max(cells.size.cells(), 25));
    const Swatches swatches = board.sample(cells, 2);
    const auto misfitOf = [&](const Layout &layout) { return roughMisfit(swatches, solved.sample(layout, 2)); };
    for (Try &one : tries)
        one.misfit = misfitOf(one.layout);
    keepLeast(tries, 12);
    for (Try &one : tries)
        descend(one, misfitOf);
    keepLeast(tries, 2);
    std::vector<Layout> layouts;
    std::ranges::transform(tries, std::back_inserter(layouts), &Try::layout);
    return layouts;
}

} // namespace clockslide::picture
