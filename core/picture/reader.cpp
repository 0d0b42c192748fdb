#include "core/picture/reader.h"

#include "core/picture/numbered/boards.h"
#include "core/picture/numbered/rings.h"
#include "core/picture/projection.h"

namespace clockslide::picture {
namespace {

/// Of a start and its target, the start is the one that is not in any of the usual orders.
bool isInOrder(const Finding &finding)
{
    using sliding::Preset;
    const auto *puzzle = std::get_if<sliding::Puzzle>(&finding.puzzle);
    return puzzle &&
           std::ranges::any_of(std::array{Preset::Standard, Preset::BlankFirst, Preset::Snake, Preset::Spiral},
                               [&](Preset preset) { return puzzle->board == sliding::Board(puzzle->size(), preset); });
}

int cellsOf(const Finding &finding)
{
    const auto *puzzle = std::get_if<sliding::Puzzle>(&finding.puzzle);
    return puzzle ? puzzle->size().cells() : std::get<clocks::Clock>(finding.puzzle).size();
}

std::optional<Finding> mainOne(const std::vector<Finding> &findings, const Clues &clues)
{
    for (const Finding &finding : findings) {
        if (const auto *puzzle = std::get_if<sliding::Puzzle>(&finding.puzzle);
            puzzle && puzzle->board == clues.expected)
            return finding;
    }
    // A few stray numbers far apart would outweigh a real puzzle by their area alone.
    const auto weightOf = [](const Finding &finding) {
        return areaOf(finding.corners) * (isInOrder(finding) ? 0.3 : 1) * (finding.isSure() ? 1 : 0.3) *
               (cellsOf(finding) < 7 ? 0.2 : 1);
    };
    if (findings.empty())
        return std::nullopt;
    Finding main = std::ranges::max(findings, {}, weightOf);
    main.hasRival = std::ranges::any_of(findings, [&](const Finding &other) {
        return other.puzzle != main.puzzle && weightOf(other) > 0.6 * weightOf(main);
    });
    return main;
}

std::optional<Finding> findAmong(const NumberReader &reader, std::vector<Spot> spots, const Clues &clues, Team &team)
{
    if (clues.corners) {
        const Corners bounds = Projection(*clues.corners).corners({-0.1, -0.1}, {1.1, 1.1});
        std::erase_if(spots, [&](const Spot &spot) { return !encloses(bounds, spot.middle); });
    }
    const std::vector<BoardReading> boards = findBoards(reader, spots, clues.size, team);
    // Some of a board's numbers may make a ring, and some of a clock's a small board.
    for (const BoardReading &board : boards) {
        if (cellsOf(board.finding) <= 6)
            continue;
        // A clock in far smaller type could be no rival to a sure board, and small print is slow to search.
        const double least = board.finding.isSure()
                                 ? 0.5 * board.finding.lettering.height *
                                       std::sqrt(areaOf(board.finding.corners) / cellsOf(board.finding))
                                 : 0;
        std::erase_if(spots, [&](const Spot &spot) {
            return spot.height < least || encloses(board.finding.corners, spot.middle);
        });
    }
    const std::vector<Finding> clocks =
        clues.allowsClock() ? findClocks(reader, spots, clues.nodes) : std::vector<Finding>();
    std::vector<Finding> findings = clocks;
    for (const BoardReading &board : boards) {
        const auto holdsIt = [&](const Finding &clock) { return overlap(clock.corners, board.finding.corners); };
        if (clues.allowsBoard() && (board.isPlausible || findings.empty()) &&
            (cellsOf(board.finding) > 6 || std::ranges::none_of(clocks, holdsIt)))
            findings.push_back(board.finding);
    }
    return mainOne(findings, clues);
}

/// Reads where the user says, for numbers that are too faint or too slanted to be found.
std::optional<Finding> readAsTold(const NumberReader &reader, const Corners &corners, const Clues &clues)
{
    if (clues.nodes > 0)
        return readRing(reader, corners, clues.nodes);
    if (clues.size)
        return readGrid(reader, corners, *clues.size).finding;
    std::optional<BoardReading> best;
    for (int side = 3; side <= 6 && clues.allowsBoard(); ++side) {
        const BoardReading reading = readGrid(reader, corners, {side, side});
        if (reading.isPlausible && (!best || reading.evidence > best->evidence))
            best = reading;
    }
    return best ? std::optional(best->finding) : std::nullopt;
}

bool isBetter(const std::optional<Finding> &one, const std::optional<Finding> &other)
{
    const auto sureCells = [](const Finding &finding) { return cellsOf(finding) - std::ssize(finding.doubtfulCells); };
    return one && (!other || sureCells(*one) > sureCells(*other));
}

} // namespace

std::optional<Finding> readNumbers(const DigitModel &model, const Pixels &pixels, const Clues &clues)
{
    const Pyramid pyramid(pixels);
    const NumberReader reader(model, pyramid);
    Team team(std::min(Team::cores(), 4));
    std::optional<Finding> best;
    const auto isSettledBy = [&](const std::optional<Finding> &finding) {
        best = isBetter(finding, best) ? finding : best;
        return best && best->doubtfulCells.empty();
    };
    // Each level takes four times as long as the one above, and has all the small print. So it is searched only if need
    // be. A small picture is enlarged last, for digits of a few pixels.
    const int last = pyramid.level(0).total() < 650'000 ? -1 : pyramid.levelWithin(9e6);
    std::vector<Spot> spots;
    for (int finest = pyramid.levelWithin(8e5), coarsest = pyramid.levels() - 1; finest >= last; coarsest = --finest) {
        spots = reader.findSpots(finest, coarsest, spots, team);
        // So few numbers may be a chance pattern, beside a puzzle in smaller type.
        if (isSettledBy(findAmong(reader, spots, clues, team)) && cellsOf(*best) > 4)
            return best;
    }
    if (clues.corners) {
        isSettledBy(readAsTold(reader, *clues.corners, clues));
    } else if (!best && clues.size) {
        const BoardReading whole =
            readGrid(reader, cornersOf({0, 0}, {1.0 * pixels.width, 1.0 * pixels.height}), *clues.size);
        if (whole.isPlausible)
            best = whole.finding;
    }
    return best;
}

std::vector<std::uint8_t> straighten(const Pixels &pixels, const Corners &corners, int width, int height)
{
    const cv::Mat result = Pyramid(pixels).straighten(corners, {width, height});
    return {result.datastart, result.dataend};
}

} // namespace clockslide::picture
