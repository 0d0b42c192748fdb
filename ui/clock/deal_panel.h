#pragma once

#include "ui/clock/state/clock_session.h"
#include "ui/navigation/navigator.h"

#include <QWidget>

namespace clockslide::ui {

/// What New deals, and the records for that kind of game. A choice takes effect at once.
class DealPanel : public QWidget {
    Q_OBJECT

public:
    DealPanel(ClockSession &session, Navigator &navigator);
};

} // namespace clockslide::ui
