#pragma once

#include "core/io/text.h"
#include "ui/navigation/navigator.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/key_map.h"

namespace clockslide::ui {

/// Between playing, and solving a clock from the game. It always shows the page that it is on as chosen.
inline QWidget *makePageSwitch(Screen own, Navigator &navigator)
{
    auto *pages = new Switch(
        {Text::tr("Play"), Text::tr("Solve a clock from the game")},
        [&navigator](int index) { navigator.go(static_cast<Screen>(index)); }, "page");
    setKeyTip(pages->button(1), Text::tr("Type in a clock"), Command::Edit);
    pages->setCurrent(static_cast<int>(own));
    QObject::connect(&navigator, &Navigator::changed, pages,
                     [pages, own] { pages->setCurrent(static_cast<int>(own)); });
    return pages;
}

} // namespace clockslide::ui
