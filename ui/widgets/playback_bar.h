#pragma once

#include "ui/game/activity.h"
#include "ui/widgets/controls.h"

#include <QSlider>

namespace clockslide::ui {

/// Steps through and plays an activity's solution or replay. It hides while there is none, and asks for none.
class PlaybackBar : public QFrame {
    Q_OBJECT

public:
    explicit PlaybackBar(Activity &activity);

private:
    void refresh();

    Activity &m_activity;
    std::vector<int> m_stops;
    QPushButton *m_back;
    QPushButton *m_play;
    QPushButton *m_next;
    QSlider *m_scrubber;
    QLabel *m_count;
};

} // namespace clockslide::ui
