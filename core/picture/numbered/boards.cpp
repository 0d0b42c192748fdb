#include "core/picture/numbered/boards.h"

#include "core/picture/base/homography.h"
#include "core/picture/base/opencv.h"
#include "core/picture/numbered/hidden_lines.h"
#include "core/picture/numbered/proposals.h"

#include <complex>
#include <list>
#include <numbers>
#include <set>

namespace clockslide::picture {
namespace {

/// Whether a line beside the board holds the numbers that would come next, as the last week of a month does.
bool goesOnOutside(const NumberReader &reader, const Finding &finding)
{
    const sliding::Size size = finding.board().size();
    const int highest = std::ranges::max(finding.board().numbers());
    const sliding::Size wider{size.width + 2, size.height + 2};
    const Point cell{1.0 / size.width, 1.0 / size.height};
    const Corners corners = Homography(finding.corners).corners(cell * -1, Point{1, 1} + cell);
    for (const sliding::Direction side : sliding::allDirections) {
        std::set<int> next;
        for (int at = 0; at < wider.cells(); ++at) {
            const Place place =
                wider.neighbour(at, side) < 0 ? placeOfCell(corners, wider, finding.lettering, at) : Place();
            if (place.height == 0 || reader.presenceAt(place) < 0.05F)
                continue;
            const Guess guess = reader.read({place});
            if (const int beyond = guess.likeliest() - highest - 1;
                guess.certainty() > 0.5F && beyond >= 0 && beyond < std::max(size.width, size.height))
                next.insert(beyond);
        }
        if (next.size() >= 2)
            return true;
    }
    return false;
}

/// Numbers stand a little off their cells' middles, which on a small board would pass for perspective.
Corners cornersThrough(std::span<const Point> from, std::span<const Point> to, sliding::Size size,
                       bool mayHavePerspective)
{
    const Homography flat(from, to, false);
    const Homography deep(from, to, mayHavePerspective);
    const double pitch = std::sqrt(std::abs(areaOf(flat.corners({0, 0}, {1, 1}))) / size.cells());
    const bool isFlat = flat.errorOn(from, to) < std::min(0.08 * pitch, 1.7 * deep.errorOn(from, to));
    return (isFlat ? flat : deep).corners({0, 0}, {1, 1});
}

BoardReading readProposal(const NumberReader &reader, const Proposal &proposal, Team &team)
{
    const cv::Rect &sites = proposal.sites;
    const sliding::Size size{sites.width, sites.height};
    std::vector<const Spot *> spots(size.cells());
    std::vector<Point> from;
    std::vector<Point> to;
    cv::Rect seen;
    for (const auto &[site, spot] : *proposal.lattice) {
        if (sites.contains(cv::Point(site.first, site.second))) {
            const int cell = size.cell(site.second - sites.y, site.first - sites.x);
            spots[cell] = &spot;
            from.push_back(middleOfCell(size, cell));
            to.push_back(spot.middle);
            seen |= cv::Rect(site.first, site.second, 1, 1);
        }
    }
    const Corners corners = cornersThrough(from, to, size, from.size() >= 7 && std::min(seen.width, seen.height) >= 3);
    if (!areConvex(corners))
        return {{}, -std::numeric_limits<double>::infinity()};
    std::vector<double> heights;
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (spots[cell])
            heights.push_back(spots[cell]->height / placeOfCell(corners, size, {{0.5, 0.5}, 1}, cell).height);
    }
    std::ranges::sort(heights);
    const Lettering lettering{{0.5, 0.5}, heights[heights.size() / 2]};

