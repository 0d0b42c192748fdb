#pragma once

#include "ui/sliding/state/sliding_session.h"
#include "ui/widgets/page.h"

namespace clockslide::ui {

class SplitsPanel;

/// The middle of the panel for play: a hint, the reason for None, the split times, or else how to play.
class HintPanel : public QWidget {
    Q_OBJECT

public:
    HintPanel(SlidingSession &session, TableService &tables, Page &page);

private:
    void refresh();
    void showNextMove();

    SlidingSession &m_session;
    QLabel *m_headline;
    QLabel *m_text;
    QPushButton *m_mend;
    Switch *m_kind;
    QWidget *m_choices = nullptr;
    SplitsPanel *m_splits;
};

} // namespace clockslide::ui
