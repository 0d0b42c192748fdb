#pragma once

#include "core/io/storage/drills.h"
#include "ui/sliding/review/two_ways.h"
#include "ui/sliding/state/reviewer.h"

#include <set>

namespace clockslide::ui {

class StageBars;

/// A game against the method: its stages, and for each costly one the habit, its cure and another try.
class MethodReview : public QWidget {
    Q_OBJECT

public:
    MethodReview(SlidingSession &session, const Reviewer &reviewer);

signals:
    void drillWanted(const clockslide::io::Drill &drill);

private:
    const sliding::Finding &finding() const { return m_reviewer.scorecard()->at(m_chosen).finding.value(); }
    void takeScorecard();
    void choose(int stage);
    void reveal();
    void refresh();

    const Reviewer &m_reviewer;
    bool m_hasScorecard = false;
    QStringList m_names;      ///< By stage.
    std::vector<int> m_worst; ///< The stages that have buttons.
    int m_chosen = -1;
    std::set<int> m_revealed; ///< The stages that the player has tried, or asked to see.
    StageBars *m_bars;
    Switch *m_choices;
    QLabel *m_habit;
    QLabel *m_cure;
    TwoWays *m_ways;
};

} // namespace clockslide::ui
