#pragma once

#include "ui/session/clock/clock_session.h"
#include "ui/widgets/page.h"

namespace clockslide::ui {

/// What the Clock tab's two pages share.
class ClockPage : public Page {
    Q_OBJECT

public:
    bool canPerform(Command command) const override;
    QString positionText() const override;

signals:
    void pageWanted(clockslide::ui::PageId page);

protected:
    explicit ClockPage(ClockSession &session) : Page(session), m_session(session) {}

    /// Between playing, and solving a clock from the game.
    QWidget *makePageSwitch(PageId own);

private:
    ClockSession &m_session;
};

} // namespace clockslide::ui
