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

signals:
    void pageWanted(clockslide::ui::PageId page);

protected:
    explicit ClockPage(DialSource &source) : Page(source.activity()), m_source(source) {}

    /// Between playing, and solving a clock from the game.
    QWidget *makePageSwitch(PageId own);

private:
    DialSource &m_source;
};

} // namespace clockslide::ui
