#include "app/drawing/tiled_board.h"

#include "app/drawing/surfaces.h"

#include <QBuffer>
#include <QPainter>

#include <numeric>

namespace clockslide::drawing {
namespace {

enum class TileRim { None, Outline, Bevel, SoftBevel, InnerShadow };
enum class BlankLook { Ground, Tile, Faded };

/// How one game draws its tiles. Lengths are in pixels.
struct TileStyle {
    TileStyle(Dice &dice, const BoardOrder &order)
        : tile(order.side, dice.chance(0.75) ? order.side : qRound(order.side * dice.scale(0.68, 1.4)))
    {
        const int side = std::min(tile.width(), tile.height());
        const int most = static_cast<int>(order.hidden * side);
        gap = dice.chance(0.25) ? 0 : dice.chance(0.55) ? 1 + dice.below(3) : 1 + dice.below(side / 6);
        lost = gap <= 2 * most && dice.chance(0.45) ? gap : 0;
        const int room = most - (lost + 1) / 2;
        rim = room < 1 || dice.chance(0.4) ? TileRim::None : TileRim(1 + dice.below(4));
        rimWidth = rim == TileRim::None ? 0 : 1 + dice.below(room);
        radius = dice.chance(0.25) ? side * dice.between(0.03, 0.14) : 0;
        shadow = gap > 1 && dice.chance(0.3) ? 1 + dice.below(gap) : 0;
        opacity = dice.chance(0.25) ? 1 : dice.between(0.2, 0.8);
        ink = dice.chance(0.6) ? QColor(dice.chance(0.6) ? Qt::black : Qt::white) : dice.colour();
        blank = dice.chance(0.6) ? BlankLook::Ground : dice.chance(0.85) ? BlankLook::Tile : BlankLook::Faded;
    }

    QSize pitch() const { return tile + QSize(gap, gap); }

    QSize tile;
    int gap;
    int lost; ///< Of the picture, under a gap.
    TileRim rim;
    int rimWidth;
    double radius;
    int shadow;
    double opacity;
    QColor ink;
    BlankLook blank;
};

void paintRim(QPainter &painter, const TileStyle &style, const QRect &tile)
{
    for (int depth = 0; depth < style.rimWidth; ++depth) {
        const QRect ring = tile.marginsRemoved(QMargins() + depth);
        const bool fades = style.rim == TileRim::SoftBevel || style.rim == TileRim::InnerShadow;
        const bool isBevel = style.rim == TileRim::Bevel || style.rim == TileRim::SoftBevel;
        painter.setOpacity(
            style.rim == TileRim::Outline ? 1 : style.opacity * (fades ? 1 - 1.0 * depth / style.rimWidth : 1));
        if (isBevel) {
            painter.fillRect(ring.x(), ring.y(), ring.width() - 1, 1, Qt::white);
            painter.fillRect(ring.x(), ring.y() + 1, 1, ring.height() - 2, Qt::white);
            painter.fillRect(ring.x(), ring.bottom(), ring.width(), 1, Qt::black);
            painter.fillRect(ring.right(), ring.y(), 1, ring.height() - 1, Qt::black);
        } else {
            painter.setPen(style.rim == TileRim::Outline ? style.ink : Qt::black);
            painter.setBrush(Qt::NoBrush);
            const double radius = std::max(style.radius - depth, 0.0);
            painter.drawRoundedRect(QRectF(ring).marginsRemoved(QMarginsF() + 0.5), radius, radius);
        }
    }
    painter.setOpacity(1);
}

void paintTile(QPainter &painter, const TileStyle &style, QPoint at, QImage face)
{
    QPainter onFace(&face);
    onFace.setRenderHint(QPainter::Antialiasing);
    paintRim(onFace, style, face.rect());
    onFace.end();
    const QRectF tile(at, style.tile);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 130 / std::max(style.shadow, 1)));
    for (int step = 1; step <= style.shadow; ++step)
        painter.drawRoundedRect(tile.translated(step, step), style.radius, style.radius);
    painter.setBrushOrigin(at);
    painter.setBrush(face);
    painter.drawRoundedRect(tile, style.radius, style.radius);
}

int holeOf(Dice &dice, sliding::Size size)
{
    if (dice.chance(0.75))
        return size.cells() - 1;
    return dice.chance(0.85) ? dice.oneOf(std::array{0, 0, size.width - 1, size.cells() - size.width})
                             : dice.below(size.cells());
}

void deal(TiledBoard &board, Dice &dice, const Art &art, const BoardOrder &order, const TileStyle &style)
{
    using Content = BoardOrder::Content;
    const sliding::Size size = order.size;
    const QSize step = style.tile + QSize(style.lost, style.lost);
    const QImage picture = art.draw(dice, order.genre, {size.width * step.width(), size.height * step.height()});
    for (int home = 0; home < size.cells(); ++home) {
        const QPoint at(size.column(home) * step.width(), size.row(home) * step.height());
        board.pieces.push_back(order.content == Content::Thumbnails ? art.draw(dice, order.genre, style.tile)
                                                                    : picture.copy({at, style.tile}));
    }
    board.homeOf.resize(size.cells());
    std::iota(board.homeOf.begin(), board.homeOf.end(), 0);
    if (order.content == Content::Shuffled)
        dice.shuffle(board.homeOf);
    board.blank = static_cast<int>(std::ranges::find(board.homeOf, holeOf(dice, size)) - board.homeOf.begin());
    if (order.content != Content::Shuffled && dice.chance(0.5))
        board.blank = -1;
}

