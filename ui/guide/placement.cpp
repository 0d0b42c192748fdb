#include "ui/guide/placement.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWidget>

namespace clockslide::ui {

QRect placeBeside(const QRect &frame, const QRect &game, const QRect &screen)
{
    constexpr int gap = 12;
    if (!frame.intersects(game))
        return frame;
    QRect moved = frame;
    if (screen.right() - game.right() >= game.left() - screen.left())
        moved.moveRight(std::min(screen.right(), game.right() + gap + frame.width()));
    else
        moved.moveLeft(std::max(screen.left(), game.left() - gap - frame.width()));
    moved.moveTop(std::max(screen.top(), std::min(game.top(), screen.bottom() + 1 - frame.height())));
    return moved;
}

void keepBeside(QWidget &window, const QRect &game)
{
    const QScreen *screen = game.isNull() ? nullptr : QGuiApplication::screenAt(game.center());
    if (!screen)
        return;
    if (const QRect wanted = placeBeside(window.frameGeometry(), game, screen->availableGeometry());
        wanted != window.frameGeometry())
        window.move(wanted.topLeft());
}

} // namespace clockslide::ui
