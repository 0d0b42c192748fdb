#pragma once

#include "core/picture/dial_tracker.h"
#include "ui/clock/state/typed_clock.h"
#include "ui/guide/state/watch.h"
#include "ui/inbox/state/other_game.h"

namespace clockslide::ui {

/// Watches a clock. The game's camera moves, so the dial is found anew in each picture, and there are marks only while
/// the last one showed it surely.
class DialWatch : public Watch {
    Q_OBJECT

public:
    DialWatch(TypedClock &typed, OtherGame &otherGame, Desktop desktop);

    Marks marks() const override;
    void start() override;
    void takeOther() override;

protected:
    void look(const Shot &shot) override;
    void readAfresh(const Shot &shot, bool isStill) override;
    void search(const std::vector<Shot> &screens) override;

private:
    /// A whole clock other than the known one.
    struct Other {
        Shot shot;
        picture::Finding finding;
    };

    void follow(const Shot &shot, picture::DialPlace place);
    void lose();
    bool isDone() const;

    TypedClock &m_typed;
    OtherGame &m_otherGame;
    clocks::Clock m_clock;                     ///< The one that the place is of.
    std::optional<picture::DialPlace> m_place; ///< In the desktop's coordinates.
    QRect m_screen;
    std::optional<Other> m_other;
};

} // namespace clockslide::ui
