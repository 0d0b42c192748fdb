#pragma once

#include <QFrame>
#include <QTimer>

class QBoxLayout;
class QLabel;

namespace clockslide::ui {

/// A message with buttons that floats over a widget. It takes no focus and holds nothing up.
class Banner : public QFrame {
    Q_OBJECT

public:
    struct Button {
        QString text;
        std::function<void()> press;
    };

    struct Content {
        QString title;
        QString text;
        QList<Button> buttons; ///< The last is the one to go on with.
        bool isBad = false;
    };

    /// A notice is one line high; an outcome has a title, and its buttons below.
    enum class Kind { Notice, Outcome };

    /// It keeps over the bottom of `anchor`.
    Banner(QWidget *parent, QWidget *anchor, Kind kind);

    /// Hides it if there is no content.
    void present(const std::optional<Content> &content);

    /// A message with a close button. Unless it is bad, it goes once there has been time to read it.
    void tell(const QString &text, bool isBad);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void fitToAnchor();

    QWidget *m_anchor;
    Kind m_kind;
    QLabel *m_title;
    QLabel *m_text;
    QBoxLayout *m_buttons;
    QStringList m_buttonTexts;
    QTimer m_expiry;
};

} // namespace clockslide::ui
