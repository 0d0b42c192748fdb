#pragma once

#include "ui/game/activity.h"
#include "ui/widgets/controls.h"

#include <QEvent>
#include <QFrame>

namespace clockslide::ui {

/// A view that stands in the page's place until it is closed. The game's time stands still meanwhile.
class Sheet : public QFrame {
    Q_OBJECT

public:
    void takeFocus() { m_keyTaker->setFocus(); }

    /// For a sheet that shows the puzzle: the game's time goes on meanwhile.
    void timeWhileShown(Activity &activity) { m_timed = &activity; }

signals:
    void finished();
    void notice(const QString &text);
    void failure(const QString &text);

protected:
    Sheet() { setRole(this, "card"); }

    bool event(QEvent *event) override
    {
        if (m_timed && event->type() == QEvent::Show) {
            m_timed->setInView(true);
            if (m_timed->isPaused())
                m_timed->togglePause();
        } else if (m_timed && event->type() == QEvent::Hide && !event->spontaneous()) {
            m_timed->setInView(false);
        }
        return QFrame::event(event);
    }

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
    Activity *m_timed = nullptr;
};

} // namespace clockslide::ui
