#pragma once

#include <QColor>
#include <QFont>

namespace clockslide::ui {

/// Each text colour has a contrast of 4.5:1 or better on window, panel and control.
struct Theme {
    QColor window;
    QColor panel;
    QColor control;
    QColor hover;
    QColor well; ///< Under the tiles.
    QColor text;
    QColor muted;
    QColor highlight; ///< The accent as text or as a thin line.
    QColor good;
    QColor bad;
    QColor accent{0xffc857};
    QColor ink{0x151a23}; ///< Text on the accent and on pastels.

    static const Theme &light();
    static const Theme &dark();

    /// Fills for nodes and tiles, the same in both themes.
    static QColor pastel(int index);
    static constexpr int pastels = 8;
};

/// Each thread has its own, so a file that is drawn in the background is light while the window is dark.
const Theme &theme();
void useTheme(const Theme &colours);

QFont boldFont(double pixels);

} // namespace clockslide::ui
