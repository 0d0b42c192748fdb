#pragma once

#include "ui/game/activity.h"
#include "ui/widgets/controls.h"

class QSlider;

namespace clockslide::ui {

/// Steps through and plays an activity's moves in view. It is disabled while there are none, and asks for none.
class PlaybackBar : public QFrame {
    Q_OBJECT

public:
    explicit PlaybackBar(Activity &activity);

private:
    void refresh();

    Activity &m_activity;
    QList<QPushButton *> m_steppers;
    QPushButton *m_play;
    QSlider *m_scrubber;
    QLabel *m_count;
};

} // namespace clockslide::ui
