#include "ui/drawing/tile_faces.h"

#include "ui/drawing/painting.h"

namespace clockslide::ui {

BoardGeometry TileFaces::geometryFor(const QRectF &area, sliding::Size size, const TileArt &art)
{
    const BoardGeometry geometry(area, size, art.aspect(size));
    return art.isPhoto() ? geometry.tight() : geometry;
}

TileFaces::TileFaces(sliding::Board target, TileLook look, TileArt art, bool hasNumbers, QSizeF tile, double pixelRatio)
    : m_target(std::move(target)), m_homes(m_target.cellsByTile()), m_look(look), m_art(std::move(art)),
      m_hasNumbers(hasNumbers), m_tile(tile), m_pixelRatio(pixelRatio), m_pieces(m_homes.size())
{
}

double TileFaces::cornerRadius() const
{
    return std::min(m_tile.width(), m_tile.height()) * (m_art.isPhoto() ? 0.05 : 0.12);
}

QColor TileFaces::colourAt(sliding::Size size, int home, TileLook look)
{
    constexpr int plainColour = 3;
    const int band = look == TileLook::ByRow ? size.row(home) : std::min(size.row(home), size.column(home));
    return Theme::pastel(look == TileLook::Plain ? plainColour : band);
}

/// Its corners are rounded here, as a clip would leave them jagged and a PDF has no composition modes.
const QImage &TileFaces::pieceOf(int tile)
{
    QImage &piece = m_pieces[tile];
    if (!piece.isNull())
        return piece;
    piece = QImage((m_tile * m_pixelRatio).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    piece.fill(Qt::transparent);
    QPainter painter(&piece);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBox(painter, piece.rect(), cornerRadius() * m_pixelRatio, colourAt(m_target.size(), m_homes[tile], m_look));
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.drawImage(
        piece.rect(),
        m_art.piece(tile, m_target).scaled(piece.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return piece;
}

void TileFaces::paint(QPainter &painter, int tile, QPointF topLeft)
{
    constexpr double smallestLabelled = 11;
    const double side = std::min(m_tile.width(), m_tile.height());
    QRectF label(topLeft, m_tile);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (m_art.image.isNull()) {
        paintBox(painter, label, cornerRadius(), colourAt(m_target.size(), m_homes[tile], m_look));
    } else {
        painter.drawImage(label, pieceOf(tile));
        if (side < smallestNumberedPiece || !m_hasNumbers)
            return;
        label.setSize({std::clamp(side * 0.32, 20.0, 40.0), std::clamp(side * 0.26, 16.0, 32.0)});
        paintBox(painter, label, std::max(4.0, cornerRadius()), colourAt(m_target.size(), m_homes[tile], m_look));
    }
    if (side < smallestLabelled)
        return;
    const bool isSmall = label.height() < 34;
    const double height = m_target.size().cells() > 100 ? (isSmall ? 0.52 : 0.42) : isSmall ? 0.58 : 0.44;
    painter.setFont(boldFont(label.height() * (m_art.image.isNull() ? height : height * 1.3)));
    painter.setPen(theme().ink);
    painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, QString::number(m_target.numbering().numberOf(tile)));
}

} // namespace clockslide::ui
