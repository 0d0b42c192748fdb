#pragma once

#include "app/drawing/caption_words.h"
#include "tests/support/drawn_puzzles.h"

namespace clockslide::testing {

/// How boards stand in a figure such as a textbook has.
struct FigureStyle {
    QFont font{"DejaVu Sans"};
    int pitch = 48;
    double gap = 2; ///< In tiles.
    bool isStacked = false;
    int arrow = 0;      ///< 1 along the reading order, and -1 against it.
    int arrowShape = 0; ///< A line with an open head, one with a solid head, a block arrow, or a bare wedge.
    bool hasCaptionsAbove = false;
    double captionSize = 0.4; ///< In tiles.
    QColor paper = Qt::white;
    QColor tile = Qt::white;
    QColor ink = Qt::black;
};

inline void paintFigureBoard(QPainter &painter, const FigureStyle &style, const sliding::Board &board, QPointF corner)
{
    QFont font = style.font;
    font.setPixelSize(style.pitch * 11 / 20);
    painter.setFont(font);
    painter.setPen(QPen(style.ink, std::max(1, style.pitch / 30)));
    for (int cell = 0; cell < board.size().cells(); ++cell) {
        const QRectF tile(corner + QPointF(board.size().column(cell), board.size().row(cell)) * style.pitch,
                          QSizeF(style.pitch, style.pitch));
        painter.setBrush(cell == board.blank() ? style.paper : style.tile);
        painter.drawRect(tile);
        if (cell != board.blank())
            painter.drawText(tile, Qt::AlignCenter, QString::number(board.number(cell)));
    }
}

inline void paintFigureArrow(QPainter &painter, const FigureStyle &style, QPointF middle)
{
    painter.save();
    painter.translate(middle);
    painter.rotate((style.isStacked ? 90 : 0) + (style.arrow < 0 ? 180 : 0));
    const double reach = 0.35 * style.gap * style.pitch;
    const double head = std::min(reach, (style.arrowShape < 2 ? 0.25 : 0.5) * style.pitch);
    const QPolygonF wedge({{reach - head, -0.6 * head}, {reach, 0}, {reach - head, 0.6 * head}});
    painter.setBrush(style.arrowShape == 2 ? style.tile : style.ink);
    if (style.arrowShape < 2)
        painter.drawLine(QPointF(-reach, 0), QPointF(reach - 1, 0));
    if (style.arrowShape == 0)
        painter.drawPolyline(wedge);
    else if (style.arrowShape == 2)
        painter.drawPolygon(wedge.united(QRectF(-reach, -head / 4, 2 * reach - head + 1, head / 2)));
    else
        painter.drawPolygon(wedge);
    painter.restore();
}

/// The boards in reading order, each with its caption if there are so many.
inline QImage drawFigure(const FigureStyle &style, const std::vector<sliding::Board> &boards,
                         const QStringList &captions = {})
{
    const QSizeF size = QSizeF(boards[0].size().width, boards[0].size().height) * style.pitch;
    const double gap = style.gap * style.pitch;
    const QPointF step = style.isStacked ? QPointF(0, size.height() + gap) : QPointF(size.width() + gap, 0);
    const QPointF margin(1.5 * style.pitch, 1.5 * style.pitch);
    const QPointF spread = step * static_cast<double>(boards.size() - 1) + 2 * margin;
    QImage image((size + QSizeF(spread.x(), spread.y())).toSize(), QImage::Format_RGB32);
    image.fill(style.paper);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < std::ssize(boards); ++i) {
        const QRectF box(margin + step * i, size);
        paintFigureBoard(painter, style, boards[i], box.topLeft());
        if (i > 0 && style.arrow != 0)
            paintFigureArrow(painter, style, box.center() - step / 2);
        QFont font = style.font;
        font.setPixelSize(qRound(style.captionSize * style.pitch));
        painter.setFont(font);
        const double height = 2.2 * font.pixelSize();
        painter.drawText(QRectF(box.x(), style.hasCaptionsAbove ? box.y() - height : box.bottom(), box.width(), height),
                         Qt::AlignCenter | Qt::TextDontClip, captions.value(i));
    }
    return image;
}

inline FigureStyle anyFigureStyle(drawing::Dice &dice, const drawing::Typefaces &faces)
{
    FigureStyle style{faces.pick(dice).font, static_cast<int>(dice.scale(32, 80)), dice.scale(1.2, 3),
                      dice.chance(0.25)};
    style.arrowShape = dice.below(4);
    style.hasCaptionsAbove = dice.chance(0.4);
    style.captionSize = dice.between(0.36, 0.5);
    const bool isDark = dice.chance(0.15);
    style.paper = dice.near(isDark ? QColor(30, 30, 30) : QColor(Qt::white), 25);
    style.tile = dice.near(style.paper, 70);
    style.ink = dice.near(isDark ? Qt::white : Qt::black, 60);
    return style;
}

