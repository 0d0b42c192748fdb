#pragma once

#include "ui/widgets/page.h"

namespace clockslide::ui {

/// What the Clock tab's two pages share.
class ClockPage : public Page {
    Q_OBJECT

public:
    bool canPerform(Command command) const override;

protected:
    using Page::Page;

    /// Between playing, and solving a clock from the game.
    QWidget *makePageSwitch(Screen own);
};

} // namespace clockslide::ui
