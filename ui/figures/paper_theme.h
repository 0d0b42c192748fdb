#pragma once

#include "ui/drawing/theme.h"

namespace clockslide::ui {

/// While it lives, this thread paints for white paper, with thin lines dark enough to print.
class PaperTheme {
public:
    PaperTheme()
    {
        m_colours.window = Qt::white;
        m_colours.muted = m_colours.text;
        m_colours.hover = QColor(0xaab3c6);
        useTheme(m_colours);
    }
    ~PaperTheme() { useTheme(m_before); }
    Q_DISABLE_COPY_MOVE(PaperTheme)

private:
    const Theme &m_before = theme();
    Theme m_colours = Theme::light();
};

} // namespace clockslide::ui
