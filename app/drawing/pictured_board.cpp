#include "app/drawing/ink.h"
#include "app/drawing/scene.h"
#include "app/drawing/surfaces.h"

#include <cassert>

namespace clockslide::drawing {
namespace {

/// What keeps a number apart from the picture behind it.
enum class Backing { Shadow, Outline, Halo, Badge, None };

/// With no backing, a number can be read only if the picture has nothing of its colour.
QImage drawArt(Dice &dice, QSize size, double height, const QColor &ink, Backing backing)
{
    const auto colour = [&] {
        for (;;) {
            const QColor any = dice.colour();
            if (backing != Backing::None || std::abs(qGray(any.rgb()) - qGray(ink.rgb())) > 70)
                return any;
        }
    };
    std::vector<QColor> colours{colour(), backing != Backing::None && dice.chance(0.7) ? ink : colour()};
    for (int more = dice.chance(0.4) ? 0 : dice.below(5); more > 0; --more)
        colours.push_back(colour());
    QImage art = drawCartoon(dice, size, colours, height * dice.scale(1.2, 4));
    if (dice.chance(0.5))
        return art;
    // Soft shapes under a fine texture stand in for a photograph.
    art = art.scaled(size / dice.scale(1, height / 2), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
              .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter painter(&art);
    painter.setOpacity(dice.between(0.1, 0.5));
    const Surface texture = dice.oneOf(std::array{Surface::Cloudy, Surface::Wood, Surface::Busy});
    painter.drawImage(0, 0, drawSurface(dice, texture, size, colours.front(), 110));
    return art;
}

/// Paints one board's numbers, all in one style.
class Letterer {
public:
    Letterer(Dice &dice, const Typeface &face, double height)
        : m_ink(dice, face, Ink::Effect::Plain), m_height(height), m_depth(height * dice.between(0.035, 0.09))
    {
        const bool isLight = dice.chance(0.75);
        colour = dice.chance(0.2) ? dice.colour() : QColor(isLight ? Qt::white : Qt::black);
        backing = dice.chance(0.3) ? Backing::Shadow : Backing(dice.below(5));
        m_back = dice.near(qGray(colour.rgb()) > 110 ? QColor(30, 30, 30) : QColor(235, 235, 235), 50);
        m_back.setAlphaF(static_cast<float>(dice.between(backing == Backing::Shadow ? 0.4 : 0.55, 1)));
        m_light = {dice.oneOf(std::array{1.0, 1.0, 1.0, 0.6, -1.0}), 1};
        m_blur = dice.chance(0.5) ? 0 : dice.between(0.2, 0.8);
    }

    QPainterPath shape(int number) const { return QTransform::fromScale(m_height, m_height).map(m_ink.shape(number)); }

    void paint(QPainter &painter, const QPainterPath &path) const
    {
        QColor faint = m_back;
        faint.setAlphaF(m_back.alphaF() / 3);
        const auto stroke = [&](const QPainterPath &outline, const QColor &with, double width) {
            painter.strokePath(outline, QPen(with, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        };
        if (backing == Backing::Shadow) {
            if (m_blur > 0)
                stroke(path.translated(m_light * m_depth), faint, 2 * m_blur * m_depth);
            painter.fillPath(path.translated(m_light * m_depth), m_back);
        } else if (backing == Backing::Outline) {
            stroke(path, m_back, 1.6 * m_depth);
        } else if (backing == Backing::Halo) {
            for (int ring = 1; ring <= 3; ++ring)
                stroke(path, faint, 1.5 * ring * m_depth);
        } else if (backing == Backing::Badge) {
            QPainterPath badge;
            badge.addRoundedRect(path.boundingRect().marginsAdded(QMarginsF() + 5 * m_depth), m_blur * m_height,
                                 m_blur * m_height);
            painter.fillPath(badge, m_back);
        }
        painter.fillPath(path, colour);
    }

    QColor colour;
    Backing backing;

private:
    Ink m_ink;
    double m_height;
    double m_depth;
    QColor m_back;
    QPointF m_light;
    double m_blur;
};

} // namespace

Scene drawPicturedBoard(Dice &dice, const Typefaces &faces, sliding::Size size, const std::vector<int> &numbers,
                        double height)
{
    assert(std::ssize(numbers) == size.cells());
    const Typeface &face = faces.pick(dice);
    const Letterer letterer(dice, face, height);
    const double widest =
        std::max(letterer.shape(std::max(std::ranges::max(numbers), 8)).boundingRect().width(), height);
    const int side = qRound(widest + height * dice.scale(0.7, 3.5));
    const int gap = dice.chance(0.2) ? 0 : 1 + dice.below(side / 12 + 1);
    const int margin = dice.below(side);
    const QImage art = drawArt(dice, QSize(size.width, size.height) * side, height, letterer.colour, letterer.backing);
    const QRectF board(margin, margin, size.width * (side + gap), size.height * (side + gap));

    Scene scene;
    scene.style = face.name + QString(", picture, backing %1").arg(int(letterer.backing));
    scene.corners = QPolygonF({board.topLeft(), board.topRight(), board.bottomRight(), board.bottomLeft()});
    scene.image = QImage(board.marginsAdded(QMarginsF() + margin).size().toSize(), QImage::Format_RGB32);
    scene.image.fill(dice.colour());
    QPainter painter(&scene.image);
    painter.setRenderHint(QPainter::Antialiasing);
    const double inset = height * dice.between(0.2, 0.4);
    const QPointF toCorner(dice.chance(0.7) ? -1 : 1, dice.chance(0.8) ? -1 : 1);
    const bool isInCorner = dice.chance(0.35);
    const bool blankHasPiece = dice.chance(0.5);
    for (int cell = 0; cell < size.cells(); ++cell) {
        const QRectF tile(board.topLeft() + QPointF(size.column(cell), size.row(cell)) * (side + gap) +
                              QPoint(gap, gap) / 2,
                          QSizeF(side, side));
        const QPoint piece{dice.below(art.width() - side + 1), dice.below(art.height() - side + 1)};
        if (numbers[cell] != emptyCell || blankHasPiece)
            painter.drawImage(tile.topLeft(), art, QRect(piece, QSize(side, side)));
        QPainterPath path = letterer.shape(std::max(numbers[cell], 0));
        const QPointF room((side - path.boundingRect().width()) / 2 - inset, (side - height) / 2 - inset);
        path.translate(tile.center() +
                       (isInCorner ? QPointF(toCorner.x() * room.x(), toCorner.y() * room.y()) : QPointF()));
        scene.numbers.push_back({numbers[cell], path.boundingRect().center(), {height, 0}, {0, height}});
        if (numbers[cell] != emptyCell)
            letterer.paint(painter, path);
    }
    painter.end();
    return scene;
}

} // namespace clockslide::drawing
