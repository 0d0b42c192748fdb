#include "ui/widgets/keys.h"

namespace clockslide::ui {
namespace {

/// A key, by its place on the keyboard.
struct Place {
    char key;
    quint32 scanCode; ///< As Windows has it. X11 and Wayland add 8.
    quint32 macCode;
};

constexpr std::array<Place, 28> places{
    {{'Q', 16, 12}, {'W', 17, 13}, {'E', 18, 14}, {'R', 19, 15}, {'T', 20, 17}, {'Y', 21, 16}, {'U', 22, 32},
     {'I', 23, 34}, {'O', 24, 31}, {'P', 25, 35}, {'[', 26, 33}, {']', 27, 30}, {'A', 30, 0},  {'S', 31, 1},
     {'D', 32, 2},  {'F', 33, 3},  {'G', 34, 5},  {'H', 35, 4},  {'J', 36, 38}, {'K', 37, 40}, {'L', 38, 37},
     {'Z', 44, 6},  {'X', 45, 7},  {'C', 46, 8},  {'V', 47, 9},  {'B', 48, 11}, {'N', 49, 45}, {'M', 50, 46}}};

bool isAt(const QKeyEvent &event, const Place &place)
{
#if defined(Q_OS_MACOS)
    return event.nativeVirtualKey() == place.macCode;
#elif defined(Q_OS_WIN)
    return event.nativeScanCode() == place.scanCode;
#else
    return event.nativeScanCode() == place.scanCode + 8;
#endif
}

} // namespace

Qt::Key latinKey(const QKeyEvent &event)
{
    const bool isOtherScript = !event.text().isEmpty() && event.text().front().script() > QChar::Script_Latin;
    for (const Place &place : places) {
        if (isOtherScript && isAt(event, place))
            return static_cast<Qt::Key>(place.key);
    }
    return static_cast<Qt::Key>(event.key());
}

QString typedText(const QKeyEvent &event)
{
    if (event.modifiers().testFlag(Qt::ControlModifier))
        return {};
#ifndef Q_OS_MACOS // It has no NumLock, and calls the arrow keys a part of the pad.
    constexpr std::array byDigit{Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Left,
                                 Qt::Key_Clear,  Qt::Key_Right, Qt::Key_Home, Qt::Key_Up,       Qt::Key_PageUp};
    if (event.modifiers() == Qt::KeypadModifier) {
        for (std::size_t digit = 0; digit < byDigit.size(); ++digit) {
            if (event.key() == byDigit[digit])
                return QString::number(digit);
        }
    }
#endif
    // Some pads have a decimal comma.
    const bool isPadsPoint =
        event.modifiers() == Qt::KeypadModifier && (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Comma);
    return isPadsPoint ? QStringLiteral(".") : event.text();
}

std::optional<sliding::Direction> arrowOf(const QKeyEvent &event)
{
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Left, Qt::Key_Right, Qt::Key_Down}; // By Direction.
    for (const sliding::Direction direction : sliding::allDirections) {
        if (event.key() == arrows[static_cast<int>(direction)])
            return direction;
    }
    return std::nullopt;
}

bool isEnter(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace clockslide::ui
