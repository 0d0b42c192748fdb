#pragma once

#include <QFrame>

namespace clockslide::ui {

/// A frame whose news screen readers speak at once, though it takes no focus.
class Alert : public QFrame {
    Q_OBJECT

public:
    explicit Alert(QWidget *parent = nullptr);

    /// Shows the frame, and has the text spoken.
    void announce(const QString &text);
};

} // namespace clockslide::ui
