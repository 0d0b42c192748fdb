#pragma once

#include "ui/clock/clock_page.h"
#include "ui/session/clock/route_session.h"

class QLabel;
class QPushButton;

namespace clockslide::ui {

class DialView;
class DigitField;

/// Solving a clock from the game.
class RoutePage : public ClockPage {
    Q_OBJECT

public:
    RoutePage(RouteSession &session, bool isCompact);

    void perform(Command command) override;

signals:
    void compactToggled();
    void pasteWanted();
    void playWanted(const clockslide::clocks::Clock &clock);

private:
    QPushButton *makeEarlierButton();
    void readField();
    void showClockInField();
    void step(int steps);
    void refresh();
    QString status() const;

    RouteSession &m_session;
    DialView *m_dial;
    DigitField *m_field;
    QLabel *m_status;
    QLabel *m_warning;
    QWidget *m_browser = nullptr;
    QString m_error;
    bool m_isTyping = false;
    int m_stepsWaiting = 0; ///< Asked for before the route had arrived.
};

} // namespace clockslide::ui
