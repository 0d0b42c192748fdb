#pragma once

#include "ui/session/sliding/sliding_session.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace clockslide::ui {

/// What New shuffles, and the records for that kind of game. A choice takes effect at once.
class SetupPanel : public QWidget {
    Q_OBJECT

public:
    explicit SetupPanel(SlidingSession &session);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void shuffleAtChosenSize();
    void refresh();

    SlidingSession &m_session;
    QComboBox *m_width;
    QComboBox *m_height;
    QComboBox *m_target;
    QLabel *m_records;
};

/// "Best 1:02.10, fewest moves 212. Average of 5: …".
QString recordText(const io::Record &record);

} // namespace clockslide::ui
