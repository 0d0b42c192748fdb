#include "core/io/wording/coach_wording.h"

#include "core/io/text.h"

namespace clockslide::io {

using namespace sliding;

QString goalText(const Stage &stage, Numbering numbering)
{
    std::vector<int> tiles = stage.tiles;
    for (int &tile : tiles)
        tile = numbering.numberOf(tile);
    if (stage.kind == Stage::Kind::Tile)
        return Text::tr("Bring %1 home").arg(tiles[0]);
    if (stage.kind == Stage::Kind::Square)
        return Text::tr("Turn %1, %2 and %3 into place").arg(tiles[0]).arg(tiles[1]).arg(tiles[2]);
    return Text::tr("Bring %1 and %2 in together").arg(tiles[0]).arg(tiles[1]);
}

QString ideaText(const Stage &stage)
{
    switch (stage.kind) {
    case Stage::Kind::Tile:
        return Text::tr("Take the ringed tile to the dashed cell, and leave any shaded ones alone.");
    case Stage::Kind::RowEnd:
        return Text::tr(
            "A row's last tile cannot get in by itself without breaking the row, so the last two go in as a pair.");
    case Stage::Kind::Column:
        return Text::tr(
            "Two rows are left, with no room to finish one of them first. So finish them a column at a time.");
    case Stage::Kind::Square:
        break;
    }
    return Text::tr("Only a square is left, and its three tiles can only go round.");
}

QString wayText(const Puzzle &puzzle, const Stage &stage)
{
    const Numbering numbering = puzzle.board.numbering();
    if (stage.kind == Stage::Kind::Tile)
        return Text::tr("Take %1 along the line. For each step, bring the blank in front of it, and slide it in.")
            .arg(numbering.numberOf(stage.tiles[0]));
    if (stage.kind == Stage::Kind::Square)
        return Text::tr("Keep the blank going round the square the same way, for %n move(s).", nullptr,
                        static_cast<int>(stage.moves.size()));
    const std::vector<int> homes = puzzle.target.cellsByTile();
    for (const auto &[lead, other] : {std::pair(stage.tiles[0], stage.tiles[1]), {stage.tiles[1], stage.tiles[0]}}) {
        // One of the two comes home by way of the other's home, and that is the last but one to move.
        const Path track = trackOf(puzzle.board, lead, stage.moves);
        const Path otherTrack = trackOf(puzzle.board, other, stage.moves);
        if (track.size() < 2 || track[track.size() - 2] != homes[other] || otherTrack.size() < 2)
            continue;
        const QString way = Text::tr("Park %1 in the home of %2, and bring %2 next to it. Then put the blank in the "
                                     "home of %1, and slide both in.")
                                .arg(numbering.numberOf(lead))
                                .arg(numbering.numberOf(other));
        const bool isInTheWay = otherTrack.front() == homes[lead] || otherTrack.front() == homes[other];
        return isInTheWay
                   ? Text::tr("%1 is in the way, so take it out first.").arg(numbering.numberOf(other)) + u' ' + way
                   : way;
    }
    return Text::tr("Move the ringed tile along the line.");
}

QString stageKindText(Stage::Kind kind)
{
    return std::array{Text::tr("Single tiles"), Text::tr("Ends of rows"), Text::tr("The last two rows"),
                      Text::tr("The last square")}
        .at(static_cast<int>(kind));
}

QString habitText(Habit habit)
{
    switch (habit) {
    case Habit::BackAndForth:
        return Text::tr("Sliding back and forth");
    case Habit::LongWayRound:
        return Text::tr("Taking the blank the long way round");
    case Habit::StraightLines:
        return Text::tr("Moving a tile in straight lines");
    case Habit::AwayFromHome:
        return Text::tr("Pushing a tile away from its home");
    case Habit::OneAtATime:
        return Text::tr("Placing one of a pair before its neighbour");
    case Habit::NotLinedUp:
        return Text::tr("Lining a pair up by a roundabout way");
    case Habit::BreaksFinished:
        return Text::tr("Moving finished tiles");
    case Habit::WrongWayRound:
        break;
    }
    return Text::tr("Turning the last square the long way");
}

QString cureText(Habit habit)
{
    switch (habit) {
    case Habit::BackAndForth:
        return Text::tr("Before you slide, choose the cell that the blank must reach. Then go straight there.");
    case Habit::LongWayRound:
        return Text::tr("Keep the blank close to the tile, and pass it on the nearer side.");
    case Habit::StraightLines:
        return Text::tr(
            "Zigzag where you can. A step round a corner takes three moves, and a straight one takes five.");
    case Habit::AwayFromHome:
        return Text::tr(
            "Walk the blank round the tile, never through it. Slide the tile only when the blank is on its way home.");
    case Habit::OneAtATime:
        return Text::tr(
            "Park one of the two in the other’s home, bring the other behind it, and slide both in together.");
    case Habit::NotLinedUp:
        return Text::tr("Park the nearer tile first, in the other’s home. Then bring the other straight behind it.");
    case Habit::BreaksFinished:
        return Text::tr("Treat finished tiles as a wall. There is always a way for the blank among the loose ones.");
    case Habit::WrongWayRound:
        break;
    }
    return Text::tr("Look at both ways round before you start. One of them never takes more than six moves.");
}

} // namespace clockslide::io
