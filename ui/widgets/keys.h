#pragma once

#include <QKeyEvent>

namespace clockslide::ui {

/// The key as a Latin layout has it, if the layout in use types another script there. Otherwise just its key().
Qt::Key latinKey(const QKeyEvent &event);

/// The digit or full stop that a key of the number pad would type with NumLock on. Otherwise just its text(),
/// or nothing while Ctrl is held.
QString typedText(const QKeyEvent &event);

bool isEnter(const QKeyEvent &event);

} // namespace clockslide::ui