    std::vector<Guess> cells(size.cells());
    team.forEach(cells.size(), [&](std::size_t cell) {
        std::vector<Place> places{placeOfCell(corners, size, lettering, static_cast<int>(cell))};
        if (spots[cell])
            places.insert(places.begin(), {spots[cell]->middle, places[0].height, places[0].across, places[0].down});
        cells[cell] = reader.read(places);
    });
    BoardReading reading = judgeCells(cells, corners, size, lettering);
    if (reading.isPlausible && goesOnOutside(reader, reading.finding)) {
        reading.isPlausible = false;
        reading.isSomethingElse = true;
    }
    return reading;
}

/// Whether the board is only a chance pattern among other numbers, as every second cell of a sudoku may be.
bool isAmongOthers(const Finding &finding, const std::vector<Spot> &spots)
{
    const sliding::Size size = finding.board().size();
    const Point margin{1.3 / size.width, 1.3 / size.height};
    const Corners around = Homography(finding.corners).corners(margin * -1, Point{1, 1} + margin);
    const Spot own{{}, digitHeightOf(finding)};
    int inside = 0;
    int outside = 0;
    for (const Spot &spot : spots) {
        if (spot.certainty > 0.8F && spot.number > 0 && areAlike(spot, own) && encloses(around, spot.middle))
            ++(encloses(finding.corners, spot.middle) ? inside : outside);
    }
    return inside >= size.cells() * 13 / 12 || (size.cells() < 16 && outside > size.cells() - 4);
}

/// How far the lines between the columns lie from where a straightened board would have them, in cells.
double offsetOfSeams(const cv::Mat &grey, int pitch)
{
    std::complex<double> sum;
    double total = 0;
    std::vector<int> steps(grey.rows);
    for (int x = 1; x + 1 < grey.cols; ++x) {
        for (int y = 0; y < grey.rows; ++y)
            steps[y] = std::abs(grey.at<std::uint8_t>(y, x + 1) - grey.at<std::uint8_t>(y, x - 1));
        // Only a line that runs most of the way counts, which no number does.
        std::ranges::nth_element(steps, steps.begin() + grey.rows / 3);
        const double weight = std::pow(steps[grey.rows / 3], 2);
        sum += std::polar(weight, 2 * std::numbers::pi * (x + 0.5) / pitch);
        total += weight + 4;
    }
    return std::abs(sum) > 0.6 * total ? std::arg(sum) / (2 * std::numbers::pi) : 0;
}

/// The lattice puts each number in the middle of its cell, but some games write it in a corner.
void moveCornersToSeams(const Pyramid &pyramid, Finding &finding)
{
    constexpr int pitch = 32;
    const sliding::Size size = finding.board().size();
    cv::Mat grey;
    cv::cvtColor(pyramid.straighten(finding.corners, {size.width * pitch, size.height * pitch}), grey,
                 cv::COLOR_BGRA2GRAY);
    const Point offset{offsetOfSeams(grey, pitch), offsetOfSeams(grey.t(), pitch)};
    const Point shift{offset.x / size.width, offset.y / size.height};
    finding.corners = Homography(finding.corners).corners(shift, Point{1, 1} + shift);
    finding.lettering.middle = finding.lettering.middle - offset;
}

/// The numbers of a neighbouring board say nothing against this one.
std::vector<Spot> spotsOutsideOthers(std::vector<Spot> spots, const std::vector<BoardReading> &all,
                                     const BoardReading &own)
{
    std::erase_if(spots, [&](const Spot &spot) {
        return std::ranges::any_of(all, [&](const BoardReading &other) {
            return &other != &own && other.isPlausible && encloses(other.finding.corners, spot.middle);
        });
    });
    return spots;
}

std::list<BoardReading> readProposals(const NumberReader &reader, const std::vector<Spot> &all,
                                      const std::vector<Lattice> &lattices, std::optional<sliding::Size> size,
                                      Team &team)
{
    std::list<BoardReading> neighbours;
    constexpr std::size_t mostNeighbours = 64; // It bounds the time on a page of small boards.
    for (const Proposal &proposal : proposeNeighbours(all, lattices, size)) {
        if (neighbours.size() == mostNeighbours)
            break;
        if (BoardReading reading = readProposal(reader, proposal, team); reading.isPlausible)
            neighbours.push_back(std::move(reading));
    }
    std::list<BoardReading> readings;
    int cellsLeft = 600; // It bounds the time for a screen full of tables.
    for (const Proposal &proposal : proposeBoards(lattices, size)) {
        const std::vector<const Spot *> spots = proposal.spots();
        const auto isTakenBy = [&](const BoardReading &other) {
            return std::ranges::any_of(spots,
                                       [&](const Spot *spot) { return encloses(other.finding.corners, spot->middle); });
        };
        const auto isSettledBy = [&](const BoardReading &other) {
            return other.isPlausible && other.finding.isSure() &&
                   encloses(other.finding.corners, spots[spots.size() / 2]->middle);
        };
        if (cellsLeft <= 0 || std::ranges::any_of(neighbours, isTakenBy) || std::ranges::any_of(readings, isSettledBy))
            continue;
        BoardReading reading = readProposal(reader, proposal, team);
        cellsLeft -= reading.isPlausible ? 3 : proposal.sites.area() + 15;
        if (areConvex(reading.finding.corners))
            readings.push_back(std::move(reading));
    }
    readings.splice(readings.end(), neighbours);
    readings.sort([](const BoardReading &one, const BoardReading &other) { return one.evidence > other.evidence; });
    return readings;
}

} // namespace

std::vector<BoardReading> findBoards(const NumberReader &reader, const std::vector<Spot> &spots,
                                     const std::vector<Lattice> &lattices, std::optional<sliding::Size> size,
                                     Team &team)
{
    // An implausible reading still hides the lesser ones in its place: a part of a keypad is no board either.
    std::vector<BoardReading> apart;
    for (BoardReading &reading : readProposals(reader, spots, lattices, size, team)) {
        if (std::ranges::none_of(apart, [&](const BoardReading &other) {
                return overlap(other.finding.corners, reading.finding.corners);
            }))
            apart.push_back(std::move(reading));
    }
    std::vector<BoardReading> boards;
    for (const BoardReading &reading : apart) {
        if (!size && isAmongOthers(reading.finding, spotsOutsideOthers(spots, apart, reading)))
            continue;
        BoardReading &board = boards.emplace_back(reading);
        moveCornersToSeams(reader.pyramid(), board.finding);
        if (!size)
            addHiddenLine(reader, board);
    }
    return boards;
}

} // namespace clockslide::picture
