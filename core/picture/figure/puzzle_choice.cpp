#include "core/picture/figure/puzzle_choice.h"

#include "core/picture/base/homography.h"
#include "core/picture/figure/figure.h"
#include "core/picture/numbered/cells.h"

namespace clockslide::picture {
namespace {

bool isABoard(const Finding &finding)
{
    return std::holds_alternative<sliding::Puzzle>(finding.puzzle);
}

bool isSolved(const Finding &finding)
{
    const auto *puzzle = std::get_if<sliding::Puzzle>(&finding.puzzle);
    return puzzle && puzzle->isWon();
}

/// A few stray numbers far apart would outweigh a real puzzle by their area alone.
double weightOf(const Finding &finding)
{
    return areaOf(finding.corners) * (isSolved(finding) ? 0.3 : 1) * (finding.isSure() ? 1 : 0.3) *
           (finding.cells() < 7 ? 0.2 : 1) * (finding.doubts.contains(Doubt::CutOff) ? 0.2 : 1);
}

bool haveTheSameTiles(const Finding &one, const Finding &other)
{
    return isABoard(one) && isABoard(other) && one.board().size() == other.board().size() &&
           one.board().numbering() == other.board().numbering();
}

/// A game's icon is a small solved board, and a few numbers make a small board or a ring by chance.
bool isARival(const Finding &other, const Finding &main)
{
    const bool isWhole = isABoard(other) && other.cells() >= 8 && other.doubtfulCells.size() <= 2;
    const bool isIcon = isSolved(other) && areaOf(other.corners) < 0.3 * areaOf(main.corners);
    return other.puzzle != main.puzzle && ((isWhole && !isIcon) || weightOf(other) > 0.6 * weightOf(main));
}

/// Whether a lattice has about half of a board's numbers, outside all of the boards that are read with it.
bool holdsAPart(const Lattice &lattice, const std::vector<Finding> &boards)
{
    const int cells = boards.front().cells();
    const double height = digitHeightOf(boards.front());
    std::set<int> tiles;
    int others = 0;
    for (const auto &[site, spot] : lattice) {
        const auto holdsIt = [middle = spot.middle](const Finding &board) { return encloses(board.corners, middle); };
        if (spot.certainty < 0.8F || spot.height < 0.28 * height || spot.height > 2 * height ||
            std::ranges::any_of(boards, holdsIt))
            continue;
        if (spot.number > cells)
            ++others;
        else if (spot.number > 0)
            tiles.insert(spot.number);
    }
    return std::ssize(tiles) >= std::max(5, cells / 2 - 1) && 5 * others <= std::ssize(tiles);
}

} // namespace

std::optional<Finding> choosePuzzle(const CaptionModel &model, const Pyramid &pyramid,
                                    const std::vector<Finding> &findings, const std::vector<Lattice> &lattices)
{
    if (findings.empty())
        return std::nullopt;
    const Finding &main = *std::ranges::max_element(findings, {}, weightOf);
    std::vector<Finding> alike;
    bool hasRival = false;
    for (const Finding &other : findings) {
        if (haveTheSameTiles(other, main))
            alike.push_back(other);
        else
            hasRival |= isARival(other, main);
    }
    hasRival |= !alike.empty() &&
                std::ranges::any_of(lattices, [&](const Lattice &lattice) { return holdsAPart(lattice, alike); });
    const bool isFigure = std::ranges::any_of(alike, [&](const Finding &other) { return other.puzzle != main.puzzle; });
    Finding chosen = isFigure ? readFigure(model, pyramid, alike) : main;
    if (hasRival)
        chosen.doubts.insert(Doubt::Rival);
    // Numbers in order with one missing may as well be a keypad with a finger on it.
    if (isSolved(chosen) && chosen.board().numbering().absent > 0)
        chosen.doubts.insert(Doubt::Solved);
    return chosen;
}

} // namespace clockslide::picture