/// By `kind`: two bare boards, two with an arrow, two with captions, or a row of steps. With an arrow or captions, the
/// goal comes first as often as not. Only captions tell it from a start in those of the third kind.
inline constexpr int figureKinds = 4;
inline Drawn drawnFigure(drawing::Dice &dice, const drawing::Typefaces &faces, int kind)
{
    FigureStyle style = anyFigureStyle(dice, faces);
    const int side = dice.chance(0.7) ? 3 : 4;
    std::vector boards{anyOrder(dice, {side, side}).board};
    for (int steps = kind == 3 ? 2 + dice.below(4) : 0; steps > 0;) {
        sliding::Board next = boards.back();
        if (next.slide(dice.below(side * side)) && std::ranges::count(boards, next) == 0) {
            boards.push_back(next);
            --steps;
        }
    }
    if (kind < 3)
        boards.push_back(kind == 2 || dice.chance(0.3) ? anyOrder(dice, {side, side}).board
                                                       : boards[0].arranged(sliding::Preset(dice.below(4))));
    const sliding::Puzzle puzzle{boards.front(), boards.back()};
    QStringList captions;
    if (kind == 2) {
        const drawing::Vocabulary &words = drawing::vocabularies().front();
        const QString noun = dice.oneOf(QStringList{"", ":", " state", " State", " node", " configuration"});
        for (const QString &word : {dice.oneOf(words.start), dice.oneOf(words.goal)})
            captions += word.left(1).toUpper() + word.mid(1) + noun;
        style.gap += 0.5;
    }
    style.arrow = kind == 1 || (kind == 3 && dice.chance(0.6)) ? 1 : 0;
    if (kind != 2 && style.arrow == 0)
        style.gap = dice.scale(0.15, 2);
    if ((kind == 1 || kind == 2) && dice.chance(0.5)) {
        std::ranges::reverse(boards);
        std::ranges::reverse(captions);
        style.arrow = -style.arrow;
    }
    Drawn drawn{{drawFigure(style, boards, captions), {}, {}, {}, style.font.family()}, puzzle};
    drawn.scene.numbers.push_back({0, {}, {}, {0, 0.4 * style.pitch}}); // It tells degrade() how small the digits are.
    return drawn;
}

/// A square board whose last row or column runs off the picture, or lies under a panel. What is left of it is a whole
/// board of a smaller size if the hidden line is a row.
inline Drawn drawnHiddenLine(drawing::Dice &dice, const drawing::Typefaces &faces, bool isCovered)
{
    const int side = 3 + dice.below(3);
    const bool isRow = dice.chance(0.8);
    std::vector<int> numbers = anyOrder(dice, {side, isRow ? side - 1 : side}).board.tiles();
    while (std::ssize(numbers) < side * side)
        numbers.push_back(static_cast<int>(numbers.size()));
    Drawn drawn{
        {}, sliding::Puzzle{sliding::Board::fromTiles({side, side}, numbers).value(), sliding::Board({side, side})}};
    std::ranges::replace(numbers, 0, drawing::emptyCell);
    drawn.scene = drawBoard(dice, faces, {side, side}, numbers, dice.scale(14, 30));
    const QRectF board = drawn.scene.corners.boundingRect();
    const double shown = (side - 1 + dice.between(0, 0.2)) / side;
    QRect seen = drawn.scene.image.rect();
    if (isRow)
        seen.setBottom(qRound(board.top() + shown * board.height()));
    else
        seen.setRight(qRound(board.left() + shown * board.width()));
    const QImage part = drawn.scene.image.copy(seen);
    if (isCovered) {
        drawn.scene.image.fill(dice.colour());
        QPainter(&drawn.scene.image).drawImage(0, 0, part);
    } else {
        drawn.scene.image = part;
    }
    return drawn;
}

/// The numbers 1 to N with one absent, whose place is the blank's home.
inline Drawn drawnWithAbsentNumber(drawing::Dice &dice, const drawing::Typefaces &faces)
{
    const int side = 3 + dice.below(3);
    sliding::Board board = anyOrder(dice, {side, side}).board;
    board.setNumbering({.absent = dice.chance(0.4) ? 1 : 1 + dice.below(side * side - 1)});
    std::vector<int> numbers = board.numbers();
    numbers[board.blank()] = drawing::emptyCell;
    return {drawBoard(dice, faces, board.size(), numbers, dice.scale(12, 40)), sliding::Puzzle{board, board.inOrder()}};
}

inline Drawn drawnPicturedBoard(drawing::Dice &dice, const drawing::Typefaces &faces)
{
    const int side = 3 + dice.below(3);
    const sliding::Puzzle puzzle = anyOrder(dice, {side, side});
    std::vector<int> numbers = puzzle.board.tiles();
    numbers[puzzle.board.blank()] = drawing::emptyCell;
    return {drawPicturedBoard(dice, faces, puzzle.size(), numbers, dice.scale(12, 40)), puzzle};
}

} // namespace clockslide::testing
