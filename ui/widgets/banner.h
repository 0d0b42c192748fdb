#pragma once

#include "ui/widgets/alert.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

/// A game's outcome, with buttons, floating over a widget. It takes no focus and holds nothing up.
class Banner : public Alert {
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

    /// It keeps over the bottom of `anchor`.
    Banner(QWidget *parent, QWidget *anchor);

    /// Hides it if there is no content.
    void present(const std::optional<Content> &content);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void fitToAnchor();

    QWidget *m_anchor;
    QLabel *m_title;
    QLabel *m_text;
    QBoxLayout *m_buttons;
    QStringList m_buttonTexts;
};

} // namespace clockslide::ui
