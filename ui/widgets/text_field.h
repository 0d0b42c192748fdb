#pragma once

#include <QLineEdit>

namespace clockslide::ui {

/// A line of text that keeps only the keys that it has a use for, and leaves the others to the window.
class TextField : public QLineEdit {
protected:
    bool event(QEvent *event) override;

    /// By default it leaves Undo, Redo and Copy while it has nothing of its own for them, and other keys with Ctrl
    /// that are no usual way of editing.
    virtual bool needs(const QKeyEvent &key) const;
};

} // namespace clockslide::ui
