#pragma once

#include "ui/guide/state/board_watch.h"
#include "ui/widgets/page.h"

class QLineEdit;

namespace clockslide::ui {

class Alert;
class ClickStrip;
class GuideBoard;

/// The compact Sliding tab: the next clicks of the solution, to be made in another game.
class GuidePage : public Page {
    Q_OBJECT

public:
    GuidePage(SlidingSession &session, OtherGame &otherGame, const Desktop &desktop, Navigator &navigator);

    BoardGuide &guide() { return m_guide; }
    const BoardWatch &watch() const { return m_watch; }

    void perform(Command command) override;
    bool canPerform(Command command) const override;
    void retire() override { m_guide.end(); }

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeControls();
    QWidget *makeLostPanel();
    QLayout *makeTarget();
    void setLost(bool isLost);
    void lookAgain();
    void takeTypedCells(bool isFinal);
    QString status() const;
    void refresh();

    SlidingSession &m_session;
    Desktop m_desktop;
    BoardGuide m_guide;
    BoardWatch m_watch;

    GuideBoard *m_board;
    ClickStrip *m_strip;
    Alert *m_alert;
    QLabel *m_status;
    QLabel *m_advice;
    QWidget *m_homes = nullptr;
    QWidget *m_controls = nullptr;
    QWidget *m_lost = nullptr;
    QLineEdit *m_cells = nullptr;
    QLabel *m_verdict = nullptr;
    QString m_spoken;
};

} // namespace clockslide::ui
