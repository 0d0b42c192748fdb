#include "ui/drawing/theme.h"

#include <QGuiApplication>

#include <array>

namespace clockslide::ui {
namespace {

thread_local const Theme *current = nullptr;

} // namespace

const Theme &Theme::light()
{
    static const Theme colours{0xeef1f6, 0xffffff, 0xe1e6f0, 0xcdd5e6, 0xc4ccdc,
                               0x1a2130, 0x4f5a72, 0x855600, 0x146835, 0xb3261e};
    return colours;
}

const Theme &Theme::dark()
{
    static const Theme colours{0x151a23, 0x1d2430, 0x2a3348, 0x394561, 0x0d1117,
                               0xeef1f8, 0xa0acc5, 0xffc857, 0x7fdc8a, 0xff8f8f};
    return colours;
}

QColor Theme::pastel(int index)
{
    constexpr std::array<QRgb, pastels> colours{0xff8f8f, 0xffce70, 0x8fdf9f, 0x78ccf0,
                                                0xbbaeff, 0xff9fd6, 0x6fdccf, 0xd7e06b};
    return colours[index % pastels];
}

const Theme &theme()
{
    return current ? *current : Theme::light();
}

void useTheme(const Theme &colours)
{
    current = &colours;
}

QFont boldFont(double pixels)
{
    QFont font = QGuiApplication::font();
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(pixels)));
    return font;
}

} // namespace clockslide::ui
