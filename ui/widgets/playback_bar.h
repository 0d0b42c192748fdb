#pragma once

#include "ui/session/session.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QSlider;

namespace clockslide::ui {

class PlaybackBar : public QFrame {
    Q_OBJECT

public:
    explicit PlaybackBar(Session &session);

private:
    void refresh();

    Session &m_session;
    QList<QPushButton *> m_steppers;
    QPushButton *m_play;
    QSlider *m_scrubber;
    QLabel *m_count;
};

} // namespace clockslide::ui
