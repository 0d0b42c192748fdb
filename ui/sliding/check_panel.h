#pragma once

#include "ui/navigation/navigator.h"
#include "ui/sliding/state/sliding_session.h"
#include "ui/widgets/controls.h"

class QLineEdit;

namespace clockslide::ui {

class MoveList;

/// "Check my answer".
class CheckPanel : public QWidget {
    Q_OBJECT

public:
    CheckPanel(SlidingSession &session, Navigator &navigator);

    /// Whether it is this panel that is replacing the game just now, with a replay of the answer.
    bool isReplaying() const { return m_isReplaying; }

signals:
    void closeWanted();

private:
    void check();
    void forget();
    void markStep();

    SlidingSession &m_session;
    QLineEdit *m_field;
    QLabel *m_verdict;
    MoveList *m_moves;
    QWidget *m_list;
    QWidget *m_review;
    bool m_isReplaying = false;

    /// What the verdict in view is about: the moves that were replayed or, if none could be read, the board as it was.
    std::optional<Moves> m_checked;
    std::optional<sliding::Board> m_refusedAt;
};

} // namespace clockslide::ui
