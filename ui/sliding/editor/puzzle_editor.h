#pragma once

#include "ui/sliding/editor/grid_editor.h"
#include "ui/sliding/state/sliding_session.h"
#include "ui/widgets/page.h"
#include "ui/widgets/size_choice.h"

namespace clockslide::ui {

class NumberTray;

/// "Solve my puzzle" for a board: the start and the target side by side, and the ways on from there. The session's
/// draft must be open while it is in view.
class PuzzleEditor : public Page {
    Q_OBJECT

public:
    PuzzleEditor(SlidingSession &session, Navigator &navigator);

    void perform(Command command) override;
    bool canPerform(Command command) const override;
    bool checkWhole() override;
    void commit() override { m_session.playDraft(m_keepsPhoto->isChecked()); }
    bool leadsToAnotherGame(Command /*command*/) const override { return false; }
    QString positionText() const override { return io::puzzleGrids(m_draft.puzzle().value_or(m_session.puzzle())); }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *makeWaysIn();
    QLayout *makeWaysOn();
    QLayout *makeSide(int side, const QString &name);
    void resizeBoards(sliding::Size size);
    void usePreset(int side, int preset);
    bool isSettled() const;
    void followTimer();
    void showFaults(int side);
    void refresh();

    SlidingSession &m_session;
    PuzzleDraft &m_draft;
    std::array<GridEditor *, 2> m_grids{};
    std::array<QLabel *, 2> m_faults{};
    std::array<NumberTray *, 2> m_trays{};
    SizeChoice *m_size;
    QCheckBox *m_keepsPhoto = new QCheckBox(tr("Keep the photo"));
    QPushButton *m_play = nullptr;
    QPushButton *m_guide = nullptr;
};

} // namespace clockslide::ui
