#include "core/picture/tiles/seams.h"

#include "core/picture/base/opencv.h"

#include <cassert>
#include <span>

namespace clockslide::picture {
namespace {

/// In pixels. A lower value finds smaller tiles, and takes more lines of text for seams.
constexpr double leastPitch = 14;

/// Marks where the colour changes from one row to the next, along a run longer than a letter.
cv::Mat levelEdges(const cv::Mat &colours)
{
    cv::Mat steps = cv::Mat::zeros(colours.size(), CV_8U);
    for (int y = 1; y + 1 < colours.rows; ++y) {
        const std::uint8_t *above = colours.ptr(y - 1);
        const std::uint8_t *below = colours.ptr(y + 1);
        std::uint8_t *out = steps.ptr(y);
        for (int x = 0, end = colours.cols; x < end; ++x) {
            const auto step = [&](int part) { return std::abs(above[4 * x + part] - below[4 * x + part]); };
            out[x] = static_cast<std::uint8_t>(std::max({step(0), step(1), step(2)}));
        }
    }
    cv::blur(steps, steps, {7, 1});
    cv::Mat usual; // A seam stands out from the grain beside it.
    cv::blur(steps, usual, {1, 17});
    cv::Mat edges = steps > usual * 1.4 + 4;
    cv::morphologyEx(edges, edges, cv::MORPH_OPEN, cv::getStructuringElement(cv::MORPH_RECT, {13, 1}));
    return edges;
}

bool areNear(const cv::Rect2d &one, const cv::Rect2d &other, double reach)
{
    return std::max({std::abs(one.x - other.x), std::abs(one.y - other.y), std::abs(one.br().x - other.br().x),
                     std::abs(one.br().y - other.br().y)}) < reach;
}

/// The strongest, leaving out any that is nearly the same as a stronger one.
std::vector<Grid> strongestOf(std::vector<Grid> grids, std::size_t most)
{
    std::ranges::stable_sort(grids, std::greater(), &Grid::strength);
    std::vector<Grid> kept;
    for (std::size_t i = 0; i < grids.size() && kept.size() < most; ++i) {
        const Grid &grid = grids[i];
        const auto isSame = [&](const Grid &other) {
            return other.size == grid.size && areNear(other.box, grid.box, 0.09 * grid.box.width / grid.size.width);
        };
        if (std::ranges::none_of(kept, isSame))
            kept.push_back(grid);
    }
    return kept;
}

} // namespace

Seams::Lines::Lines(const cv::Mat &colours) : sums(colours.rows, colours.cols + 1, CV_16U)
{
    assert(colours.type() == CV_8UC4);
    cv::Mat edges = levelEdges(colours);
    std::vector<int> lengths(edges.rows);
    for (int y = 0; y < edges.rows; ++y)
        lengths[y] = cv::countNonZero(edges.row(y));
    // More lines find a board on a busier screen, but each pair of them is tried as a comb.
    constexpr std::size_t mostLines = 70;
    constexpr int shortest = 25;
    while (longest.size() < mostLines && std::ranges::max(lengths) >= shortest) {
        const int line = static_cast<int>(std::ranges::max_element(lengths) - lengths.begin());
        longest.push_back(line);
        std::fill(lengths.begin() + std::max(line - 3, 0), lengths.begin() + std::min(line + 4, colours.rows), 0);
    }
    cv::dilate(edges, edges, cv::getStructuringElement(cv::MORPH_RECT, {1, 5}));
    for (int y = 0; y < edges.rows; ++y) {
        auto *totals = sums.ptr<std::uint16_t>(y);
        const std::uint8_t *row = edges.ptr(y);
        totals[0] = 0;
        for (int x = 0; x < edges.cols; ++x)
            totals[x + 1] = static_cast<std::uint16_t>(totals[x] + (row[x] & 1U));
    }
}

double Seams::Lines::cover(double line, double from, double to) const
{
    if (line < 0 || line > sums.rows - 1)
        return 0;
    const auto *totals = sums.ptr<std::uint16_t>(cvRound(line));
    const auto at = [&](double place) { return totals[std::clamp(cvRound(place), 0, sums.cols - 1)]; };
    return static_cast<std::uint16_t>(at(to) - at(from)) / (to - from);
}

double Seams::Lines::contrast(double line, double pitch, double from, double to) const
{
    return cover(line, from, to) - (cover(line - 0.37 * pitch, from, to) + cover(line + 0.31 * pitch, from, to)) / 2;
}

/// A board's seams run side by side for about as far as it is wide, which lines that are evenly spaced by chance do
/// not.
double Seams::Lines::strengthOf(const Comb &comb) const
{
    const double reach = std::min((comb.lines - 0.5) * comb.pitch, sums.cols - 1.0);
    double best = 0;
    for (double from = 0; from + 0.8 * reach < sums.cols; from += reach / 4) {
        double total = 0;
        for (int line = 0; line < comb.lines; ++line)
            total += contrast(comb.first + line * comb.pitch, comb.pitch, from, from + reach) - 0.25;
        best = std::max(best, total);
    }
    return best * std::pow(comb.pitch, 0.25);
}

double Seams::Lines::gapOf(double first, double length, int cells, double from, double to) const
{
    const double pitch = length / cells;
    const auto coverAt = [&](int shift) {
        double total = 0;
        for (int line = 1; line < cells; ++line)
            total += cover(first + line * pitch + shift, from, to);
        return total;
    };
    int least = 0;
    int most = 0;
    const double enough = 0.75 * coverAt(0);
    for (int shift = 1; shift < 0.22 * pitch + 3; ++shift) {
        most = coverAt(shift) > enough ? shift : most;
        least = coverAt(-shift) > enough ? -shift : least;
    }
    return most + least; // An edge is as blurred on one side as on the other.
}

std::vector<Seams::Comb> Seams::Lines::combs() const
{
    std::vector<int> lines = longest;
    std::ranges::sort(lines);
    const auto lineNear = [&](double place, double pitch) {
        const double reach = 2.5 + 0.015 * pitch;
        const auto found = std::ranges::lower_bound(lines, place - reach, {}, [](int line) { return 1.0 * line; });
        return found != lines.end() && *found < place + reach ? *found : -1;
    };
    std::vector<Comb> combs;
    for (const int first : lines) {
        for (const int second : lines) {
            Comb comb{1.0 * first, 1.0 * second - first, 2, 0};
            if (comb.pitch < leastPitch)
                continue;
            for (int next = second; next >= 0 && comb.lines <= sliding::Size::maxSide + 1;
                 next = lineNear(first + comb.lines++ * comb.pitch, comb.pitch)) {
                comb.pitch = 1.0 * (next - first) / (comb.lines - 1);
                combs.push_back(comb);
            }
        }
    }
    for (Comb &comb : combs)
        comb.strength = strengthOf(comb);
    std::ranges::stable_sort(combs, std::greater(), &Comb::strength);
    combs.resize(std::min<std::size_t>(combs.size(), 50));
    return combs;
}

Seams::Seams(const cv::Mat &colours) : m_level(colours), m_upright(colours.t()) {}

/// Outer edges count for less, and never against: a board may end at the picture's edge, or be black on black.
double Seams::strengthOf(const Grid &grid) const
{
    const auto along = [](const Lines &lines, double first, double length, int cells, double from, double to) {
        double total = 0;
        for (int line = 0; line <= cells; ++line) {
            const double contrast = lines.contrast(first + line * length / cells, length / cells, from, to);
            total += line % cells == 0 ? 0.6 * std::max(contrast - 0.2, 0.0) : contrast - 0.3;
        }
        return total;
    };
    const cv::Rect2d &box = grid.box;
    return (along(m_upright, box.x, box.width, grid.size.width, box.y, box.br().y) * box.height +
            along(m_level, box.y, box.height, grid.size.height, box.x, box.br().x) * box.width) /
           std::pow(box.area(), 0.3);
}

void Seams::addGrids(const Comb &columns, const Comb &rows, std::optional<sliding::Size> wanted,
                     std::vector<Grid> &grids) const
{
    const cv::Rect2d bounds(-0.25 * columns.pitch, -0.25 * rows.pitch, m_upright.sums.rows + 0.5 * columns.pitch,
                            m_level.sums.rows + 0.5 * rows.pitch);
    // Either end of a comb may be the board's edge, the seam next to that, or something beyond it.
    for (int ends = 0; ends < 81; ++ends) {
        const int left = ends % 3 - 1;
        const int top = ends / 3 % 3 - 1;
        const sliding::Size size{columns.lines - left - ends / 9 % 3, rows.lines - top - ends / 27};
        Grid grid{{{columns.first + left * columns.pitch + 0.5, rows.first + top * rows.pitch + 0.5,
                    size.width * columns.pitch, size.height * rows.pitch},
                   size}};
        if (!size.isAllowed() || size != wanted.value_or(size) || !bounds.contains(grid.box.tl()) ||
            !bounds.contains(grid.box.br()))
            continue;
        grid.strength = strengthOf(grid);
        if (grid.strength > 0)
            grids.push_back(grid);
    }
}

std::vector<Grid> Seams::grids(std::optional<sliding::Size> size, std::size_t most) const
{
    std::vector<Grid> grids;
    const std::vector<Comb> allRows = m_level.combs();
    for (const Comb &columns : m_upright.combs()) {
        for (const Comb &rows : allRows) {
            if (columns.pitch < 2.1 * rows.pitch && rows.pitch < 2.1 * columns.pitch)
                addGrids(columns, rows, size, grids);
        }
    }
    grids = strongestOf(grids, most);
    for (Grid &grid : grids) {
        cv::Rect2d &box = grid.box;
        const cv::Point2d gap(m_upright.gapOf(box.x, box.width, grid.size.width, box.y, box.br().y),
                              m_level.gapOf(box.y, box.height, grid.size.height, box.x, box.br().x));
        box += gap / 2;
        grid.fill = {1 - std::abs(gap.x) * grid.size.width / box.width,
                     1 - std::abs(gap.y) * grid.size.height / box.height};
    }
    return grids;
}

std::vector<cv::Rect2d> Seams::frames(std::size_t most) const
{
    assert(most > 0);
    const auto spansOf = [](const Lines &lines) {
        std::vector<double> places{0, 1.0 * lines.sums.rows};
        for (const int line : std::span(lines.longest).first(std::min<std::size_t>(lines.longest.size(), 16)))
            places.push_back(line + 0.5);
        std::vector<std::pair<double, double>> spans;
        for (const double from : places) {
            for (const double to : places) {
                if (to - from > 3 * leastPitch)
                    spans.emplace_back(from, to);
            }
        }
        return spans;
    };
    const auto side = [](const Lines &lines, double line, double from, double to) {
        return line == 0 || line == lines.sums.rows ? 0.6 : lines.cover(line, from, to);
    };
    std::vector<Grid> boxes;
    const auto heights = spansOf(m_level);
    for (const auto &[left, right] : spansOf(m_upright)) {
        for (const auto &[top, bottom] : heights) {
            const cv::Rect2d box(left, top, right - left, bottom - top);
            const double outline = side(m_upright, left, top, bottom) * side(m_upright, right, top, bottom) *
                                   side(m_level, top, left, right) * side(m_level, bottom, left, right);
            if (outline > 0.03 && box.width < 2.5 * box.height && box.height < 2.5 * box.width)
                boxes.push_back({{box, {2, 2}}, outline * std::pow(box.area(), 0.25)});
        }
    }
    std::vector<cv::Rect2d> frames{{0, 0, 1.0 * m_upright.sums.rows, 1.0 * m_level.sums.rows}};
    for (const Grid &grid : strongestOf(boxes, most - 1)) {
        if (grid.box != frames[0])
            frames.push_back(grid.box);
    }
    return frames;
}

} // namespace clockslide::picture
