#include "core/picture/jigsaw/grid_fit.h"

#include "core/picture/jigsaw/jigsaw.h"

#include <cassert>

namespace clockslide::picture {
namespace {

constexpr int stepScale = 16;

double lowerMedianOf(std::vector<double> values)
{
    const auto middle = values.begin() + (std::ssize(values) - 1) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

std::vector<double> meansAlong(const cv::Mat1d &values, int dimension)
{
    cv::Mat1d means;
    cv::reduce(values, means, dimension, cv::REDUCE_AVG);
    return {means.begin(), means.end()};
}

/// How far each line of a stretch stands out from the usual one.
struct EdgeProfile {
    double operator()(double line) const
    {
        const double place = line - first;
        const int below = cvFloor(place);
        return below < 0 || below + 1 >= std::ssize(heights)
                   ? 0
                   : heights[below] + (place - below) * (heights[below + 1] - heights[below]);
    }

    int first;
    std::vector<double> heights = {};
};

} // namespace

GridFitter::Steps::Steps(const cv::Mat &colours) : m_sums(colours.rows, colours.cols + 1, 0)
{
    assert(colours.type() == CV_8UC4);
    // By their roots, a faint seam along a whole line counts for more than a bold stroke along a part of it.
    std::array<int, 256> roots{};
    for (int step = 0; step < 256; ++step)
        roots[step] = cvRound(stepScale * std::sqrt(std::min(step, 64)));
    for (int y = 1; y < colours.rows; ++y) {
        const std::uint8_t *above = colours.ptr(y - 1);
        const std::uint8_t *below = colours.ptr(y);
        int *sums = m_sums[y];
        for (int x = 0, end = colours.cols; x < end; ++x) {
            const auto step = [&](int part) { return std::abs(above[4 * x + part] - below[4 * x + part]); };
            sums[x + 1] = sums[x] + roots[std::max({step(0), step(1), step(2)})];
        }
    }
}

double GridFitter::Steps::mean(int line, double from, double to) const
{
    if (line < 0 || line >= m_sums.rows)
        return 0;
    const auto at = [&](double place) { return m_sums(line, std::clamp(cvRound(place), 0, m_sums.cols - 1)); };
    return (at(to) - at(from)) / (stepScale * std::max(to - from, 1.0));
}

GridFitter::Ruling GridFitter::Steps::fit(Ruling ruling, const Ruling &cross, double reach) const
{
    EdgeProfile profile{cvFloor(ruling.at(-0.6))};
    for (int line = profile.first; line < ruling.at(ruling.cells + 0.6); ++line)
        profile.heights.push_back(mean(line, cross.first, cross.at(cross.cells)));
    const double usual = lowerMedianOf(profile.heights);
    for (double &height : profile.heights)
        height = std::max(height - usual, 0.0);

    // At the right pitch, all seams have their edges at the same offsets, however many edges a seam has.
    const double middle = ruling.at(ruling.cells / 2.0);
    const int window = cvCeil((reach + 0.1) * ruling.pitch);
    const auto lineAt = [&](int line, double pitch) { return middle + (line - ruling.cells / 2.0) * pitch; };
    const double most = (2 * reach + 0.25) * ruling.pitch / ruling.cells; // A seed may be out by a gap too.
    const double notch = 0.5 / ruling.cells;
    std::pair best(0.0, ruling.pitch);
    for (int notches = -cvCeil(most / notch); notches * notch <= most; ++notches) {
        const double pitch = cvRound(ruling.pitch) + notches * notch;
        double agreement = 0;
        for (int offset = -window; offset <= window; ++offset) {
            double sum = 0;
            for (int line = 0; line <= ruling.cells; ++line) {
                const double height = profile(lineAt(line, pitch) + offset) * (line % ruling.cells == 0 ? 0.08 : 1);
                agreement += sum * height;
                sum += height;
            }
        }
        best = std::max(best, {agreement * (1 - 0.15 * std::abs(pitch - ruling.pitch) / most), pitch});
    }
    const double pitch = best.second;

    // The cells meet halfway between a seam's outermost edges.
    const double origin = std::round(lineAt(1, pitch));
    const int wide = window + cvCeil(0.2 * pitch);
    std::vector<double> folded;
    for (int offset = -wide; offset <= wide; ++offset) {
        std::vector<double> heights;
        for (int line = 1; line < ruling.cells; ++line)
            heights.push_back(profile(origin + (line - 1) * pitch + offset));
        folded.push_back(lowerMedianOf(heights));
    }
    const auto peak = std::max_element(folded.begin() + wide - window, folded.begin() + wide + window + 1);
    const int top = static_cast<int>(peak - folded.begin());
    if (*peak < 0.3)
        return ruling;
    std::pair edges(top, top);
    for (int i = top - cvFloor(0.2 * pitch); i <= top + cvFloor(0.2 * pitch); ++i) {
        if (folded[i] > 0.45 * *peak)
            edges = {std::min(edges.first, i), std::max(edges.second, i)};
    }
    return {origin - wide + (edges.first + edges.second) / 2.0 - pitch, pitch, ruling.cells};
}

cv::Mat1d GridFitter::Steps::contrasts(const Ruling &ruling, const Ruling &cross, int beyond) const
{
    // The seams' sharpest edge is the one that is followed.
    const auto stepAt = [&](int line, double offset, double from, double to) {
        const double place = ruling.at(line) + offset;
        return std::max(mean(cvFloor(place), from, to), mean(cvCeil(place), from, to));
    };
    std::pair sharpest(0.0, 0);
    for (int offset = -cvCeil(0.12 * ruling.pitch); offset <= cvCeil(0.12 * ruling.pitch); ++offset) {
        double total = 0;
        for (int line = 1; line < ruling.cells; ++line)
            total += stepAt(line, offset, cross.first, cross.at(cross.cells));
        sharpest = std::max(sharpest, {total, offset});
    }
    cv::Mat1d contrasts(ruling.cells - 1, cross.cells + 2 * beyond);
    for (int cell = -beyond; cell < cross.cells + beyond; ++cell) {
        for (int line = 1; line < ruling.cells; ++line) {
            // Both halves must have the seam, since a frame or a button may take up a part of a cell.
            double least = 1e9;
            for (const double half : {0.1, 0.5}) {
                const double from = cross.at(cell + half);
                const double to = cross.at(cell + half + 0.4);
                double grain = 0;
                for (const double aside : {-0.37, -0.23, 0.21, 0.34})
                    grain += stepAt(line, aside * ruling.pitch, from, to) / 4;
                least = std::min(least, stepAt(line, sharpest.second, from, to) - grain);
            }
            contrasts(line - 1, cell + beyond) = least;
        }
    }
    return contrasts;
}

GridFitter::GridFitter(const cv::Mat &colours) : m_level(colours), m_upright(colours.t()) {}

GridFitter::Ruling GridFitter::rowsOf(const Layout &layout)
{
    return {layout.box.y, layout.box.height / layout.size.height, layout.size.height};
}

GridFitter::Ruling GridFitter::columnsOf(const Layout &layout)
{
    return {layout.box.x, layout.box.width / layout.size.width, layout.size.width};
}

Layout GridFitter::layoutOf(const Ruling &rows, const Ruling &columns)
{
    return {{columns.first, rows.first, columns.cells * columns.pitch, rows.cells * rows.pitch},
            {columns.cells, rows.cells}};
}

FittedGrid GridFitter::fit(Layout layout, double reach) const
{
    const Ruling rows = m_level.fit(rowsOf(layout), columnsOf(layout), reach);
    return measure(layoutOf(rows, m_upright.fit(columnsOf(layout), rows, reach)));
}

FittedGrid GridFitter::measure(const Layout &layout) const
{
    const Ruling rows = rowsOf(layout);
    const Ruling columns = columnsOf(layout);
    FittedGrid grid{layout, 1e9, 1, 1};
    for (const cv::Mat1d &contrasts : {m_level.contrasts(rows, columns, 0), m_upright.contrasts(columns, rows, 0)}) {
        const double usual = std::max(cv::mean(contrasts)[0], 0.01);
        const std::vector<double> byCell = meansAlong(contrasts, 0);
        grid.contrast = std::min(grid.contrast, usual);
        grid.weakest = std::min(grid.weakest, std::min(byCell.front(), byCell.back()) / usual);
        grid.faintest = std::min(grid.faintest, std::ranges::min(meansAlong(contrasts, 1)) / usual);
    }
    return grid;
}

Layout GridFitter::extend(Layout layout) const
{
    const auto extended = [](const Steps &steps, const Ruling &ruling, const Ruling &cross) {
        constexpr int beyond = mostJigsawSide;
        const std::vector<double> lines = meansAlong(steps.contrasts(ruling, cross, beyond), 0);
        std::vector<double> own(lines.begin() + beyond, lines.end() - beyond);
        std::ranges::sort(own);
        const double enough = 0.3 * own[own.size() / 2];
        int first = beyond;
        int last = beyond + cross.cells - 1;
        while (first > 0 && lines[first] > enough && lines[first - 1] > enough)
            --first;
        while (last + 1 < std::ssize(lines) && lines[last] > enough && lines[last + 1] > enough)
            ++last;
        while (last - first > 1 && std::min(lines[first], lines[last]) <= enough)
            lines[first] < lines[last] ? ++first : --last;
        return Ruling{cross.at(first - beyond), cross.pitch, last - first + 1};
    };
    const Ruling columns = extended(m_level, rowsOf(layout), columnsOf(layout));
    const Ruling rows = extended(m_upright, columns, rowsOf(layout));
    return layoutOf(rows, extended(m_level, rows, columns));
}

} // namespace clockslide::picture
