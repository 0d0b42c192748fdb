#pragma once

#include <QImage>

#include <functional>

namespace clockslide::ui {

/// The screens, as far as the system lets a program see them. Tests put their own in its place.
struct Desktop {
    static Desktop real();

    /// False on Wayland, where only the desktop's portal may take a screenshot.
    bool canBeSeen = false;

    /// Whether a window may also lie over another program's and let the clicks through.
    bool allowsOverlay = false;

    std::function<QList<QRect>()> screens;

    /// A rectangle of one screen, in that screen's own pixels; null if it cannot be had.
    std::function<QImage(const QRect &)> grab;

    /// False on macOS until the user allows it, which this asks for. A grab would show only the wallpaper.
    std::function<bool()> askPermission = [] { return true; };

    /// Where Clockslide's windows are, with their frames, but for the marks over the game.
    static QList<QRect> ownWindows();
};

} // namespace clockslide::ui
