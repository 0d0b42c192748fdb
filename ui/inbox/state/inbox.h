#pragma once

#include "ui/clock/state/typed_clock.h"
#include "ui/inbox/state/scan.h"
#include "ui/navigation/command.h"
#include "ui/navigation/navigator.h"
#include "ui/sliding/state/sliding_session.h"

namespace clockslide::ui {

/// Takes whatever is opened, pasted, dropped or taken from the screen to "Solve my puzzle", with its doubts. A text
/// goes to the editor or the typed clock. A picture is shown as a *reading*, which is gone once the navigator leaves
/// its screen. Neither replaces a game until the user goes on. A saved game is simply opened.
class Inbox : public QObject {
    Q_OBJECT

public:
    /// What the puzzle of a picture is wanted for.
    enum class Use { Play, Solve, Check, Guide, Edit, EditAsTarget };

    Inbox(Navigator &navigator, Activity &clock, TypedClock &route, SlidingSession &sliding, io::Album album);

    /// Reads in the background, and only the last thing that it was given. If that is refused, nothing changes.
    void take(const Input &input);
    bool isBusy() const { return m_reader.isBusy(); }

    Scan &scan() { return m_scan; }

    /// Whether the user was at the editor's target, and so may want the picture for that.
    bool wantsTarget() const { return m_sliding.draft().hasTargetInHand(); }

    /// The picture's puzzle, which must be complete. If it shows no target, it takes one that the user has made.
    Arrival arrival() const;

    /// Goes on with the picture's puzzle. Does nothing unless all of it is known.
    void accept(Use use);

signals:
    /// A puzzle has gone to its screen.
    void delivered();

    /// For the page that the puzzle has gone to.
    void commandWanted(clockslide::ui::Command command);

    /// While a photo is being chosen, a picture that comes in is for that, and is not read.
    void photoReceived(const QImage &image);

    /// A new picture shows where the game that is being followed has got to.
    void positionSeen(const clockslide::sliding::Board &board);

    void notice(const QString &text);
    void failure(const QString &text);

private:
    void receive(const Arrival &arrival);
    void receive(const QImage &image);
    void edit(const Arrival &arrival);
    void play(const io::AnyGame &game);
    void guide(const Arrival &arrival);
    bool isOfFollowedGame(const io::SlidingGame &seen, bool hasTarget) const;

    Navigator &m_navigator;
    Activity &m_clock;
    TypedClock &m_route;
    SlidingSession &m_sliding;
    Scan m_scan;
    Runner m_reader;
};

} // namespace clockslide::ui
