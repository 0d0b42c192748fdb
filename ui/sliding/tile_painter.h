#pragma once

#include "core/sliding/board.h"
#include "ui/session/settings.h"
#include "ui/sliding/board_geometry.h"

#include <QPixmap>

namespace clockslide::ui {

/// Paints tiles in the chosen look, coloured by their places in the target. Each is drawn once and then copied.
class TilePainter {
public:
    /// Throws Error if it is no picture.
    static QImage readPicture(const QString &path);

    static void paintWell(QPainter &painter, const BoardGeometry &geometry);

    /// Call before paint() in each frame.
    void prepare(const Settings &settings, const sliding::Board &target, const BoardGeometry &geometry,
                 double pixelRatio);

    void paint(QPainter &painter, int tile, QPointF topLeft);

private:
    struct Style {
        TileLook look = TileLook::Plain;
        QString picture;
        std::optional<sliding::Board> target;
        double side = 0;
        double pixelRatio = 1;

        bool operator==(const Style &) const = default;
    };

    QPixmap draw(int tile, const sliding::Board &target) const;

    Style m_style;
    QImage m_picture;
    std::vector<QPixmap> m_tiles;
};

} // namespace clockslide::ui
