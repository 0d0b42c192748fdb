#include "ui/desktop/desktop.h"

#include "ui/desktop/native_screen.h"

#include <QGuiApplication>
#include <QPixmap>
#include <QScreen>
#include <QWindow>

namespace clockslide::ui {
namespace {

/// The area counts from the screen's own corner.
QImage grabOf(QScreen &screen, const QRect &area)
{
    const auto scaled = [&](qreal ratio) { return QRect(area.topLeft() * ratio, area.size() * ratio); };
#ifdef Q_OS_WIN
    if (QGuiApplication::platformName() == u"windows") {
        // Qt scales a screen about its corner, which stays where Windows has it.
        const QRect pixels = scaled(screen.devicePixelRatio()).translated(screen.geometry().topLeft());
        QImage image(pixels.size(), QImage::Format_ARGB32);
        const bool isCopied = !image.isNull() &&
                              native::copyScreen(pixels.x(), pixels.y(), pixels.width(), pixels.height(), image.bits());
        return isCopied ? image : QImage();
    }
#endif
    if (QGuiApplication::platformName() != u"cocoa")
        return screen.grabWindow(0, area.x(), area.y(), area.width(), area.height()).toImage();
    // There, Qt counts an area from the first screen's corner. With none, it takes this screen whole.
    const QImage whole = screen.grabWindow(0).toImage();
    return whole.isNull() ? whole : whole.copy(scaled(1.0 * whole.width() / screen.geometry().width()));
}

} // namespace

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
        QImage image =
            grabOf(*screen, area.translated(-screen->geometry().topLeft())).convertToFormat(QImage::Format_RGB32);
        image.setDevicePixelRatio(1);
        return image;
    };
    return {!isWayland, !isWayland && (platform == u"xcb" || platform == u"windows"), screens, grab,
            native::askToRecordScreen};
}

QList<QRect> Desktop::ownWindows()
{
    QList<QRect> areas;
    for (const QWindow *window : QGuiApplication::topLevelWindows()) {
        if (window->isVisible() && window->visibility() != QWindow::Minimized &&
            !window->flags().testFlag(Qt::WindowTransparentForInput))
            areas += window->frameGeometry();
    }
    return areas;
}

} // namespace clockslide::ui
