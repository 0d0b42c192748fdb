#pragma once

#include "ui/widgets/page.h"

namespace clockslide::ui {

/// What can be done with a solution or a replay of either puzzle. `own` is the puzzle's own button.
class SolutionButtons : public QWidget {
    Q_OBJECT

public:
    SolutionButtons(Session &session, Page &page, QPushButton *own);
};

} // namespace clockslide::ui
