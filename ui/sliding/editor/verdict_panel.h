#pragma once

#include "ui/sliding/state/sliding_session.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

class RemarksPanel;

/// Whether the editor's puzzle can be solved. If it cannot, it says why, and offers what would mend it. While the
/// puzzle is in doubt, it shows that instead.
class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    explicit VerdictPanel(SlidingSession &session);

private:
    void mend();
    void aimAt(sliding::Preset preset);
    void refresh();
    void showNone(const sliding::Puzzle &puzzle);

    SlidingSession &m_session;
    PuzzleDraft &m_draft;
    RemarksPanel *m_remarks;
    QLabel *m_verdict;
    QLabel *m_reason;
    QPushButton *m_adopt;
    QPushButton *m_mend;
    QPushButton *m_toBlankFirst;
    QPushButton *m_toSpiral;
};

} // namespace clockslide::ui
