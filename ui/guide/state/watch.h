#pragma once

#include "ui/desktop/desktop.h"
#include "ui/guide/state/marks.h"
#include "ui/support/runner.h"

#include <QElapsedTimer>
#include <QRegion>
#include <QTimer>

namespace clockslide::ui {

/// Keeps a guide in step with a puzzle on the screen, and goes on to the next that appears in the same place. It only
/// ever looks, never at Clockslide's own windows, and does next to nothing while the screen keeps still.
class Watch : public QObject {
    Q_OBJECT

public:
    enum class State {
        Off,
        Searching,
        Following,
        Asking,  ///< Another puzzle is in view before this one is done.
        Waiting, ///< For the next puzzle.
    };

    State state() const { return m_state; }
    bool isOn() const { return m_state != State::Off; }
    bool allowsOverlay() const { return m_desktop.allowsOverlay; }

    /// Whether the last search found nothing.
    bool hasSearchedInVain() const { return m_hasSearchedInVain; }

    /// The place that is watched; null until one is found.
    QRect area() const { return m_area; }

    virtual Marks marks() const = 0;

    virtual void start();
    void stop() { enter(State::Off); }

    /// The answer while it is asking: the other puzzle is the one to solve.
    virtual void takeOther() = 0;

signals:
    void changed();
    void notice(const QString &text);
    void failed(const QString &message);

protected:
    /// A part of the screen, with Clockslide's windows painted out.
    struct Shot {
        QImage image;
        QRect area;

        bool operator==(const Shot &) const = default;
        void paintOut(const QRegion &region);
        double scale() const { return 1.0 * image.width() / area.width(); }
        QPointF toDesktop(QPointF pixel) const { return area.topLeft() + pixel / scale(); }
    };

    explicit Watch(Desktop desktop);

    // Each of these three starts one job. What that posts is dropped if the watch has ended meanwhile.

    /// The place has changed: where is the known puzzle now?
    virtual void look(const Shot &shot) = 0;

    /// The known puzzle is not being followed: is there another in its place? An animated game is never still.
    virtual void readAfresh(const Shot &shot, bool isStill) = 0;

    /// The known puzzle may be anywhere.
    virtual void search(const std::vector<Shot> &screens) = 0;

    void enter(State state);
    void setArea(const QRect &area);
    void noteSearchInVain();

    /// Makes the next tick look even if nothing has changed.
    void lookAgain() { m_last = {}; }
    Runner &reader() { return m_reader; }

private:
    Shot shoot(const QRect &area) const;
    bool takeShot(const Shot &shot);
    bool searchIfDue();
    void tick();

    Desktop m_desktop;
    State m_state = State::Off;
    bool m_hasSearchedInVain = false;
    QRect m_area;
    Shot m_last;
    QRegion m_marked;
    QRegion m_markedBefore;
    std::vector<Shot> m_lastScreens;
    bool m_isReadWhileStill = false;
    QElapsedTimer m_sinceChange;
    QElapsedTimer m_sinceRead;
    QElapsedTimer m_sinceSearch;
    QTimer m_beat;
    Runner m_reader;
};

} // namespace clockslide::ui
