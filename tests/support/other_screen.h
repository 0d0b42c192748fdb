#pragma once

#include "tests/support/driver.h"
#include "ui/guide/overlay.h"

#include <QPainter>

namespace clockslide::testing {

/// A second screen with another game on it. As on a real one, a picture of it shows Clockslide's marks too.
class OtherScreen {
public:
    explicit OtherScreen(Driver &app, QRect geometry = {2000, 100, 900, 600}, int scale = 1)
        : m_geometry(geometry), m_scale(scale)
    {
        app.workspace().desktop() = {true, true, [this] { return QList{m_geometry}; },
                                     [this](const QRect &area) { return grab(area); }};
    }

    Q_DISABLE_COPY_MOVE(OtherScreen)
    ~OtherScreen() = default;

    /// The corner is counted from the screen's own.
    void show(const QImage &game, QPoint corner)
    {
        m_game = game;
        m_corner = m_geometry.topLeft() + corner;
    }

    void show(const QImage &game) { m_game = game; }
    QPoint corner() const { return m_corner; }
    QImage whole() const { return grab(m_geometry); }

    static ui::Overlay *overlay()
    {
        for (QWidget *window : QApplication::topLevelWidgets()) {
            if (auto *found = qobject_cast<ui::Overlay *>(window); found && found->isVisible())
                return found;
        }
        return nullptr;
    }

    static ui::Marks marks() { return overlay() ? overlay()->marks() : ui::Marks(); }

    /// The cell that is ringed on a board from drawPlainly(), or -1.
    int ringedCell(sliding::Size size, int pitch = 60, int margin = 30) const
    {
        const QPoint point = marks().ringed.center().toPoint() - m_corner - QPoint(margin, margin);
        return marks().ringed.isEmpty() ? -1 : point.y() / pitch * size.width + point.x() / pitch;
    }

private:
    QImage grab(const QRect &area) const
    {
        QImage image(area.size() * m_scale, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        painter.drawImage((m_corner - area.topLeft()) * m_scale, m_game);
        if (ui::Overlay *drawn = overlay()) {
            painter.setWindow(area.translated(-drawn->pos()));
            painter.setClipRegion(drawn->mask());
            painter.drawPixmap(0, 0, drawn->grab());
        }
        return image;
    }

    QRect m_geometry;
    int m_scale;
    QImage m_game;
    QPoint m_corner;
};

} // namespace clockslide::testing
