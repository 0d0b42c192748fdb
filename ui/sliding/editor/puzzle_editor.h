#pragma once

#include "ui/sliding/editor/grid_editor.h"
#include "ui/sliding/state/sliding_session.h"
#include "ui/widgets/page.h"
#include "ui/widgets/size_choice.h"

namespace clockslide::ui {

/// The start and the target side by side, with a live verdict. The session's draft must be open while it is in view.
class PuzzleEditor : public Page {
    Q_OBJECT

public:
    PuzzleEditor(SlidingSession &session, Navigator &navigator);

    void perform(Command command) override;
    bool canPerform(Command command) const override;
    bool leadsToAnotherGame(Command /*command*/) const override { return false; }
    QString positionText() const override { return io::puzzleGrids(m_draft.puzzle().value_or(m_session.puzzle())); }

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeSide(int side, const QString &name);
    void resizeBoards(sliding::Size size);
    void usePreset(int side, int preset);
    void mend();
    void adoptNumbering();
    void showFaults(int side);
    void refresh();

    SlidingSession &m_session;
    PuzzleDraft &m_draft;
    std::array<GridEditor *, 2> m_grids{};
    std::array<QLabel *, 2> m_faults{};
    SizeChoice *m_size;
    QLabel *m_verdict;
    QLabel *m_reason;
    QPushButton *m_mend;
    QPushButton *m_adopt;
    QPushButton *m_play;
    QPushButton *m_solve;
};

} // namespace clockslide::ui
