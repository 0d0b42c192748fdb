#include "app/drawing/scene.h"

#include "app/drawing/ink.h"
#include "app/drawing/surfaces.h"

#include <cassert>
#include <numbers>

namespace clockslide::drawing {
namespace {

enum class Tile { None, Ruled, Square, Rounded, Bevelled, Framed, Disc, Octagon };

struct Look {
    Surface ground;
    Surface face;
    Tile tile;
    Ink::Effect effect;

    QString name() const
    {
        return QString("ground %1, face %2, tile %3, effect %4")
            .arg(int(ground))
            .arg(int(face))
            .arg(int(tile))
            .arg(int(effect));
    }
};

Look pickLook(Dice &dice, Repertoire repertoire)
{
    Look look{dice.chance(0.4) ? Surface::Flat : Surface(dice.below(5)),
              dice.chance(0.4) ? Surface::Flat : Surface(dice.below(5)), Tile(dice.below(7)),
              dice.chance(0.45) ? Ink::Effect::Plain : Ink::Effect(dice.below(7))};
    if (repertoire == Repertoire::Training)
        return look;
    const Surface pattern = dice.chance(0.5) ? Surface::Striped : Surface::Chequered;
    switch (dice.below(4)) {
    case 0:
        look.ground = pattern;
        break;
    case 1:
        look.face = pattern;
        break;
    case 2:
        look.tile = Tile::Octagon;
        break;
    default:
        look.effect = dice.chance(0.5) ? Ink::Effect::Extruded : Ink::Effect::Lined;
    }
    return look;
}

QPainterPath outlineOf(Tile tile, const QRectF &box)
{
    QPainterPath path;
    const double corner = std::min(box.width(), box.height()) / 5;
    if (tile == Tile::Disc) {
        path.addEllipse(box);
    } else if (tile == Tile::Octagon) {
        const QRectF in = box.adjusted(corner, corner, -corner, -corner);
        path.addPolygon(QPolygonF({{in.left(), box.top()},
                                   {in.right(), box.top()},
                                   {box.right(), in.top()},
                                   {box.right(), in.bottom()},
                                   {in.right(), box.bottom()},
                                   {in.left(), box.bottom()},
                                   {box.left(), in.bottom()},
                                   {box.left(), in.top()}}));
        path.closeSubpath();
    } else {
        path.addRoundedRect(box, tile == Tile::Rounded ? corner : 0, tile == Tile::Rounded ? corner : 0);
    }
    return path;
}

/// Paints the tiles and numbers of one scene.
class Artist {
public:
    Artist(Dice &dice, const Typefaces &faces, const Look &look, double height)
        : m_dice(dice), m_faces(faces), m_look(look), m_face(faces.pick(dice)), m_ink(dice, m_face, look.effect),
          m_height(height), m_rim(dice.colour()), m_rimWidth(height * dice.scale(0.03, 0.2))
    {
    }

    double widthOf(const std::vector<int> &numbers) const
    {
        double width = 0.7;
        for (const int number : numbers)
            width = std::max(width, m_ink.shape(std::max(number, 1)).boundingRect().width());
        return width * m_height;
    }

    void begin(QSizeF size, const QColor &ground, int colours)
    {
        const bool isBare = m_look.tile == Tile::None || m_look.tile == Tile::Ruled;
        m_scene.image = drawSurface(m_dice, m_look.ground, size.toSize(), ground, m_dice.scale(8, isBare ? 35 : 90));
        m_scene.style = m_face.name + ", " + m_look.name();
        for (int i = 0; i < colours; ++i) {
            const QColor tile = isBare ? ground : m_dice.chance(0.3) ? m_dice.near(ground, 50) : m_dice.colour();
            const QColor ink = m_ink.colourOn(m_dice, tile);
            const double contrast = std::abs(qGray(ink.rgb()) - qGray(tile.rgb()));
            m_inks.push_back(ink);
            m_tiles.push_back(drawSurface(m_dice, m_look.face, {160, 160}, tile, contrast * m_dice.between(0.1, 0.45)));
        }
        m_painter.begin(&m_scene.image);
        m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        m_isJagged = m_height > 11 && m_dice.chance(0.08);
    }

