#pragma once

#include "ui/sliding/editor/grid_editor.h"
#include "ui/sliding/state/puzzle_draft.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;

namespace clockslide::ui {

/// The start and the target side by side, with a live verdict.
class PuzzleEditor : public QFrame {
    Q_OBJECT

public:
    explicit PuzzleEditor(PuzzleDraft &draft);

    QWidget *startGrid() const { return m_grids[0]; }

    /// See GridEditor::setArt().
    void setArt(const TileArt &art);

signals:
    void playWanted();
    void solveWanted();
    void cancelled();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeSide(int side, const QString &name);
    void resizeBoards();
    void usePreset(int side, int preset);
    void mend();
    void adoptNumbering();
    void showFaults(int side);
    void refresh();

    PuzzleDraft &m_draft;
    std::array<GridEditor *, 2> m_grids{};
    std::array<QLabel *, 2> m_faults{};
    QComboBox *m_width;
    QComboBox *m_height;
    QLabel *m_verdict;
    QLabel *m_reason;
    QPushButton *m_mend;
    QPushButton *m_adopt;
    QPushButton *m_play;
    QPushButton *m_solve;
};

} // namespace clockslide::ui
