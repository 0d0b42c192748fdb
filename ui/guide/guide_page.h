#pragma once

#include "ui/guide/overlay.h"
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
    GuidePage(SlidingSession &session, const Desktop &desktop, Navigator &navigator);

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
    void toggleOverlay();
    void setLost(bool isLost);
    void lookAgain();
    void takeTypedCells(bool isFinal);
    QString status() const;
    void refresh();

    SlidingSession &m_session;
    Desktop m_desktop;
    BoardGuide m_guide;
    BoardWatch m_watch;
    Overlay m_overlay;
    GuideBoard *m_board;
    ClickStrip *m_strip;
    Alert *m_alert;
    QLabel *m_status;
    QPushButton *m_pace = nullptr;
    QPushButton *m_over = nullptr;
    QList<QWidget *> m_steppers;
    QWidget *m_controls = nullptr;
    QWidget *m_lost = nullptr;
    QLineEdit *m_cells = nullptr;
    QLabel *m_verdict = nullptr;
    QString m_spoken;
};

} // namespace clockslide::ui