    void paintTile(const QRectF &box, int colour)
    {
        const QPainterPath outline = outlineOf(m_look.tile, box);
        if (m_look.tile != Tile::None && m_look.tile != Tile::Ruled) {
            QBrush brush(m_tiles[colour % m_tiles.size()]);
            const double zoom = std::max(box.width(), box.height()) / 100;
            brush.setTransform(QTransform::fromTranslate(box.x(), box.y())
                                   .scale(zoom, zoom)
                                   .translate(-m_dice.below(55), -(colour * 7 % 55)));
            m_painter.fillPath(outline, brush);
        }
        if (m_look.tile == Tile::Bevelled) {
            m_painter.setPen(QPen(QColor(255, 255, 255, 150), m_rimWidth));
            m_painter.drawPolyline(QPolygonF({box.bottomLeft(), box.topLeft(), box.topRight()}));
            m_painter.setPen(QPen(QColor(0, 0, 0, 150), m_rimWidth));
            m_painter.drawPolyline(QPolygonF({box.bottomLeft(), box.bottomRight(), box.topRight()}));
        } else if (m_look.tile == Tile::Ruled || m_look.tile == Tile::Framed ||
                   (m_look.tile > Tile::Framed && m_rim.red() % 2 == 0)) {
            m_painter.strokePath(outline, QPen(m_rim, m_rimWidth));
        }
    }

    /// A dot or a tick, such as games put on a tile that is in place.
    void paintMark(const QRectF &tile)
    {
        const double side = std::min(tile.width(), tile.height()) * m_dice.between(0.08, 0.26);
        const QRectF box{m_dice.chance(0.5) ? tile.left() : tile.right() - side,
                         m_dice.chance(0.5) ? tile.top() : tile.bottom() - side, side, side};
        m_painter.fillPath(outlineOf(m_dice.chance(0.5) ? Tile::Disc : Tile::Square, box), m_dice.colour());
    }

    /// `side` is -1 for a number that starts at `at`, 0 for one that has its middle there, and 1 for one that ends
    /// there.
    void paintNumber(int number, QPointF at, int colour, int side = 0)
    {
        QPainterPath path = QTransform::fromScale(m_height, m_height).map(m_ink.shape(std::max(number, 0)));
        path.translate(at - QPointF(side * path.boundingRect().width() / 2, 0));
        m_scene.numbers.push_back({number, path.boundingRect().center(), {m_height, 0}, {0, m_height}});
        if (number == emptyCell)
            return;
        m_painter.setRenderHint(QPainter::Antialiasing, !m_isJagged);
        m_ink.paint(m_painter, m_dice, path, m_height, m_inks[colour % m_inks.size()]);
        m_painter.setRenderHint(QPainter::Antialiasing);
    }

    /// Words and timers, anywhere but on the puzzle.
    void paintClutter(const QRectF &puzzle)
    {
        static const QString letters = "abcdefghijkmnpqrstuvwxyzaeeinrstACDEFGHJKLMNPRTUVWXY*#+=<>?%&@()[]/|";
        for (int i = m_dice.below(24); i > 0; --i) {
            const bool hasDigits = m_dice.chance(0.25);
            QString text = hasDigits ? QString(m_dice.chance(0.5) ? "%1" : "00:%1").arg(m_dice.below(60)) : QString();
            for (int length = hasDigits ? 0 : 1 + m_dice.below(m_dice.chance(0.7) ? 3 : 9); length > 0; --length)
                text += m_dice.oneOf(letters);
            const double height = m_height * m_dice.scale(0.4, 1.5);
            QPainterPath path = QTransform::fromScale(height, height)
                                    .map((m_dice.chance(0.5) ? m_face : m_faces.pick(m_dice)).write(text));
            const QPoint at{m_dice.below(m_scene.image.width()), m_dice.below(m_scene.image.height())};
            path.translate(at);
            if (path.boundingRect().intersects(puzzle))
                continue;
            m_painter.fillPath(path, m_ink.colourOn(m_dice, m_scene.image.pixelColor(at)));
            if (hasDigits)
                m_scene.otherDigits.push_back(path.boundingRect());
        }
    }

    QPainter &painter() { return m_painter; }

