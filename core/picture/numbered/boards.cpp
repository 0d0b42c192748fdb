#include "core/picture/numbered/boards.h"

#include "core/picture/numbered/lattice.h"
#include "core/picture/projection.h"

#include <opencv2/imgproc.hpp>

#include <complex>
#include <list>
#include <numbers>
#include <set>

namespace clockslide::picture {
namespace {

/// A rectangle of a lattice that may be a board.
struct Proposal {
    const Lattice *lattice;
    cv::Rect sites;
    double promise;
};

/// How like a board's the numbers in a rectangle are, before any more are read.
double promiseOf(const Lattice &lattice, const cv::Rect &sites)
{
    std::vector<bool> isSeen(sites.area());
    double promise = 0;
    int inside = 0;
    for (const auto &[site, spot] : lattice) {
        if (!sites.contains({site.first, site.second}))
            continue;
        ++inside;
        const bool isNew = spot.number < sites.area() && !isSeen[spot.number];
        promise += isNew ? 1 : -1.2 * spot.certainty;
        if (isNew)
            isSeen[spot.number] = true;
    }
    // A few of a sudoku's or a table's numbers could make a small board.
    const bool isPartOfMore = std::ssize(lattice) - inside > (inside - 2) * 2 / 3;
    return isPartOfMore ? 0 : promise - 0.3 * std::max(sites.area() - 1 - inside, 0);
}

/// Lines may have been missed at the edges, or be a timer's.
std::vector<Proposal> proposalsFor(const Lattice &lattice, std::optional<sliding::Size> wanted)
{
    const cv::Rect extent = extentOf(lattice);
    constexpr std::array trims{0, 1, -1, 2, 3};
    std::vector<Proposal> proposals;
    const auto couldBeTile = [&](const auto &entry) {
        return entry.second.number < (extent.width + 1) * (extent.height + 1);
    };
    if (std::ranges::count_if(lattice, couldBeTile) < std::max(3, extent.area() / 5))
        return proposals;
    for (const int left : trims) {
        for (const int right : trims) {
            for (const int top : trims) {
                for (const int bottom : trims) {
                    const sliding::Size size{extent.width - left - right, extent.height - top - bottom};
                    const cv::Rect sites(extent.x + left, extent.y + top, size.width, size.height);
                    if (!size.isAllowed() || size != wanted.value_or(size))
                        continue;
                    if (const double promise = promiseOf(lattice, sites); promise > 2.5 || (wanted && promise > 0))
                        proposals.push_back({&lattice, sites, promise});
                }
            }
        }
    }
    std::ranges::stable_sort(proposals, std::greater(), &Proposal::promise);
    // A large board is seldom in doubt, and slow to read again.
    const std::size_t most = lattice.size() > 60 ? 2 : 5;
    proposals.erase(proposals.begin() + static_cast<int>(std::min(proposals.size(), most)), proposals.end());
    return proposals;
}

/// Whether a line beside the board holds the numbers that would come next, as the last week of a month does.
bool goesOnOutside(const NumberReader &reader, const Finding &finding)
{
    const sliding::Size size = std::get<sliding::Puzzle>(finding.puzzle).size();
    const sliding::Size wider{size.width + 2, size.height + 2};
    const Point cell{1.0 / size.width, 1.0 / size.height};
    const Corners corners = Projection(finding.corners).corners(cell * -1, Point{1, 1} + cell);
    for (const sliding::Direction side : sliding::allDirections) {
        std::set<int> next;
        for (int at = 0; at < wider.cells(); ++at) {
            const Place place =
                wider.neighbour(at, side) < 0 ? placeOfCell(corners, wider, finding.lettering, at) : Place();
            if (place.height == 0 || reader.glance(place) < 0.05F)
                continue;
            const Guess guess = reader.read({place});
            if (const int beyond = guess.likeliest() - size.cells();
                guess.certainty() > 0.5F && beyond >= 0 && beyond < std::max(size.width, size.height))
                next.insert(beyond);
        }
        if (next.size() >= 2)
            return true;
    }
    return false;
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
        if (sites.contains({site.first, site.second})) {
            const int cell = size.cell(site.second - sites.y, site.first - sites.x);
            spots[cell] = &spot;
            from.push_back(middleOfCell(size, cell));
            to.push_back(spot.middle);
            seen |= cv::Rect(site.first, site.second, 1, 1);
        }
    }
    const Corners corners =
        Projection(from, to, from.size() >= 7 && std::min(seen.width, seen.height) >= 3).corners({0, 0}, {1, 1});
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
    BoardReading reading = judgeCells(size, cells);
    reading.finding.corners = corners;
    reading.finding.lettering = lettering;
    reading.isPlausible = reading.isPlausible && !goesOnOutside(reader, reading.finding);
    return reading;
}

/// Whether the board is only a chance pattern among other numbers, as every second cell of a sudoku may be.
bool isAmongOthers(const Finding &finding, const std::vector<Spot> &spots)
{
    const sliding::Size size = std::get<sliding::Puzzle>(finding.puzzle).size();
    const Point margin{1.3 / size.width, 1.3 / size.height};
    const Corners around = Projection(finding.corners).corners(margin * -1, Point{1, 1} + margin);
    const Spot own{{}, placeOfCell(finding.corners, size, finding.lettering, size.cells() / 2).height};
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
    const sliding::Size size = std::get<sliding::Puzzle>(finding.puzzle).size();
    cv::Mat grey;
    cv::cvtColor(pyramid.straighten(finding.corners, {size.width * pitch, size.height * pitch}), grey,
                 cv::COLOR_BGRA2GRAY);
    const Point offset{offsetOfSeams(grey, pitch), offsetOfSeams(grey.t(), pitch)};
    const Point shift{offset.x / size.width, offset.y / size.height};
    finding.corners = Projection(finding.corners).corners(shift, Point{1, 1} + shift);
    finding.lettering.middle = finding.lettering.middle - offset;
}

} // namespace

