#pragma once

#include "ui/clock/state/typed_clock.h"
#include "ui/widgets/page.h"

namespace clockslide::ui {

class DialView;
class DigitField;

/// Solving a clock from the game.
class RoutePage : public Page {
    Q_OBJECT

public:
    /// It is laid out for the window's present size. "Play it" hands the clock to `game`.
    RoutePage(TypedClock &typed, Activity &game, Navigator &navigator);

    void perform(Command command) override;

private:
    QPushButton *makeEarlierButton();
    void refresh();
    QString status() const;

    TypedClock &m_typed;
    DialView *m_dial;
    DigitField *m_field;
    QLabel *m_status;
    QLabel *m_warning;
    QWidget *m_browser = nullptr;
};

} // namespace clockslide::ui
