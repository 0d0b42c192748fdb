#pragma once

#include "ui/sliding/state/sliding_session.h"
#include "ui/widgets/page.h"

class QLabel;
class QStackedLayout;

namespace clockslide::ui {

class BoardView;
class PuzzleEditor;

/// The Sliding tab: the game, or the editor in its place.
class SlidingPage : public Page {
    Q_OBJECT

public:
    SlidingPage(SlidingSession &session, TableService &tables);

    void perform(Command command) override;
    bool canPerform(Command command) const override;
    bool leadsToAnotherGame(Command command) const override
    {
        return !isEditing() && Page::leadsToAnotherGame(command);
    }
    QString positionText() const override;
    void openReview();

    /// Like openReview(), but closing it leads back to the game that waits.
    void reviewStoredGame();

signals:
    void solutionWanted();
    void followWanted();
    void photoWanted();

protected:
    std::optional<Banner::Content> outcome() override;

private:
    QLayout *makeFigures();
    QLayout *makePanels();
    QLayout *makeSwitches();
    void refresh();
    bool isEditing() const;
    void followDraft();
    void closeReview();
    void leaveReview();
    void performInEditor(Command command);

    SlidingSession &m_session;
    TableService &m_tables;
    BoardView *m_board;
    PuzzleEditor *m_editor = nullptr; ///< Made on first use.
    QWidget *m_review = nullptr;
    bool m_reviewsStoredGame = false;
    QStackedLayout *m_stack;
    QLabel *m_moves;
    QLabel *m_runs;
    QLabel *m_time;
    QLabel *m_pace;
    QWidget *m_timer = nullptr;
    QLabel *m_outOfPlace;
};

} // namespace clockslide::ui
