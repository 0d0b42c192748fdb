#pragma once

#include "ui/play/game_page.h"
#include "ui/sliding/state/sliding_session.h"

namespace clockslide::ui {

/// Playing a board, watching its solution, and checking an answer to it.
class SlidingPage : public GamePage {
    Q_OBJECT

public:
    SlidingPage(SlidingSession &session, TableService &tables, Navigator &navigator);

    void perform(Command command) override;
    bool canPerform(Command command) const override;

protected:
    QString progressText() const override;
    std::optional<Outcome> outcome() override;
    bool wantsOtherPanel() const override { return m_isChecking && !m_session.isWonByPlayer(); }

private:
    void setChecking(bool isChecking);
    void stop();
    QString solverText() const;

    SlidingSession &m_session;
    TableService &m_tables;
    QWidget *m_check = nullptr;
    bool m_isChecking = false;
};

} // namespace clockslide::ui
