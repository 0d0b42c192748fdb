#pragma once

#include "core/sliding/size.h"

#include <QKeyEvent>

namespace clockslide::ui {

/// The key as a Latin layout has it, if the layout in use types another script there. Otherwise just its key().
Qt::Key latinKey(const QKeyEvent &event);

/// The digit or full stop that a key of the number pad would type with NumLock on. Otherwise just its text(),
/// or nothing while Ctrl is held.
QString typedText(const QKeyEvent &event);

bool isEnter(const QKeyEvent &event);
std::optional<sliding::Direction> arrowOf(const QKeyEvent &event);

/// One unit long.
inline QPoint wayOf(sliding::Direction direction)
{
    return std::array<QPoint, 4>{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}}.at(static_cast<std::size_t>(direction));
}

} // namespace clockslide::ui
