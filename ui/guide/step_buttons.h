#pragma once

#include "ui/game/guide.h"
#include "ui/guide/state/watch.h"
#include "ui/widgets/page.h"

namespace clockslide::ui {

/// Back, Next and Auto with its pace, for either puzzle's guide. They hide while a watch follows the game itself.
class StepButtons : public QWidget {
    Q_OBJECT

public:
    StepButtons(Page &page, const Guide &guide, const Watch &watch);
};

} // namespace clockslide::ui
