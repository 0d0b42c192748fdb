#pragma once

#include "ui/guide/state/board_guide.h"
#include "ui/guide/state/board_sight.h"
#include "ui/guide/state/watch.h"
#include "ui/support/delay.h"

namespace clockslide::ui {

/// Watches a board. It begins with the frame that the user confirmed, if that is on the screen.
class BoardWatch : public Watch {
    Q_OBJECT

public:
    BoardWatch(BoardGuide &guide, const OtherGame &otherGame, Desktop desktop);

    Marks marks() const override;
    void start() override;
    void takeOther() override;

    /// Takes the position from the screen once, and is then off again.
    void glance();

signals:
    /// A glance found no board.
    void missed();

protected:
    void look(const Shot &shot) override;
    void readAfresh(const Shot &shot, bool isStill) override;
    void search(const std::vector<Shot> &screens) override;

private:
    struct Found {
        BoardSight sight;
        QRect area; ///< The excerpt's, on the desktop.
    };

    KnownBoard known() const;
    void takeLook(const Shot &shot, const std::optional<sliding::Board> &board);
    void judge(const Found &found);
    void follow(const Found &found);
    void followGame();

    BoardGuide &m_guide;
    const OtherGame &m_otherGame;
    bool m_isGlance = false;

    std::optional<Found> m_found;
    std::optional<Found> m_other; ///< The last that was read afresh, and was not the known one.
    std::vector<int> m_lastMarked;

    /// It is longer than any game takes to slide a tile.
    Delay m_patience{900, [this] {
                         if (state() == State::Following)
                             enter(m_guide.isDone() ? State::Waiting : State::Searching);
                     }};
};

} // namespace clockslide::ui
