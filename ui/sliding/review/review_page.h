#pragma once

#include "core/io/storage/drills.h"
#include "ui/sliding/state/reviewer.h"
#include "ui/widgets/page.h"

namespace clockslide::ui {

/// Where a game lost its moves: by the method and, as a second opinion, by the solver.
class ReviewPage : public Page {
    Q_OBJECT

public:
    ReviewPage(SlidingSession &session, Navigator &navigator);

    /// Any command closes it, and all but Stop then go to the game.
    void perform(Command command) override;

signals:
    void drillWanted(const clockslide::io::Drill &drill);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void refresh();
    QString summary() const;

    Reviewer m_reviewer;
    QLabel *m_summary;
    QComboBox *m_leg;
};

} // namespace clockslide::ui