std::vector<BoardReading> findBoards(const NumberReader &reader, const std::vector<Spot> &spots,
                                     std::optional<sliding::Size> size, Team &team)
{
    const std::vector<Lattice> lattices = findLattices(spots);
    std::vector<Proposal> proposals;
    for (const Lattice &lattice : lattices)
        std::ranges::copy(proposalsFor(lattice, size), std::back_inserter(proposals));
    std::ranges::stable_sort(proposals, std::greater(), &Proposal::promise);

    std::list<BoardReading> readings;
    int cellsLeft = 600; // It bounds the time for a screen full of tables.
    for (std::size_t i = 0; i < proposals.size() && cellsLeft > 0; ++i) {
        const Point somewhere =
            std::next(proposals[i].lattice->begin(), std::ssize(*proposals[i].lattice) / 2)->second.middle;
        if (std::ranges::any_of(readings, [&](const BoardReading &other) {
                return other.isPlausible && other.finding.isSure() && encloses(other.finding.corners, somewhere);
            }))
            continue;
        cellsLeft -= proposals[i].sites.area() + 15;
        if (BoardReading reading = readProposal(reader, proposals[i], team); areConvex(reading.finding.corners))
            readings.push_back(std::move(reading));
    }
    readings.sort([](const BoardReading &one, const BoardReading &other) { return one.evidence > other.evidence; });

    // An implausible reading still hides the lesser ones in its place: a part of a keypad is no board either.
    std::vector<BoardReading> apart;
    for (BoardReading &reading : readings) {
        if (std::ranges::none_of(apart, [&](const BoardReading &other) {
                return overlap(other.finding.corners, reading.finding.corners);
            }))
            apart.push_back(std::move(reading));
    }
    std::erase_if(apart, [&](const BoardReading &reading) {
        return !size && (!reading.isPlausible || isAmongOthers(reading.finding, spots));
    });
    for (BoardReading &reading : apart)
        moveCornersToSeams(reader.pyramid(), reading.finding);
    return apart;
}

} // namespace clockslide::picture
