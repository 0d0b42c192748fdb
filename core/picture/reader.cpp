#include "core/picture/reader.h"

#include "core/picture/base/homography.h"
#include "core/picture/dial/dial_search.h"
#include "core/picture/figure/puzzle_choice.h"
#include "core/picture/numbered/boards.h"
#include "core/picture/numbered/rings.h"
#include "core/picture/tiles/seams.h"
#include "core/support/process.h"

#include <cassert>

namespace clockslide::picture {
namespace {

int sureCellsOf(const Finding &finding)
{
    return finding.cellsWithTarget() - static_cast<int>(finding.doubtfulCells.size());
}

/// The search of one picture for numbers.
class NumberSearch {
public:
    NumberSearch(const Models &models, const Pyramid &pyramid, const Clues &clues)
        : m_models(models), m_clues(clues), m_pyramid(pyramid), m_reader(models.digits, m_pyramid)
    {
    }

    std::optional<Finding> run()
    {
        searchLevels();
        if (m_best && m_best->doubtfulCells.empty())
            return m_best;
        if (m_clues.corners)
            consider(readAsTold(*m_clues.corners));
        else if (m_clues.allowsBoard() && !m_clues.expected)
            readWithinSeams();
        return m_best;
    }

private:
    /// A later search knows more of the picture, and so wins a tie.
    void consider(const std::optional<Finding> &finding)
    {
        if (finding && (!m_best || sureCellsOf(*finding) >= sureCellsOf(*m_best)))
            m_best = finding;
    }

    /// Each level takes four times as long as the one above, and has all the small print. So it is searched only if
    /// need be. A small picture is enlarged last, for digits of a few pixels.
    void searchLevels()
    {
        const int last = m_pyramid.level(0).total() < 650'000 ? -1 : 0;
        std::vector<Spot> spots;
        double least = 0;
        for (int finest = m_pyramid.levelWithin(8e5), coarsest = m_pyramid.levels() - 1; finest >= last;
             coarsest = --finest) {
            // A doubt in a photo's large numbers is not settled by its grain.
            if (m_best && m_best->cells() >= 8 && m_best->doubtfulCells.size() <= 3 && least == 0 &&
                finest < m_pyramid.levelWithin(9e6) && finest >= 0)
                return;
            spots = m_reader.findSpots({finest, coarsest, least}, spots, m_team);
            consider(findAmong(spots));
            // So few numbers may be a chance pattern, beside a puzzle in smaller type.
            if (!m_best || !m_best->doubtfulCells.empty() || m_best->cells() <= 4)
                continue;
            // A game may show its goal beside the board, at a third of the size.
            const bool mayHaveGoal = std::holds_alternative<sliding::Puzzle>(m_best->puzzle) &&
                                     !m_best->targetCorners && !m_clues.expected && !m_clues.corners;
            least = mayHaveGoal ? digitHeightOf(*m_best) / 3.5 : 0;
            if (!mayHaveGoal || least > std::ldexp(leastDigitHeight + 1, finest))
                return;
        }
    }

    std::optional<Finding> findAmong(std::vector<Spot> spots)
    {
        if (m_clues.corners) {
            const Corners bounds = Homography(*m_clues.corners).corners({-0.1, -0.1}, {1.1, 1.1});
            std::erase_if(spots, [&](const Spot &spot) { return !encloses(bounds, spot.middle); });
        }
        const std::vector<Lattice> lattices = findLattices(spots);
        const std::vector<BoardReading> boards = findBoards(m_reader, spots, lattices, m_clues.size, m_team);
        const std::vector<Finding> clocks =
            m_clues.allowsClock() ? clocksBeside(boards, spots) : std::vector<Finding>();
        std::vector<Finding> findings = clocks;
        for (const BoardReading &board : boards) {
            const auto holdsIt = [&](const Finding &clock) { return overlap(clock.corners, board.finding.corners); };
            if (!m_clues.allowsBoard() || std::ranges::any_of(clocks, holdsIt))
                continue;
            if (board.finding.board() == m_clues.expected)
                return board.finding;
            if (board.isPlausible)
                findings.push_back(board.finding);
        }
        if (findings.empty() && m_clues.size && !boards.empty())
            findings.push_back(boards.front().finding); // The user has said that there is one.
        // Another board than the one that is followed is no goal of it, but leaves in doubt which is the game's.
        if (m_clues.expected && findings.size() > 1) {
            findings.front().doubts.insert(Doubt::Rival);
            return findings.front();
        }
        return choosePuzzle(m_models.captions, m_pyramid, findings, lattices);
    }

    /// Some of a board's numbers may make a ring, and some of a clock's a small board with a doubt or two.
    std::vector<Finding> clocksBeside(const std::vector<BoardReading> &boards, std::vector<Spot> spots) const
    {
        for (const BoardReading &board : boards) {
            const bool isSure = board.isPlausible && board.finding.doubtfulCells.empty();
            if (board.plainCells.size() < (isSure ? 7U : board.isPlausible ? 9U : 1000U))
                continue;
            // A clock in far smaller type could be no rival to a sure board, and small print is slow to search.
            const double least = isSure ? 0.5 * digitHeightOf(board.finding) : 0;
            std::erase_if(spots, [&](const Spot &spot) {
                return spot.height < least || encloses(board.finding.corners, spot.middle);
            });
        }
        return findClocks(m_reader, spots, m_clues.nodes);
    }

