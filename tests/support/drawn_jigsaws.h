#pragma once

#include "app/drawing/tiled_board.h"
#include "core/picture/base/picture.h"

namespace clockslide::testing {

/// Whether nobody could tell two pieces apart, judged on the picture before it was drawn as a board.
inline bool areSamePiece(const QImage &one, const QImage &other)
{
    const auto reduced = [](const QImage &piece) {
        const int rim = std::min(piece.width(), piece.height()) / 20;
        return piece.copy(piece.rect().marginsRemoved(QMargins() + rim))
            .scaled(12, 12, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage first = reduced(one);
    const QImage second = reduced(other);
    for (int i = 0; i < first.sizeInBytes(); ++i) {
        if (std::abs(first.constBits()[i] - second.constBits()[i]) > 4)
            return false;
    }
    return true;
}

/// Whether the finding has the right blank and hole, and sends each tile to a home whose piece looks like it.
inline bool isPutTogether(const picture::Finding &finding, const drawing::TiledBoard &truth)
{
    const auto *puzzle = std::get_if<sliding::Puzzle>(&finding.puzzle);
    if (!puzzle || puzzle->size() != truth.size || puzzle->board.blank() != truth.blank ||
        puzzle->target.blank() != truth.homeOf[truth.blank])
        return false;
    const std::vector<int> homes = puzzle->target.cellsByTile();
    for (int cell = 0; cell < truth.size.cells(); ++cell) {
        if (!areSamePiece(truth.pieces[homes[puzzle->board.tile(cell)]], truth.pieces[truth.homeOf[cell]]))
            return false;
    }
    return true;
}

/// A screenshot of a board, whose look, screen and flaws the seed decides.
inline drawing::TiledBoard jigsawShot(std::uint64_t seed, const drawing::Art &art, drawing::BoardOrder order,
                                      std::optional<QSize> screen = std::nullopt)
{
    drawing::Dice dice(seed);
    order.side = qRound(dice.scale(44, 640.0 / std::max(order.size.width, order.size.height)));
    drawing::TiledBoard board = drawing::drawTiledBoard(dice, art, order);
    if (screen || dice.chance(0.85))
        drawing::putOnScreen(board, dice, art, screen.value_or(QSize{500 + dice.below(900), 500 + dice.below(400)}));
    if (!screen)
        drawing::passOn(board, dice);
    return board;
}

} // namespace clockslide::testing
