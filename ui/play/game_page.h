#pragma once

#include "ui/play/result_panel.h"
#include "ui/widgets/page.h"

namespace clockslide::ui {

class Flourish;
class RecordLabel;

/// The page of either puzzle's game. Beside the board stands one panel at a time: that for play, that of a solution or
/// a replay, or the outcome.
class GamePage : public Page {
    Q_OBJECT

public:
    void perform(Command command) override;
    bool canPerform(Command command) const override;

signals:
    /// A text for a friend, of the puzzles of this day.
    void resultWanted(int day);

protected:
    /// What is particular to one puzzle.
    struct Parts {
        QWidget *board;
        QWidget *help; ///< The rules or a hint, in the middle of the panel for play.
        QWidget *solution;
        QWidget *target = nullptr;
        QPushButton *tool = nullptr; ///< It stands beside Undo.
        QWidget *other = nullptr;    ///< A panel that takes the place of the rest while wantsOtherPanel().
    };

    GamePage(Session &session, Navigator &navigator);

    /// The constructor of each puzzle's page ends with this.
    void assemble(const Parts &parts);
    void refresh();

    /// "58 moves", or "3 of 12 cleared".
    virtual QString progressText() const = 0;
    virtual QString title() const;
    virtual std::optional<Outcome> outcome() = 0;
    virtual bool wantsOtherPanel() const { return false; }

    /// That of a game that the player has won, or of a leg that playback has. Nothing otherwise.
    std::optional<Outcome> winOutcome();

    /// Adds how the game stands among the last ten, or why it does not count.
    void addStanding(Outcome &outcome) const;

    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *makePlayPanel(const Parts &parts);
    void refreshFigures();
    void replay();

    Session &m_session;
    Parts m_parts{};
    QWidget *m_play = nullptr;
    ResultPanel *m_result;
    Flourish *m_flourish = nullptr;
    QLabel *m_title;
    QLabel *m_time;
    QLabel *m_progress;
    RecordLabel *m_best;
    QPushButton *m_pause = nullptr;
    QBoxLayout *m_helpButtons = nullptr;
    bool m_isOutcomeDismissed = false;
};

} // namespace clockslide::ui
