#pragma once

#include "ui/clock/state/clock_session.h"
#include "ui/new_game/new_game_sheet.h"

namespace clockslide::ui {

/// New game, for the clock.
class NewClockSheet : public NewGameSheet {
    Q_OBJECT

public:
    NewClockSheet(ClockSession &session, Navigator &navigator);

private:
    QWidget *makeOptions();
    void refresh();

    int m_size;
    int m_difficulty;
    int m_countdown;
    NumberSwitch *m_usualSizes = nullptr;
    QComboBox *m_anySize = nullptr;
};

} // namespace clockslide::ui
