#include "core/picture/board_tracker.h"

#include "core/picture/base/homography.h"
#include "core/picture/numbered/cells.h"
#include "core/picture/tiles/integral_image.h"
#include "core/sliding/clicks.h"

#include <cassert>

namespace clockslide::picture {
namespace {

using sliding::Board;

// As in costsOf(), these are logarithms of chances. A smaller lead follows a move sooner, and errs more often.
constexpr float unseenCost = 3;
constexpr float clearLead = 4;

float costOf(const CostMatrix &costs, const Board &board)
{
    float total = 0;
    for (int cell = 0; cell < board.size().cells(); ++cell)
        total += costs[cell][board.tile(cell)];
    return total;
}

/// A tile that has stayed may be under the pointer, but each that has moved must be seen in its new cell.
bool isSeen(const CostMatrix &costs, const Board &board, const Board &last)
{
    int unseen = 0;
    for (int cell = 0; cell < board.size().cells(); ++cell) {
        if (costs[cell][board.tile(cell)] > unseenCost)
            unseen += board.tile(cell) == last.tile(cell) ? 1 : board.size().cells();
    }
    return unseen <= 1 + board.size().cells() / 8;
}

cv::Rect boundsOf(const Corners &corners)
{
    return {cv::Point(cvFloor(corners[0].x), cvFloor(corners[0].y)),
            cv::Point(cvCeil(corners[2].x), cvCeil(corners[2].y))};
}

} // namespace

BoardTracker::BoardTracker(const DigitModel &model, const Pixels &pixels, const Finding &finding)
    : m_model(model), m_size(finding.board().size()), m_corners(finding.corners), m_lettering(finding.lettering)
{
    if (!finding.original)
        return;
    const Swatches cells = swatchesOf(pixels);
    m_faces.resize(cells.size());
    for (int cell = 0; cell < m_size.cells(); ++cell) {
        m_faces[finding.board().tile(cell)] = cells[cell];
        m_typical += distanceBetween(cells[cell], cells[(cell + 1) % cells.size()]) / static_cast<float>(cells.size());
    }
}

Point BoardTracker::badgeCorner() const
{
    constexpr double inset = 0.03;
    return m_lettering.middle.x + m_lettering.middle.y < 0.85 ? Point{1, 1} * (1 - inset - badgeSide)
                                                              : Point{inset, inset};
}

Swatches BoardTracker::swatchesOf(const Pixels &pixels) const
{
    // Finer swatches would tell more tiles apart, and make each look slower.
    constexpr int pitch = 24;
    constexpr int side = 6;
    const cv::Size size(m_size.width * pitch, m_size.height * pitch);
    Swatches cells =
        IntegralImage(Pyramid(pixels).straighten(m_corners, size)).sample({cv::Rect({}, size), m_size}, side);
    for (std::vector<float> &swatch : cells) {
        for (const int underBadge : {0, side})
            std::fill_n(swatch.begin() + 3 * underBadge, 2 * 3, 0.F);
    }
    return cells;
}

CostMatrix BoardTracker::costsOfTiles(const Pixels &pixels) const
{
    CostMatrix costs = distancesBetween(swatchesOf(pixels), m_faces);
    for (std::vector<float> &row : costs) {
        const float least = *std::min_element(row.begin() + 1, row.end());
        // A backdrop may show through the blank, and so a cell that is like no tile may be the blank too.
        if (least > 0.35F * m_typical)
            row[0] = std::min(row[0], 0.25F * m_typical);
        for (float &cost : row)
            cost = std::min(10 * cost / m_typical, 8.F);
    }
    return costs;
}

/// Games take a tenth of a second or more to slide a tile, and the marks need not wait for the end of that.
Guess BoardTracker::lookCloser(const NumberReader &reader, const Board &last, int cell) const
{
    for (const sliding::Direction way : sliding::allDirections) {
        const int from = m_size.neighbour(cell, way);
        if (from < 0 || m_size.direction(last.blank(), from) != way)
            continue;
        const Point back{1.0 * m_size.column(from) - m_size.column(cell), 1.0 * m_size.row(from) - m_size.row(cell)};
        for (const double behind : {0.13, 0.26, 0.39}) {
            const Guess guess = reader.readOnce(
                placeOfCell(m_corners, m_size, {m_lettering.middle + back * behind, m_lettering.height}, cell));
            if (guess.certainty() > 0.9F && guess.likeliest() == last.tile(from))
                return guess;
        }
    }
    return reader.read({placeOfCell(m_corners, m_size, m_lettering, cell)});
}

CostMatrix BoardTracker::costsOfNumbers(const Pixels &pixels, const Board &last, std::span<const int> marked) const
{
    cv::Mat clean = viewOf(pixels).clone();
    const Homography toPicture(m_corners);
    const auto partOf = [&](int cell, Point from, double side) {
        const Point first{(m_size.column(cell) + from.x) / m_size.width, (m_size.row(cell) + from.y) / m_size.height};
        return clean(boundsOf(toPicture.corners(first, first + Point{side / m_size.width, side / m_size.height})) &
                     cv::Rect({}, clean.size()));
    };
    // A bright badge would outshine the number, so it is painted over in the colour of the tile's far corner.
    for (const int cell : marked) {
        const cv::Scalar colour =
            cv::mean(partOf(cell, Point{0.45, 0.45} + (Point{0.335, 0.335} - badgeCorner()), 0.1));
        partOf(cell, badgeCorner() - Point{0.01, 0.01}, badgeSide + 0.02) = colour;
    }
    const Pyramid pyramid({clean.data, clean.cols, clean.rows, clean.step});
    const NumberReader reader(m_model, pyramid);
    std::vector<Guess> cells(m_size.cells());
    for (int cell = 0; cell < m_size.cells(); ++cell) {
        cells[cell] = reader.readOnce(placeOfCell(m_corners, m_size, m_lettering, cell));
        if (cells[cell].certainty() < 0.9F)
            cells[cell] = lookCloser(reader, last, cell);
    }
    return costsOf(cells, last.numbering());
}

std::optional<Board> BoardTracker::look(const Pixels &pixels, const Board &last, std::span<const int> marked) const
{
    assert(last.size() == m_size);
    const CostMatrix costs = m_faces.empty() ? costsOfNumbers(pixels, last, marked) : costsOfTiles(pixels);
    // The boards that are a click or two away come first, which also tells tiles apart that look the same.
    const std::vector<sliding::Detour> near = detoursFrom(last, 2);
    std::vector<std::pair<float, const Board *>> ranked;
    for (const sliding::Detour &detour : near)
        ranked.emplace_back(costOf(costs, detour.board), &detour.board);
    std::ranges::sort(ranked);
    const std::vector<int> tiles = cheapestAssignment(costs);
    Board free = Board::fromTiles(m_size, tiles).value();
    free.setNumbering(last.numbering());
    const float lead = m_faces.empty() ? clearLead : 1;
    if (ranked[0].first < costOf(costs, free) + clearLead)
        return ranked[1].first > ranked[0].first + lead && isSeen(costs, *ranked[0].second, last)
                   ? std::optional(*ranked[0].second)
                   : std::nullopt;
    return isSeen(costs, free, last) && std::ranges::min(marginsOf(costs, tiles)) > lead ? std::optional(free)
                                                                                         : std::nullopt;
}

} // namespace clockslide::picture
