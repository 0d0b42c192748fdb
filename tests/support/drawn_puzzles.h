#pragma once

#include "app/drawing/scene.h"
#include "app/drawing/surfaces.h"
#include "core/io/pictures/picture_file.h"
#include "core/io/text/puzzle_text.h"
#include "core/picture/base/homography.h"

#include <QPainter>

#include <numeric>

namespace clockslide::testing {

/// A picture, and the puzzle in it.
struct Drawn {
    drawing::Scene scene;
    std::optional<io::AnyPuzzle> puzzle;
    QImage solved = {}; ///< For picture tiles.
};

enum class Verdict { Right, Doubted, Missed, Wrong };

inline Verdict verdictOn(const Drawn &drawn, const picture::Clues &clues = {})
{
    const picture::Pixels pixels = io::pixelsOf(drawn.scene.image);
    const std::optional<picture::Finding> finding =
        drawn.solved.isNull() ? picture::readNumbers(io::readerModels(), pixels, clues)
                              : picture::readTiles(pixels, std::array{io::pixelsOf(drawn.solved)}, clues);
    if (!finding)
        return drawn.puzzle ? Verdict::Missed : Verdict::Right;
    if (finding->puzzle == drawn.puzzle)
        return finding->isSure() ? Verdict::Right : Verdict::Doubted;
    return finding->isSure() ? Verdict::Wrong : Verdict::Missed;
}

/// Half of these have no solution.
inline sliding::Puzzle anyOrder(drawing::Dice &dice, sliding::Size size)
{
    std::vector<int> tiles(size.cells());
    std::iota(tiles.begin(), tiles.end(), 0);
    dice.shuffle(tiles);
    return {sliding::Board::fromTiles(size, tiles).value(), sliding::Board(size)};
}

inline Drawn drawnBoard(drawing::Dice &dice, const drawing::Typefaces &faces, sliding::Size size, double height)
{
    const sliding::Puzzle puzzle = anyOrder(dice, size);
    std::vector<int> numbers = puzzle.board.tiles();
    numbers[puzzle.board.blank()] = drawing::emptyCell;
    return {drawBoard(dice, faces, size, numbers, height), puzzle};
}

inline Drawn drawnClock(drawing::Dice &dice, const drawing::Typefaces &faces, int nodes, double height)
{
    std::vector<int> values(nodes);
    for (int &value : values)
        value = 1 + dice.below(nodes / 2);
    return {drawRing(dice, faces, values, height), clocks::Clock(values)};
}

/// By `kind`: a 2048 board, a sudoku, a keypad, a Schulte table, a month, or a wall clock.
inline constexpr int lookalikeKinds = 6;
inline Drawn drawnLookalike(drawing::Dice &dice, const drawing::Typefaces &faces, int kind, double height)
{
    constexpr int none = drawing::emptyCell;
    const sliding::Size size =
        std::array<sliding::Size, lookalikeKinds>{{{4, 4}, {9, 9}, {3, 4}, {4, 4}, {7, 5}, {12, 1}}}[kind];
    std::vector<int> numbers(size.cells());
    const int firstDay = dice.below(5);
    for (int cell = 0; cell < size.cells(); ++cell) {
        const int row = size.row(cell);
        const std::array byKind{dice.chance(0.3) ? none : 2 << dice.below(6),
                                dice.chance(0.55) ? none : 1 + (size.column(cell) + 3 * row + row / 3 + firstDay) % 9,
                                cell < 9     ? cell + 1
                                : cell == 10 ? 0
                                             : none,
                                1 + (cell * 7 + firstDay) % 16,
                                cell >= firstDay && cell < firstDay + 31 ? cell - firstDay + 1 : none,
                                cell == 0 ? 12 : cell};
        numbers[cell] = byKind[kind];
    }
    return {size.height == 1 ? drawRing(dice, faces, numbers, height) : drawBoard(dice, faces, size, numbers, height),
            std::nullopt};
}

/// Black numbers on plain tiles, in a font that every machine that runs the tests has.
inline QImage drawPlainly(const sliding::Board &board, int pitch = 60, int margin = 30)
{
    const sliding::Size size = board.size();
    QImage image(size.width * pitch + 2 * margin, size.height * pitch + 2 * margin, QImage::Format_RGB32);
    image.fill(Qt::darkCyan);
    QPainter painter(&image);
    QFont font("DejaVu Sans");
    font.setPixelSize(pitch * 2 / 5);
    painter.setFont(font);
    for (int cell = 0; cell < size.cells(); ++cell) {
        const QRect tile(margin + size.column(cell) * pitch + 2, margin + size.row(cell) * pitch + 2, pitch - 4,
                         pitch - 4);
        if (cell != board.blank()) {
            painter.fillRect(tile, Qt::white);
            painter.drawText(tile, Qt::AlignCenter, QString::number(board.number(cell)));
        }
    }
    return image;
}

inline QImage drawPlainly(const clocks::Clock &clock)
{
    QImage image(320, 320, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    QFont font("DejaVu Sans");
    font.setPixelSize(28);
    painter.setFont(font);
    painter.setPen(Qt::cyan);
    for (int node = 0; node < clock.size(); ++node) {
        const picture::Point middle = picture::middleOfNode(clock.size(), node) * 240;
        painter.drawText(QRectF(middle.x + 15, middle.y + 15, 50, 50), Qt::AlignCenter,
                         QString::number(clock.value(node)));
    }
    return image;
}

inline QImage drawTiles(const QImage &original, const sliding::Board &board, QSize tile, int gap, const QColor &ground)
{
    const sliding::Size size = board.size();
    QImage image(size.width * (tile.width() + gap) - gap, size.height * (tile.height() + gap) - gap,
                 QImage::Format_RGB32);
    image.fill(ground);
    const QImage whole = original.scaled(size.width * tile.width(), size.height * tile.height(), Qt::IgnoreAspectRatio,
                                         Qt::SmoothTransformation);
    QPainter painter(&image);
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (const int home = board.tile(cell) - 1; home >= 0)
            painter.drawImage(QPoint(size.column(cell) * (tile.width() + gap), size.row(cell) * (tile.height() + gap)),
                              whole, {QPoint(size.column(home) * tile.width(), size.row(home) * tile.height()), tile});
    }
    return image;
}

/// A board of picture tiles on a busy screen. The solved picture is either the original or a shot of the solved board.
inline Drawn drawnTiles(drawing::Dice &dice, sliding::Size size)
{
    const sliding::Puzzle puzzle = anyOrder(dice, size);
    const int side = 30 + dice.below(50);
    const QSize tile(dice.chance(0.3) ? side * 4 / 3 : side, side);
    const int gap = dice.chance(0.4) ? 0 : 1 + dice.below(side / 7);
    const QColor ground = dice.colour().darker(300);
    const QImage original =
        drawLandscape(dice, QSize(size.width * tile.width(), size.height * tile.height()) * dice.scale(0.7, 1.6));
    const QImage board = drawTiles(original, puzzle.board, tile, gap, ground);
    const QPoint corner = dice.chance(0.25) ? QPoint() : QPoint{dice.below(300), dice.below(200)};
    Drawn drawn{{}, puzzle, dice.chance(0.6) ? original : drawTiles(original, puzzle.target, tile, gap, ground)};
    drawn.scene.image = drawSurface(dice, drawing::Surface(dice.below(5)),
                                    board.size() + QSize(corner.x(), corner.y()) * 1.7, dice.colour(), 60);
    QPainter(&drawn.scene.image).drawImage(corner, board);
    const QRectF box(corner, board.size());
    drawn.scene.corners = QPolygonF({box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()});
    return drawn;
}

} // namespace clockslide::testing
