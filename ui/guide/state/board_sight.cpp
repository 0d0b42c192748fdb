#include "ui/guide/state/board_sight.h"

#include "core/io/pictures/artwork.h"
#include "core/io/pictures/picture_file.h"
#include "core/picture/base/homography.h"
#include "core/picture/relocation.h"

namespace clockslide::ui {

using picture::Clues;
using picture::Finding;
using sliding::Board;

namespace {

/// Tiles that look alike are taken to be where they were, if nothing else has moved.
std::optional<Board> positionIn(const Finding &finding, const Board &expected)
{
    const Board &board = finding.board();
    bool isAsExpected = 3 * std::ssize(finding.doubtfulCells) < board.size().cells();
    for (int cell = 0; cell < board.size().cells(); ++cell)
        isAsExpected &=
            board.tile(cell) == expected.tile(cell) || std::ranges::binary_search(finding.doubtfulCells, cell);
    if (isAsExpected)
        return expected;
    const bool isSure =
        finding.doubtfulCells.empty() && finding.doubts.size() == finding.doubts.count(picture::Doubt::Solved);
    // Picture tiles show no numbers, and a board with other numbers is another game's.
    if (!isSure || (!finding.original && board.numbering() != expected.numbering()))
        return std::nullopt;
    return board;
}

/// The user has confirmed that a board of that size ends there. A part of a finished picture is no new board.
bool isSureInPlace(const Finding &finding, const Finding &last)
{
    if (!std::holds_alternative<sliding::Puzzle>(finding.puzzle) || !finding.doubtfulCells.empty() ||
        !picture::overlap(finding.corners, last.corners) ||
        2 * picture::areaOf(finding.corners) < picture::areaOf(last.corners))
        return false;
    return std::ranges::all_of(finding.doubts, [&](picture::Doubt doubt) {
        return (doubt == picture::Doubt::Solved || doubt == picture::Doubt::Edge) &&
               finding.board().size() == last.board().size();
    });
}

BoardSight sightAt(const QImage &picture, Finding finding, const Board &position)
{
    std::get<sliding::Puzzle>(finding.puzzle).board = position;
    return BoardSight::of(Excerpt::of(picture, std::move(finding)));
}

} // namespace

BoardSight BoardSight::of(Excerpt excerpt)
{
    auto tracker = std::make_shared<picture::BoardTracker>(io::readerModels().digits, io::pixelsOf(excerpt.image),
                                                           excerpt.finding);
    return {std::move(excerpt), std::move(tracker)};
}

std::optional<BoardSight> BoardSight::findAgainIn(const QImage &screen) const
{
    const std::optional<picture::Point> corner = picture::findAgain(io::pixelsOf(screen), io::pixelsOf(excerpt.image));
    if (!corner)
        return std::nullopt;
    const QPoint origin(qRound(corner->x), qRound(corner->y));
    const QImage there = screen.copy({origin, excerpt.image.size()});
    // The user may have typed what the reader cannot make out.
    const std::optional<Board> seen =
        there == excerpt.image ? position() : tracker->look(io::pixelsOf(there), position(), {});
    if (!seen)
        return std::nullopt;
    Finding moved = excerpt.finding;
    moved.corners = shifted(moved.corners, origin);
    return sightAt(screen, moved, *seen);
}

std::optional<BoardSight> KnownBoard::searchIn(const QImage &screen) const
{
    const Clues clues{Clues::Kind::Board, puzzle.size(), 0, {}, puzzle.board};
    const QImage solved = artwork ? io::imageOf(*artwork) : QImage();
    const std::optional<Finding> finding =
        solved.isNull() ? picture::readNumbers(io::readerModels(), io::pixelsOf(screen), clues)
                        : picture::readTiles(io::pixelsOf(screen), std::array{io::pixelsOf(solved)}, clues);
    const std::optional<Board> position = finding ? positionIn(*finding, puzzle.board) : std::nullopt;
    if (!position || (finding->original && std::get<sliding::Puzzle>(finding->puzzle).target.blank() != artwork->hole))
        return std::nullopt;
    return sightAt(screen, *finding, *position);
}

std::optional<BoardSight> KnownBoard::readInPlaceOf(const BoardSight &last, const QImage &place) const
{
    const Finding &before = last.excerpt.finding;
    const Clues sameFrame{Clues::Kind::Board, before.board().size(), 0, before.corners};
    const SolvedPicture own{artwork ? io::imageOf(*artwork) : QImage(), {}};
    for (const Clues &clues : {sameFrame, Clues{Clues::Kind::Board}}) {
        std::optional<Sighting> seen = searchForTiles(place, clues, own);
        bool isSame = seen && isSureInPlace(seen->finding, before) &&
                      std::get<sliding::Puzzle>(seen->finding.puzzle).target == puzzle.target;
        if (const std::optional<Sighting> other = isSame ? std::nullopt : searchPicture(place, clues, {}, album);
            other && isSureInPlace(other->finding, before)) {
            seen = other;
            const Board &board = seen->finding.board();
            isSame = !artwork && !seen->finding.original && board.size() == puzzle.size() &&
                     board.numbering() == puzzle.board.numbering();
        }
        // No game deals a finished puzzle, but a finished picture with a dark patch can pass for one.
        if (!seen || !isSureInPlace(seen->finding, before) ||
            (!isSame && std::get<sliding::Puzzle>(seen->finding.puzzle).isWon()))
            continue;
        // The whole place stays the excerpt, so that it does not creep from one puzzle to the next.
        BoardSight sight = BoardSight::of({place, seen->finding, {}});
        if (!isSame)
            sight.otherGame = gameOf(*seen);
        return sight;
    }
    // The tracker has a frame that the user confirmed, and reads some boards that a fresh look does not.
    const std::optional<Board> position = last.tracker->look(io::pixelsOf(place), puzzle.board, {});
    if (!position)
        return std::nullopt;
    BoardSight sight{{place, before, {}}, last.tracker};
    std::get<sliding::Puzzle>(sight.excerpt.finding.puzzle).board = *position;
    return sight;
}

} // namespace clockslide::ui
