#pragma once

#include "ui/clock/state/typed_clock.h"
#include "ui/inbox/state/scan.h"
#include "ui/navigation/navigator.h"
#include "ui/sliding/state/sliding_session.h"

namespace clockslide::ui {

/// The one way in for Open, paste, drop and the screen: anything in, and a puzzle with its doubts out.
///
/// A picture, a pair of boards, or a text with a doubt or a note, is shown as a *reading* first. That replaces no game
/// until it is accepted, and is gone once the navigator leaves its screen. Any other puzzle goes straight home.
class Inbox : public QObject {
    Q_OBJECT

public:
    /// What a puzzle is wanted for.
    enum class Use {
        Unsaid, ///< A clock goes to the Clock tab's last page, and the window keeps its size.
        Play,
        Follow, ///< It is another game's, and its solution is wanted at once in the small window.
    };

    Inbox(Navigator &navigator, Activity &clock, TypedClock &route, SlidingSession &sliding, io::Album album);

    /// Reads in the background, and only the last thing that it was given. If that is refused, nothing changes.
    void take(const Input &input);
    bool isBusy() const { return m_reader.isBusy(); }

    /// The text is one of our own, so nothing is asked.
    void takeExample(const QString &text);

    /// The reading, if it is of a text.
    const std::optional<Arrival> &textReading() const { return m_textReading; }

    /// The reading, if it is of a picture.
    Scan &scan() { return m_scan; }

    // These are of either reading.
    QStringList doubts() const { return m_textReading ? m_textReading->doubts : m_scan.doubts(); }
    void swapStartAndTarget();

    /// Does nothing unless the whole puzzle is known.
    void accept(Use use = Use::Unsaid);

signals:
    /// A puzzle has gone to its home.
    void delivered();

    /// While a photo is being chosen, a picture that comes in is for that, and is not read.
    void photoReceived(const QImage &image);

    /// A new picture shows where the game that is being followed has got to.
    void positionSeen(const clockslide::sliding::Board &board);
    void notice(const QString &text);
    void failure(const QString &text);

private:
    bool isEditing() const { return m_navigator.tabPage() == Screen::Editor; }
    io::Wanted wanted() const;
    void receive(const Arrival &arrival);
    void receive(const QImage &image);
    bool isOfFollowedGame(const io::SlidingGame &seen, bool hasTarget) const;
    void deliver(const Arrival &arrival, Use use);

    Navigator &m_navigator;
    Activity &m_clock;
    TypedClock &m_route;
    SlidingSession &m_sliding;
    std::optional<Arrival> m_textReading;
    Scan m_scan;
    Runner m_reader;
};

} // namespace clockslide::ui
