#include "ui/widgets/text_field.h"

#include <QKeyEvent>

namespace clockslide::ui {

/// The press is held back too, as it still arrives while the window's action is disabled.
bool TextField::event(QEvent *event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (isKey && !needs(*static_cast<QKeyEvent *>(event))) {
        event->ignore();
        return false;
    }
    return QLineEdit::event(event);
}

bool TextField::needs(const QKeyEvent &key) const
{
    if (key.matches(QKeySequence::Undo))
        return isUndoAvailable();
    if (key.matches(QKeySequence::Redo))
        return isRedoAvailable();
    if (key.matches(QKeySequence::Copy))
        return hasSelectedText();
    const bool isControlLetter =
        key.modifiers() == Qt::ControlModifier && key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z;
    return !isControlLetter || key.matches(QKeySequence::SelectAll) || key.matches(QKeySequence::Cut) ||
           key.matches(QKeySequence::Paste);
}

} // namespace clockslide::ui
