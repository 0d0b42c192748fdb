#pragma once

#include "ui/clock/state/dial_source.h"
#include "ui/widgets/page.h"

namespace clockslide::ui {

/// What the Clock tab's two pages share.
class ClockPage : public Page {
    Q_OBJECT

public:
    bool canPerform(Command command) const override;
    QString positionText() const override;

protected:
    ClockPage(DialSource &source, Navigator &navigator) : Page(source.activity(), navigator), m_source(source) {}

    /// Between playing, and solving a clock from the game.
    QWidget *makePageSwitch(Screen own);

private:
    DialSource &m_source;
};

} // namespace clockslide::ui
