#include "core/io/text/move_text.h"

#include "core/io/text.h"
#include "core/io/text/answer_text.h"
#include "core/io/text/puzzle_text.h"
#include "core/io/text/scanner.h"

namespace clockslide::io {

using namespace sliding;

namespace {

constexpr QStringView letters = u"ULRD"; // By Direction.

/// `cellOf` turns a step into the cell to slide, or -1.
template <class Step, class CellOf>
Check replay(Puzzle puzzle, const std::vector<Step> &steps, const CellOf &cellOf)
{
    Check check;
    for (const Step &step : steps) {
        const int cell = cellOf(puzzle.board, step);
        if (cell < 0 || !puzzle.play(cell)) {
            check.badStep = static_cast<int>(check.legalMoves.size()) + 1;
            return check;
        }
        check.legalMoves.push_back(cell);
    }
    const auto count = static_cast<int>(steps.size());
    check.isRight = puzzle.isWon();
    check.message = check.isRight ? Text::tr("Right: the target is reached in %n move(s).", nullptr, count)
                                  : Text::tr("Every move is legal, but after %n move(s) the target is not reached.",
                                             nullptr, count);
    return check;
}

Check checkLetters(const Puzzle &puzzle, const std::vector<Direction> &directions, bool meanTile)
{
    const auto replayAs = [&](bool tileMoves) {
        return replay(puzzle, directions, [&](const Board &board, Direction direction) {
            return board.size().neighbour(board.blank(), tileMoves ? opposite(direction) : direction);
        });
    };
    Check check = replayAs(meanTile);
    if (check.badStep > 0) {
        const QString message = meanTile ? Text::tr("Step %1 (%2) is wrong: no tile can slide that way.")
                                         : Text::tr("Step %1 (%2) is wrong: it takes the blank off the board.");
        check.message = message.arg(check.badStep).arg(letterOf(directions[check.badStep - 1]));
    }
    if (!check.isRight && replayAs(!meanTile).isRight) {
        check.message += u' ';
        check.message += meanTile ? Text::tr("The answer would be right if the letters meant the blank.")
                                  : Text::tr("The answer would be right if the letters meant the tile.");
    }
    return check;
}

Check checkTiles(const Puzzle &puzzle, const std::vector<int> &tiles)
{
    Check check = replay(puzzle, tiles, [](const Board &board, int tile) {
        for (const Direction direction : allDirections) {
            const int cell = board.size().neighbour(board.blank(), direction);
            if (cell >= 0 && board.number(cell) == tile)
                return cell;
        }
        return -1;
    });
    if (check.badStep > 0)
        check.message = Text::tr("Step %1 is wrong: tile %2 is not next to the blank.")
                            .arg(check.badStep)
                            .arg(tiles[check.badStep - 1]);
    return check;
}

/// "5 up" is the tile's way, whatever letters mean.
Check checkTilesWithDirections(const Puzzle &puzzle, const std::vector<std::pair<int, Direction>> &steps)
{
    Check check = replay(puzzle, steps, [](const Board &board, std::pair<int, Direction> step) {
        const int cell = board.size().neighbour(board.blank(), opposite(step.second));
        return cell >= 0 && board.number(cell) == step.first ? cell : -1;
    });
    if (check.badStep > 0)
        check.message = Text::tr("Step %1 is wrong: tile %2 cannot slide that way.")
                            .arg(check.badStep)
                            .arg(steps[check.badStep - 1].first);
    return steps.empty() ? Check() : check;
}

QString withCounts(const QString &singles)
{
    QString runs;
    for (qsizetype at = 0, end = 1; at < singles.size(); at = end++) {
        while (end < singles.size() && singles[end] == singles[at])
            ++end;
        runs += singles[at] + (end - at > 1 ? QString::number(end - at) : QString());
    }
    return runs;
}

} // namespace

QChar letterOf(Direction direction)
{
    return letters[static_cast<int>(direction)];
}

QString movesText(Board board, std::span<const int> moves, Notation notation)
{
    if (notation == Notation::Runs)
        return withCounts(movesText(board, moves, Notation::Tile));
    QString text;
    for (const int cell : moves) {
        const Direction direction = board.size().direction(board.blank(), cell).value();
        if (notation == Notation::Numbers)
            text += (text.isEmpty() ? "" : " ") + QString::number(board.number(cell));
        else
            text += letterOf(notation == Notation::Tile ? opposite(direction) : direction);
        board.slide(cell);
    }
    return text;
}

QString boardsText(Board board, std::span<const int> moves)
{
    QString text = gridText(board) + u'\n';
    for (const int cell : moves) {
        board.slide(cell);
        text += gridText(board) + u'\n';
    }
    return text;
}

Check checkMoves(const Puzzle &puzzle, const QString &text, Notation notation)
{
    const auto steps = readSlides(text);
    if (const auto *tiles = std::get_if<std::vector<int>>(&steps))
        return checkTiles(puzzle, *tiles);
    const Check byCounts = checkLetters(puzzle, std::get<std::vector<Direction>>(steps),
                                        notation == Notation::Tile || notation == Notation::Runs);
    const Check byTiles = byCounts.isRight ? Check() : checkTilesWithDirections(puzzle, readTilesWithDirections(text));
    return byTiles.legalMoves.size() > byCounts.legalMoves.size() || byTiles.isRight ? byTiles : byCounts;
}

Check checkOrder(const clocks::Clock &clock, const QString &text, int base)
{
    Check check;
    clocks::Position position(clock);
    constexpr int mostOfOneDigit = 10;
    const bool isRun = clock.size() > 2 && clock.size() <= mostOfOneDigit && text.trimmed().size() == clock.size() &&
                       isWholeNumber(text.trimmed());
    std::vector<int> places = readPlaces(isRun ? text.split(QString()).join(u' ') : text);
    for (const int place : places) {
        const int node = place - base;
        if (position.play(node))
            continue;
        check.badStep = static_cast<int>(position.picks().size()) + 1;
        if (node < 0 || node >= clock.size())
            check.message = Text::tr("Step %1 is wrong: the clock has no place %2.");
        else if (position.isCleared(node))
            check.message = Text::tr("Step %1 is wrong: place %2 is already cleared.");
        else
            check.message = Text::tr("Step %1 is wrong: no hand points to place %2.");
        check.message = check.message.arg(check.badStep).arg(place);
        break;
    }
    check.legalMoves = position.picks();
    check.isRight = check.badStep == 0 && position.isWon();
    if (check.isRight)
        check.message = Text::tr("Right: every node is cleared.");
    else if (check.badStep == 0)
        check.message = Text::tr("Step %1 is missing: the clock is not cleared.").arg(position.picks().size() + 1);
    for (int &place : places)
        place -= 1 - base;
    if (!check.isRight && !places.empty() && clocks::Position(clock).isSolvedBy(places))
        check.message += u' ' + Text::tr("The answer would be right if the places were counted from %1.").arg(1 - base);
    return check;
}

} // namespace clockslide::io
