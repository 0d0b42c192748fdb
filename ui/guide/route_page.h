#pragma once

#include "ui/clock/clock_page.h"
#include "ui/clock/state/clock_follower.h"

class QLabel;
class QPushButton;

namespace clockslide::ui {

class DialView;
class DigitField;

/// Solving a clock from the game.
class RoutePage : public ClockPage {
    Q_OBJECT

public:
    RoutePage(ClockFollower &follower, bool isCompact);

    void perform(Command command) override;

signals:
    void compactToggled();
    void playWanted(const clockslide::clocks::Clock &clock);

private:
    QPushButton *makeEarlierButton();
    void refresh();
    QString status() const;

    ClockFollower &m_follower;
    DialView *m_dial;
    DigitField *m_field;
    QLabel *m_status;
    QLabel *m_warning;
    QWidget *m_browser = nullptr;
};

} // namespace clockslide::ui
