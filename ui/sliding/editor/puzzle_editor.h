#pragma once

#include "core/sliding/puzzle.h"
#include "ui/sliding/editor/grid_editor.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;

namespace clockslide::ui {

/// The start and the target side by side, with a live verdict.
class PuzzleEditor : public QFrame {
    Q_OBJECT

public:
    PuzzleEditor();

    /// Keeps what was typed last time if the puzzle is the same as then.
    void edit(const sliding::Puzzle &puzzle);

    /// Nothing while a tile is doubled or missing.
    std::optional<sliding::Puzzle> puzzle() const;

    /// A pair fills both sides; one board, the side in hand. Throws Error.
    void paste(const QString &text);

    QWidget *startGrid() const { return m_grids[0]; }

    bool canUndo() const { return m_cursor > 0; }
    bool canRedo() const { return m_cursor + 1 < m_history.size(); }
    void undo();
    void redo();

signals:
    void changed();
    void playWanted();
    void solveWanted();
    void cancelled();

private:
    using Drafts = std::array<Draft, 2>;

    QLayout *makeSide(int side, const QString &name);
    Drafts drafts() const { return {m_grids[0]->draft(), m_grids[1]->draft()}; }
    void change(const Drafts &next);
    void display(const Drafts &shown);
    void record();
    void resizeBoards();
    void usePreset(int side, int preset);
    void mend();
    void refresh();

    std::array<GridEditor *, 2> m_grids{};
    std::array<QLabel *, 2> m_faults{};
    QComboBox *m_width;
    QComboBox *m_height;
    QLabel *m_verdict;
    QLabel *m_reason;
    QPushButton *m_mend;
    QPushButton *m_play;
    QPushButton *m_solve;
    std::optional<sliding::Puzzle> m_original;
    std::vector<Drafts> m_history;
    std::size_t m_cursor = 0;
};

} // namespace clockslide::ui
