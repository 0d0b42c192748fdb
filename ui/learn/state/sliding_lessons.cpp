#include "core/sliding/shuffle.h"
#include "ui/learn/state/lesson.h"

namespace clockslide::ui {

using namespace sliding;

namespace {

using Deal = std::function<io::AnyPuzzle(Random &)>;

constexpr Size lessonSize{4, 4};

/// A 4x4 board with a solution: the tiles up to `finished` are home, those of `fixed` stand in the given cells, and the
/// rest are anywhere but home.
Deal boardWith(int finished, const std::map<int, int> &fixed = {})
{
    return [=](Random &random) -> io::AnyPuzzle {
        for (;;) {
            Puzzle puzzle{randomBoard(lessonSize, random), Board(lessonSize)};
            std::map<int, int> cells = fixed;
            for (int tile = 1; tile <= finished; ++tile)
                cells[tile] = tile - 1;
            for (const auto &[tile, cell] : cells)
                puzzle.board.exchange(puzzle.board.cellsByTile()[tile], cell);
            bool isMixed = puzzle.parity().solvable();
            for (int tile = finished + 1; tile < lessonSize.cells(); ++tile)
                isMixed &= puzzle.board.tile(tile - 1) != tile || fixed.contains(tile);
            if (isMixed)
                return puzzle;
        }
    };
}

Deal board(const char *text)
{
    return [text](Random &) -> io::AnyPuzzle { return io::readPuzzle(text); };
}

/// The blank is home, so only the swaps count.
io::AnyPuzzle swappedBoard(Random &random)
{
    Puzzle puzzle{Board({3, 3}), Board({3, 3})};
    std::vector<int> cells{0, 1, 2, 3, 4, 5, 6, 7};
    random.shuffle(cells);
    for (int pair = 1 + random.below(4); pair > 0; --pair)
        puzzle.board.exchange(cells[2 * pair - 1], cells[2 * pair - 2]);
    return puzzle;
}

Task guided(const QString &text, Deal deal, std::vector<int> tiles)
{
    return {text, std::move(deal), Task::Goal::PlaceTiles, std::move(tiles), true};
}

Task drill(const QString &text, Deal deal, std::vector<int> tiles)
{
    return {text, std::move(deal), Task::Goal::PlaceTiles, std::move(tiles)};
}

Lesson oneTile()
{
    return {"tile",
            Text::tr("Moving one tile"),
            {guided(Text::tr("A tile can only move into the blank. Click 1 to slide it home, into the dashed cell."),
                    boardWith(0, {{0, 0}, {1, 1}}), {1}),
             guided(Text::tr("After each step the blank is behind the tile. Walk it round the tile, by clicking other "
                             "tiles, until it is ahead again. "
                             "The other tiles do not matter yet."),
                    boardWith(0, {{0, 3}, {1, 2}}), {1}),
             guided(Text::tr("A zigzag is quicker than a straight line: the blank then has only a corner to go round."),
                    boardWith(0, {{0, 9}, {1, 10}}), {1}),
             drill(Text::tr("Now by yourself: bring 1 home, and then 2 without moving 1."), boardWith(0), {1, 2})}};
}

Lesson rowEnd()
{
    const std::vector<int> row{1, 2, 3, 4};
    return {"row",
            Text::tr("The end of a row"),
            {guided(Text::tr("The last two tiles of a row go in together. Here they are lined up: 3 is parked in the "
                             "home of 4, and 4 is behind it. Slide 3 in, and then 4."),
                    boardWith(2, {{0, 2}, {3, 3}, {4, 7}}), row),
             guided(Text::tr("3 is parked already. Bring 4 up under it, and take the blank round to the home of 3 "
                             "without moving either."),
                    boardWith(2, {{0, 9}, {3, 3}, {4, 10}}), row),
             guided(Text::tr("This is the trap: the two are swapped. Take 4 two rows down, out of the way. Then park "
                             "3, and bring 4 back behind it."),
                    boardWith(2, {{0, 6}, {3, 3}, {4, 2}}), row),
             drill(Text::tr("Now by yourself: finish the top row. It works the other way round too, with 4 parked in "
                            "the home of 3."),
                   boardWith(2), row)}};
}

Lesson lastRows()
{
    const std::vector<int> column{1, 2, 3, 4, 5, 6, 7, 8, 9, 13};
    return {"columns",
            Text::tr("The last two rows"),
            {guided(Text::tr("The last two rows are done a column at a time, and a column is a row's end on its side. "
                             "13 is parked in the home of 9, and 9 is behind it. Slide both in."),
                    boardWith(8, {{0, 12}, {13, 8}, {9, 9}}), column),
             guided(Text::tr("Line the two up yourself. If the second is in the way, take it two columns off first."),
                    boardWith(8, {{0, 13}, {13, 10}, {9, 15}}), column),
             {Text::tr("When only a square is left, go round it until all three are home."),
              board("1 2 3 4/5 6 7 8/9 10 12 15/13 14 11 0"),
              Task::Goal::Win,
              {},
              true},
             {Text::tr("Now by yourself: 9 and 13, then 10 and 14, and then the square."), boardWith(8)}}};
}

Lesson parity()
{
    return {"parity",
            Text::tr("Why half are impossible"),
            {{Text::tr("Two tiles of this board are swapped. Take the blank round and round, twelve moves, and watch: "
                       "the tiles keep their order round the ring, so it is never solved."),
              board("2 1/3 0"), Task::Goal::TryInVain},
             {Text::tr("Each move is one swap, of a tile and the blank. The blank needs an even number of moves to "
                       "come home again. So with the blank at home, only an even "
                       "number of swaps can be undone. This board is two swaps from solved."),
              board("2 1 3/4 5 6/8 7 0"), Task::Goal::Judge},
             {Text::tr("One more swap turns even into odd, and odd into even. That pairs the boards off, so exactly "
                       "half are impossible. Count the swaps of this one."),
              swappedBoard, Task::Goal::Judge}}};
}

} // namespace

std::vector<Lesson> slidingLessons()
{
    return {oneTile(),
            rowEnd(),
            lastRows(),
            parity(),
            {"whole",
             Text::tr("A whole board"),
             {{Text::tr("Do the top row, then the second, and then the last two by columns. If you are stuck, Hint "
                        "tells the goal, and then the way."),
               boardWith(0)}}}};
}

} // namespace clockslide::ui