    /// Reads where the user says, for numbers that are too faint or too slanted to be found.
    std::optional<Finding> readAsTold(const Corners &corners) const
    {
        if (m_clues.nodes > 0)
            return readRing(m_reader, corners, m_clues.nodes);
        if (m_clues.size)
            return readGrid(m_reader, corners, *m_clues.size).finding;
        std::optional<BoardReading> best;
        for (int side = 3; side <= 6 && m_clues.allowsBoard(); ++side) {
            const BoardReading reading = readGrid(m_reader, corners, {side, side});
            if (reading.isPlausible && (!best || reading.evidence > best->evidence))
                best = reading;
        }
        return best ? std::optional(best->finding) : std::nullopt;
    }

    /// Numbers that run into the pictures behind them make no shapes of their own, but their tiles have seams.
    void readWithinSeams()
    {
        const int level = m_pyramid.levelWithin(1.2e6);
        std::vector<Layout> layouts;
        for (const Grid &grid : Seams(m_pyramid.level(level)).grids(m_clues.size, 4))
            layouts.push_back(static_cast<const Layout &>(grid));
        if (m_clues.size)
            layouts.push_back({cv::Rect({}, m_pyramid.level(level).size()), *m_clues.size});
        // A small grid may be a part of any table.
        std::erase_if(layouts, [&](const Layout &layout) {
            return !m_clues.size && (layout.size.width != layout.size.height || layout.size.width < 3);
        });
        std::vector<BoardReading> readings(layouts.size());
        m_team.forEach(layouts.size(), [&](std::size_t i) {
            const cv::Rect2d &box = layouts[i].box;
            const double scale = std::ldexp(1, level);
            readings[i] =
                readGrid(m_reader, cornersOf(Point{box.x, box.y} * scale, Point{box.br().x, box.br().y} * scale),
                         layouts[i].size);
        });
        std::ranges::stable_sort(readings, std::greater(), &BoardReading::evidence);
        if (readings.empty() || !readings.front().isPlausible)
            return;
        // It must not take the place of a pair, or lose what is known of the rest of the picture.
        Finding &found = readings.front().finding;
        if (m_best && (m_best->targetCorners || !m_best->doubts.empty()) && 2 * m_best->cells() > found.cells())
            return;
        consider(found);
    }

    const Models &m_models;
    const Clues &m_clues;
    const Pyramid &m_pyramid;
    const NumberReader m_reader;
    Team m_team{std::min(usableCores(), 4)};
    std::optional<Finding> m_best;
};

/// Upright numbers are read best one by one, so their discs count only where that fails, or where they show gaps.
bool isBetter(const DialFinding &dial, const std::optional<Finding> &numbers)
{
    if (dial.isTheGames() || !numbers)
        return true;
    const Finding &found = dial.finding;
    if (std::holds_alternative<clocks::Clock>(numbers->puzzle) && overlap(numbers->corners, found.corners) &&
        (found.cells() > numbers->cells() || (dial.hasGameHues && found.doubts.contains(Doubt::Gaps))))
        return true;
    return !numbers->isSure() && sureCellsOf(found) > sureCellsOf(*numbers);
}

} // namespace

std::optional<Finding> readNumbers(const Models &models, const Pixels &pixels, const Clues &clues)
{
    assert(!clues.size || clues.size->isAllowed());
    const Pyramid pyramid(pixels);
    if (!clues.allowsClock() || clues.expected)
        return NumberSearch(models, pyramid, clues).run();
    DialSearch search(models.dial, pyramid);
    search.detectWithin(DialSearch::quickPixels);
    std::optional<DialFinding> dial = search.read(clues);
    const bool isTheGames = dial && dial->isTheGames();
    if (isTheGames && dial->finding.isSure())
        return dial->finding;
    const std::optional<Finding> numbers = isTheGames ? std::nullopt : NumberSearch(models, pyramid, clues).run();
    // A few turned digits may pass for a small puzzle, but never for a large and sure one.
    const bool isSettled = numbers && numbers->doubtfulCells.size() <= 1 && sureCellsOf(*numbers) >= 8;
    if (!isSettled && search.detectWithin(DialSearch::thoroughPixels)) {
        if (std::optional<DialFinding> closer = search.read(clues))
            dial = std::move(closer);
    }
    return dial && isBetter(*dial, numbers) ? dial->finding : numbers;
}

std::vector<std::uint8_t> straighten(const Pixels &pixels, const Corners &corners, int width, int height)
{
    const cv::Mat result = Pyramid(pixels).straighten(corners, {width, height});
    return {result.datastart, result.dataend};
}

} // namespace clockslide::picture
