#include "core/io/text/move_text.h"

#include "core/io/text.h"
#include "core/io/text/answer_text.h"
#include "core/io/text/puzzle_text.h"

#include <QRegularExpression>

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

/// Tiles of one digit may be run together, and a count may come first. Anything else that is no tile is no answer.
Check checkNumbers(const Puzzle &puzzle, std::vector<int> tiles, const QString &text)
{
    static const QRegularExpression cell(R"([[(] ?\d+ ?, ?\d+ ?[])]\W*[[(])");
    const Board &board = puzzle.board;
    if (text.contains(cell))
        throw Error(
            Text::tr("Rows and columns cannot be checked. Write the moves as U, D, L and R, or the tiles' numbers."));
    const auto isTile = [&](int number) { return board.numbering().tileOf(number, board.size().cells()).has_value(); };
    if (tiles.size() == 1 && !isTile(tiles[0]) && !isTile(10) && tiles[0] > 0) {
        for (const QChar digit : QString::number(std::exchange(tiles, {})[0]))
            tiles.push_back(digit.digitValue());
    }
    Check check = checkTiles(puzzle, tiles);
    if (!check.isRight && tiles[0] == std::ssize(tiles) - 1) {
        const Check counted = checkTiles(puzzle, {tiles.begin() + 1, tiles.end()});
        if (counted.isRight || counted.legalMoves.size() > check.legalMoves.size())
            return counted;
    }
    if (const auto other = std::ranges::find_if_not(tiles, isTile); other != tiles.end())
        throw Error(Text::tr("%1 at step %2 is not a tile of this board.")
                        .arg(quoted(QString::number(*other)), QString::number(other - tiles.begin() + 1)));
    return check;
}

Check checkAsWritten(const Puzzle &puzzle, const BareAnswer &bare, bool meanTile)
{
    const auto checkOf = [&](const BareAnswer &answer) {
        const auto steps = readSlides(answer);
        const auto *tiles = std::get_if<std::vector<int>>(&steps);
        return tiles ? checkNumbers(puzzle, *tiles, answer.steps)
                     : checkLetters(puzzle, std::get<std::vector<Direction>>(steps), meanTile);
    };
    try {
        return checkOf(bare);
    } catch (const Error &) {
        const std::optional<BareAnswer> counted = withCountFirst(bare);
        if (!counted)
            throw;
        return checkOf(*counted);
    }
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
    const BareAnswer bare = bareAnswer(text);
    if (bare.saysNone)
        return checkOfNone(puzzle.parity().solvable());
    const bool meanTile = notation == Notation::Tile || notation == Notation::Runs;
    Check check = checkAsWritten(puzzle, bare, meanTile);
    const auto steps = readNumberedDirections(bare);
    if (check.isRight)
        return check;
    Check byTiles = checkTilesWithDirections(puzzle, steps);
    if (byTiles.isRight)
        return byTiles;
    if (const std::optional<BareAnswer> counted = withCountFirst(bare); counted && steps.size() != 1)
        return checkAsWritten(puzzle, *counted, meanTile);
    std::vector<Direction> directions;
    for (const auto &[number, direction] : steps) {
        if (number == std::ssize(directions) + 1)
            directions.push_back(direction);
    }
    if (steps.size() > 2 && directions.size() == steps.size())
        return checkLetters(puzzle, directions, meanTile);
    return byTiles.legalMoves.size() > check.legalMoves.size() ? byTiles : check;
}

Check checkOfNone(bool isSolvable)
{
    return {!isSolvable,
            {},
            0,
            isSolvable ? Text::tr("The answer is wrong: the puzzle has a solution.")
                       : Text::tr("Right: the puzzle has no solution.")};
}

} // namespace clockslide::io
