#pragma once

#include "core/io/text.h"
#include "core/io/text/move_text.h"
#include "core/io/wording/sliding_wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/move_list.h"

namespace clockslide::ui {

/// It stands over a list of moveLines(), whose letters would otherwise seem to contradict the words.
inline QLayout *moveHeadings()
{
    QLayout *headings = row(
        {makeLabel(Text::tr("The tile"), "caption"), nullptr, makeLabel(Text::tr("Where the blank goes"), "caption")});
    headings->setContentsMargins(6, 0, 8, 0);
    return headings;
}

/// What each move does, in words, beside the blank's letter. With `stops`, a line is all the moves between two of them.
inline QList<MoveList::Move> moveLines(sliding::Board board, std::span<const int> moves,
                                       std::span<const int> stops = {})
{
    const QString letters = io::movesText(board, moves, io::Notation::Blank);
    QList<MoveList::Move> lines;
    for (int made = 0; made < std::ssize(moves);) {
        const int end = stops.empty() ? made + 1 : stops[lines.size() + 1];
        lines.append({io::slideText(board, moves[end - 1]),
                      letters[made] + (end - made > 1 ? QString::number(end - made) : QString())});
        for (; made < end; ++made)
            board.slide(moves[made]);
    }
    return lines;
}

} // namespace clockslide::ui
