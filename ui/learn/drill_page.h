#pragma once

#include "ui/learn/state/rehearsal.h"
#include "ui/widgets/page.h"

namespace clockslide::ui {

class Alert;
class BoardView;

/// A drill's board or dial, with its goal and its par beside it.
class DrillPage : public Page {
    Q_OBJECT

public:
    /// The rehearsal must have begun, and stay with that puzzle.
    DrillPage(Rehearsal &rehearsal, Navigator &navigator);

    void perform(Command command) override;
    bool canPerform(Command command) const override;
    void retire() override { m_rehearsal.disconnect(this); }

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void goOn();
    QString verdict() const;
    QString outlook() const;
    void refresh();

    Rehearsal &m_rehearsal;
    BoardView *m_board = nullptr;
    QLabel *m_goal;
    QLabel *m_advice;
    QLabel *m_count;
    QLabel *m_verdict;
    QLabel *m_outlook;
    Alert *m_alert;
    QWidget *m_help = nullptr;
    QPushButton *m_show;
    QPushButton *m_next;
};

} // namespace clockslide::ui
