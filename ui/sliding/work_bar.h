#pragma once

#include "ui/sliding/state/sliding_session.h"

#include <QWidget>

namespace clockslide::ui {

/// The progress of a proof or of a build of tables, with a way to stop it. It hides while there is neither.
class WorkBar : public QWidget {
    Q_OBJECT

public:
    WorkBar(SlidingSession &session, TableService &tables);
};

} // namespace clockslide::ui
