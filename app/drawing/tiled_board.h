#pragma once

#include "app/drawing/art.h"
#include "core/sliding/size.h"

// Synthetic screenshots of boards whose tiles are cut from a picture, with their ground truth. They need no fonts.

namespace clockslide::drawing {

struct TiledBoard {
    QImage image;
    QRectF box; ///< Of the cells, which meet in the middle of the gaps.
    sliding::Size size;
    std::vector<int> homeOf;    ///< By cell; the blank's is that of the missing piece.
    int blank = 0;              ///< Or -1, if no piece is missing.
    std::vector<QImage> pieces; ///< By home: what a tile shows of the picture.
    QString style;
};

struct BoardOrder {
    enum class Content {
        Shuffled,
        Solved,    ///< With or without its last piece.
        Thumbnails ///< Each cell has a picture of its own.
    };

    sliding::Size size;
    Genre genre = Genre::Photo;
    int side = 64;        ///< Of a tile, roughly, in pixels.
    double hidden = 0.05; ///< The most that a border hides of a tile's side, at each edge.
    Content content = Content::Shuffled;
};

/// A board in a random look, with its frame and little else.
TiledBoard drawTiledBoard(Dice &dice, const Art &art, const BoardOrder &order);

/// Puts it on a screen, among panels, buttons and lines of writing. The screen grows if it is too small.
void putOnScreen(TiledBoard &board, Dice &dice, const Art &art, QSize screen);

/// Now and then scales it, or compresses it as a JPEG.
void passOn(TiledBoard &board, Dice &dice);

} // namespace clockslide::drawing
