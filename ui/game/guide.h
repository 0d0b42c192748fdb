#pragma once

#include "ui/game/activity.h"
#include "ui/support/delay.h"

namespace clockslide::ui {

/// Leads the user through either puzzle's solution in another game, a step at a time, by hand or at a steady pace.
/// A step is what one click does there.
class Guide : public QObject {
    Q_OBJECT

public:
    /// The fifth click may be on the first one's cell again, and their marks would collide.
    static constexpr std::size_t mostMarks = 4;

    /// The cells to click next; none while there is no solution to trust.
    std::vector<int> marks() const;

    /// In steps.
    Activity::Progress progress() const;

    /// One step forward, or with -1 back.
    virtual void step(int way);

    /// Steps by itself, after a lead-in.
    void togglePace();

    /// Does nothing during the guide's own step, so an activity may call it for every change of position.
    void pause();
    bool isPacing() const { return m_isPacing; }

    /// The seconds left of the lead-in, or 0.
    int countdown() const { return m_countdown; }

signals:
    void changed();

protected:
    struct Step {
        int cell = 0;
        int moves = 1;
    };

    Guide(Activity &activity, int leadInSeconds) : m_activity(activity), m_leadInSeconds(leadInSeconds) {}

    /// Those that are ahead or, with -1, those that are made, in the order of the solution.
    virtual std::vector<Step> steps(int way) const = 0;

    /// How long the user gets for this step.
    virtual int paceMs(Step step) const = 0;

private:
    void advance(int way);
    void beat();

    Activity &m_activity;
    int m_leadInSeconds;
    int m_countdown = 0;
    bool m_isPacing = false;
    bool m_isInBeat = false;
    Delay m_beat{0, [this] { beat(); }};
};

} // namespace clockslide::ui
