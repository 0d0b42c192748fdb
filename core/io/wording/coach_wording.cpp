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
        return Text::tr(
                   "Bring the blank in front of %1, on the solid line, and slide %1 into it. Repeat until it is home.")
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
    return Text::tr("Move each of the two along its line.");
}

} // namespace clockslide::io
