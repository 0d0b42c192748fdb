#pragma once

#include "ui/clock/state/typed_clock.h"
#include "ui/inbox/state/other_game.h"
#include "ui/inbox/state/scan.h"
#include "ui/navigation/command.h"
#include "ui/navigation/navigator.h"
#include "ui/sliding/state/sliding_session.h"

namespace clockslide::ui {

/// Takes whatever is opened, pasted, dropped or taken from the screen to "Solve my puzzle", with its doubts. A text
/// goes to the editor or the typed clock. A picture is shown as a *reading*, which is gone once the navigator leaves
/// its screen. Neither replaces a game until the user goes on. A saved game is simply opened, and a picture of a
/// clock goes on to its route as soon as it is sure.
class Inbox : public QObject {
    Q_OBJECT

public:
    /// What the puzzle of a picture is wanted for.
    enum class Use { Play, Solve, Check, Guide, Edit, AsTarget };

    Inbox(Navigator &navigator, Activity &clock, TypedClock &route, SlidingSession &sliding, io::Album album);

    /// Reads in the background, and only the last thing that it was given. If that is refused, nothing changes.
    /// `source` is the part of the desktop that a picture shows, if that is known.
    void take(const Input &input, const QRect &source = {});
    bool isBusy() const { return m_reader.isBusy(); }

    Scan &scan() { return m_scan; }
    OtherGame &otherGame() { return m_otherGame; }

    /// What the user should check in the picture, in sentences.
    QStringList doubts() const;

    /// Whether the picture may show the target of the board that is being edited or followed, and not a new start.
    bool mayBeTarget() const;

    /// The picture's puzzle, which must be complete. If it shows no target, it takes one that the user has made, or
    /// has used for that game before.
    Arrival arrival() const;

    /// Goes on with the picture's puzzle. Does nothing unless all of it is known. Use::Guide may come before the
    /// reading, and then holds if that is sure.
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

    /// A picture shows the target of the game that is being followed.
    void targetSeen(const clockslide::sliding::Board &target);

    void notice(const QString &text);
    void failure(const QString &text);

private:
    void receive(const Arrival &arrival);
    void receive(const QImage &image);
    void goOnIfSure();
    void useAsTarget();
    void edit(const Arrival &arrival);
    void play(const io::AnyGame &game);
    void guide(const Arrival &arrival);
    bool isOfFollowedGame(const io::SlidingGame &seen, bool hasTarget) const;

    Navigator &m_navigator;
    Activity &m_clock;
    TypedClock &m_route;
    SlidingSession &m_sliding;
    Scan m_scan;
    OtherGame m_otherGame;
    QRect m_source;
    bool m_isAcceptedEarly = false; ///< Enter came before the reading.
    Runner m_reader;
};

} // namespace clockslide::ui
