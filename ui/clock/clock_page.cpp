#include "ui/clock/clock_page.h"

#include "ui/widgets/key_map.h"

namespace clockslide::ui {

bool ClockPage::canPerform(Command command) const
{
    return command != Command::FindShortest && Page::canPerform(command);
}

QWidget *ClockPage::makePageSwitch(Screen own)
{
    auto *pages = new Switch(
        {tr("Play"), tr("Solve a clock from the game")},
        [this](int index) { navigator().go(static_cast<Screen>(index)); }, "page");
    setKeyTip(pages->button(1), tr("Type in a clock"), Command::Edit);
    pages->setCurrent(static_cast<int>(own));
    connect(&navigator(), &Navigator::changed, pages, [pages, own] { pages->setCurrent(static_cast<int>(own)); });
    return pages;
}

} // namespace clockslide::ui