    Scene finish(const QRectF &puzzle)
    {
        m_painter.end();
        m_scene.corners = QPolygonF({puzzle.topLeft(), puzzle.topRight(), puzzle.bottomRight(), puzzle.bottomLeft()});
        return m_scene;
    }

private:
    Dice &m_dice;
    const Typefaces &m_faces;
    Look m_look;
    const Typeface &m_face;
    Ink m_ink;
    double m_height;
    QColor m_rim;
    double m_rimWidth;
    bool m_isJagged = false;
    std::vector<QImage> m_tiles;
    std::vector<QColor> m_inks;
    Scene m_scene;
    QPainter m_painter;
};

QMarginsF pickMargins(Dice &dice, double height)
{
    const double most = dice.chance(0.15) ? 0.2 * height : 5 * height;
    return {dice.between(1, most), dice.between(1, most), dice.between(1, most), dice.between(1, most)};
}

} // namespace

Scene drawBoard(Dice &dice, const Typefaces &faces, sliding::Size size, const std::vector<int> &numbers, double height)
{
    assert(std::ssize(numbers) == size.cells());
    const Look look = pickLook(dice, faces.repertoire());
    Artist artist(dice, faces, look, height);
    const double room = height * (look.tile == Tile::Disc   ? dice.scale(0.7, 2)
                                  : look.tile == Tile::None ? dice.scale(0.7, 3)
                                                            : dice.scale(0.25, 2.6));
    const double widest = artist.widthOf(numbers);
    QSizeF tile(widest + room, std::max(widest, height * 1.15) + room);
    if (dice.chance(0.25))
        tile.setHeight(std::max(tile.height() * dice.scale(0.55, 1.4), height * 1.25 + room / 2));
    const double gap = look.tile == Tile::Ruled ? 0 : tile.height() * dice.scale(0.01, 0.18);
    const QSizeF pitch = tile + QSizeF(gap, gap);
    const QMarginsF margins = pickMargins(dice, height);
    const QRectF board(margins.left(), margins.top(), pitch.width() * size.width, pitch.height() * size.height);
    artist.begin(board.marginsAdded(margins).size(), dice.colour(), dice.chance(0.6) ? 1 : 2 + dice.below(3));
    artist.paintClutter(board);

    const bool isOffCentre = look.tile < Tile::Disc && dice.chance(0.15);
    const int side = isOffCentre ? dice.below(3) - 1 : 0;
    const QPointF offset(side * (widest / 2 + room / 4),
                         isOffCentre ? -dice.between(0, 0.3) * (tile.height() - height) : 0);
    const bool hasBlankTile = look.tile == Tile::Ruled || dice.chance(0.3);
    for (int cell = 0; cell < size.cells(); ++cell) {
        const QRectF box(board.topLeft() + QPointF(size.column(cell) * pitch.width() + gap / 2,
                                                   size.row(cell) * pitch.height() + gap / 2),
                         tile);
        const int colour = dice.below(60);
        if (numbers[cell] != emptyCell || hasBlankTile)
            artist.paintTile(box, colour);
        if (dice.chance(0.08))
            artist.paintMark(box);
        artist.paintNumber(numbers[cell], box.center() + offset, colour, side);
    }
    return artist.finish(board);
}

Scene drawRing(Dice &dice, const Typefaces &faces, const std::vector<int> &numbers, double height)
{
    Look look = pickLook(dice, faces.repertoire());
    if (look.tile != Tile::Octagon)
        look.tile = dice.chance(0.3) ? Tile::None : Tile::Disc;
    const bool isNight = dice.chance(0.6);
    if (isNight && look.ground <= Surface::Busy)
        look.ground = dice.chance(0.6) ? Surface::Busy : Surface::Cloudy;
    if (isNight && look.effect <= Ink::Effect::Hollow && dice.chance(0.7))
        look.effect = Ink::Effect::Glowing;
    Artist artist(dice, faces, look, height);
    const int nodes = static_cast<int>(numbers.size());
    const double disc = std::max(artist.widthOf(numbers), height) * dice.between(0.75, 1.3);
    const double radius = std::max(nodes, 6) * disc / std::numbers::pi * dice.scale(1.1, 2);
    const QMarginsF margins = pickMargins(dice, height) + disc;
    const QRectF ring(margins.left(), margins.top(), 2 * radius, 2 * radius);
    artist.begin(ring.marginsAdded(margins).size(), isNight ? dice.colour().darker(450) : dice.colour(),
                 dice.chance(0.7) ? 6 : 1);
    artist.paintClutter(ring.adjusted(-disc, -disc, disc, disc));

    const auto onRing = [&](int node, double reach) {
        const double angle = 2 * std::numbers::pi * node / nodes;
        return ring.center() + QPointF(std::sin(angle), -std::cos(angle)) * reach;
    };
    artist.painter().setPen(QPen(dice.colour(), height * dice.scale(0.04, 0.3)));
    for (int hand = dice.below(3); hand > 0; --hand)
        artist.painter().drawLine(ring.center(), onRing(dice.below(nodes), radius - 1.2 * disc));
    for (int circle = dice.below(3); circle > 0; --circle) {
        const double reach = radius + (circle == 1 ? disc : -disc) * dice.between(1, 1.5);
        artist.painter().drawEllipse(ring.center(), reach, reach);
    }
    for (int node = 0; node < nodes; ++node) {
        const QPointF at = onRing(node, radius);
        artist.paintTile({at - QPointF(disc, disc), at + QPointF(disc, disc)}, std::max(numbers[node], 0));
        artist.paintNumber(numbers[node], at, std::max(numbers[node], 0));
    }
    return artist.finish(ring);
}

} // namespace clockslide::drawing
