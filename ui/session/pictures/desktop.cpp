#include "ui/session/pictures/desktop.h"

#include <QGuiApplication>
#include <QPixmap>
#include <QScreen>

namespace clockslide::ui {

Desktop Desktop::real()
{
    const QString platform = QGuiApplication::platformName();
    // An X11 program on Wayland gets a black screen.
    const bool isWayland = platform.startsWith("wayland") || qEnvironmentVariable("XDG_SESSION_TYPE") == u"wayland";
    const auto screens = [] {
        QList<QRect> areas;
        for (const QScreen *screen : QGuiApplication::screens())
            areas += screen->geometry();
        return areas;
    };
    const auto grab = [](const QRect &area) {
        QScreen *screen = QGuiApplication::screenAt(area.center());
        if (!screen)
            return QImage();
        const QRect own = area.translated(-screen->geometry().topLeft());
        QImage image = screen->grabWindow(0, own.x(), own.y(), own.width(), own.height())
                           .toImage()
                           .convertToFormat(QImage::Format_RGB32);
        image.setDevicePixelRatio(1);
        return image;
    };
    return {!isWayland, !isWayland && (platform == u"xcb" || platform == u"windows"), screens, grab};
}

} // namespace clockslide::ui
