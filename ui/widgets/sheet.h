#pragma once

#include "ui/widgets/controls.h"

#include <QFrame>

namespace clockslide::ui {

/// A view that stands in the page's place until it is closed. The game's time stands still meanwhile.
class Sheet : public QFrame {
    Q_OBJECT

public:
    void takeFocus() { m_keyTaker->setFocus(); }

signals:
    void finished();
    void notice(const QString &text);
    void failure(const QString &text);

protected:
    Sheet() { setRole(this, "card"); }

    /// Not a focus proxy, which would make the Tab key skip the controls before it.
    void setKeyTaker(QWidget *widget) { m_keyTaker = widget; }

    /// Lays out a title, the tools beside it and Close, over the body.
    void arrange(const QString &title, QLayout *tools, QLayout *body)
    {
        QPushButton *close = makeButton(tr("Close"), Qt::Key_Escape, [this] { emit finished(); });
        setAccessibleName(title);
        setLayout(column({row({makeLabel(title, "headline"), {tools, 1}, close}, 12), {body, 1}}, 10));
        layout()->setContentsMargins(14, 12, 14, 14);
    }

private:
    QWidget *m_keyTaker = this;
};

} // namespace clockslide::ui