/// Words, as a reader of seams sees them.
void paintWriting(QPainter &painter, Dice &dice, const QRect &area)
{
    const int height = 7 + dice.below(10);
    painter.setPen(QPen(dice.colour(), height / 8.0));
    painter.setBrush(Qt::NoBrush);
    for (int y = area.y() + height; y + height < area.bottom(); y += 2 * height) {
        const int end = area.right() - dice.below(area.width() / 2 + 1) - height;
        for (int x = area.x() + height; x < end; x += height * (dice.chance(0.2) ? 6 : 3) / 4)
            painter.drawArc(x, y, height / 2, height, dice.below(5760), 4000);
    }
}

void paintPanel(QPainter &painter, Dice &dice, const Art &art, const QRect &area)
{
    const int kind = dice.below(4);
    if (kind == 0) {
        painter.drawImage(area.topLeft(), art.draw(dice, Genre(dice.below(3)), area.size()));
        return;
    }
    const int parts = kind == 1 ? 2 + dice.below(4) : 1;
    const QColor colour = dice.colour();
    for (int part = 0; part < parts; ++part) {
        const QRect own(area.x() + part * area.width() / parts, area.y(), area.width() / parts - 6,
                        kind == 1 ? std::min(area.height(), 44) : area.height());
        painter.setPen(colour.darker());
        painter.setBrush(colour);
        painter.drawRoundedRect(own, 4, 4);
        paintWriting(painter, dice, own);
    }
}

} // namespace

TiledBoard drawTiledBoard(Dice &dice, const Art &art, const BoardOrder &order)
{
    const TileStyle style(dice, order);
    const sliding::Size size = order.size;
    TiledBoard board;
    board.size = size;
    deal(board, dice, art, order, style);
    board.style = QString::asprintf("tile %dx%d, gap %d (%d lost), rim %d of %d, radius %.0f, blank %d",
                                    style.tile.width(), style.tile.height(), style.gap, style.lost, int(style.rim),
                                    style.rimWidth, style.radius, int(style.blank));
    const int frame = dice.chance(0.3) ? 0 : style.gap + dice.below(order.side / 3);
    const QSize pitch = style.pitch();
    board.box = {frame - style.gap / 2.0, frame - style.gap / 2.0, 1.0 * size.width * pitch.width(),
                 1.0 * size.height * pitch.height()};
    const QSize whole = board.box.size().toSize() + QSize(1, 1) * (2 * frame - style.gap);
    const QColor ground = dice.chance(0.4) ? dice.near(dice.chance(0.5) ? Qt::white : Qt::black, 30) : dice.colour();
    const Surface surface = dice.chance(0.75) ? Surface::Flat : Surface(1 + dice.below(3));
    board.image = drawSurface(dice, surface, whole, ground, 20);

    QPainter painter(&board.image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int cell = 0; cell < size.cells(); ++cell) {
        QImage face = board.pieces[board.homeOf[cell]];
        if (cell == board.blank && style.blank == BlankLook::Ground)
            continue;
        if (cell == board.blank) {
            QColor cover = style.blank == BlankLook::Faded ? ground : dice.colour();
            cover.setAlphaF(style.blank == BlankLook::Faded ? 0.8F : 1.F);
            QPainter(&face).fillRect(face.rect(), cover);
        }
        paintTile(painter, style, {frame + size.column(cell) * pitch.width(), frame + size.row(cell) * pitch.height()},
                  face);
    }
    painter.end();
    return board;
}

void putOnScreen(TiledBoard &board, Dice &dice, const Art &art, QSize screen)
{
    const QSize own = board.image.size();
    screen = screen.expandedTo(own);
    QImage image = dice.chance(0.35) ? art.draw(dice, Genre(dice.below(2)), screen)
                                     : drawSurface(dice, Surface(dice.below(2)), screen, dice.colour(), 30);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int panels = dice.below(8); panels > 0; --panels) {
        const QSize size{60 + dice.below(screen.width() / 3), 30 + dice.below(screen.height() / 3)};
        paintPanel(painter, dice, art, {QPoint{dice.below(screen.width()), dice.below(screen.height())}, size});
    }
    const QPoint at{dice.below(screen.width() - own.width() + 1), dice.below(screen.height() - own.height() + 1)};
    if (dice.chance(0.6)) {
        const int margin = 2 + dice.below(40);
        const QRect window = QRect(at, own).marginsAdded({margin, margin + 50, margin, margin + dice.below(120)});
        painter.fillRect(window, dice.colour());
        paintPanel(painter, dice, art, {at - QPoint(0, margin + 46), QSize(own.width(), 40)});
    }
    painter.drawImage(at, board.image);
    painter.end();
    board.image = image;
    board.box.translate(at);
}

void passOn(TiledBoard &board, Dice &dice)
{
    if (dice.chance(0.3)) {
        const QSize before = board.image.size();
        board.image =
            board.image.scaled(before * dice.scale(0.75, 1.3), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        board.box = QTransform::fromScale(1.0 * board.image.width() / before.width(),
                                          1.0 * board.image.height() / before.height())
                        .mapRect(board.box);
        board.style += ", scaled";
    }
    if (dice.chance(0.25)) {
        QBuffer jpeg;
        board.image.save(&jpeg, "JPEG", 65 + dice.below(30));
        board.image = QImage::fromData(jpeg.data()).convertToFormat(QImage::Format_RGB32);
        board.style += ", JPEG";
    }
}

} // namespace clockslide::drawing
