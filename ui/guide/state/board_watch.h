#pragma once

#include "core/picture/board_tracker.h"
#include "ui/desktop/desktop.h"
#include "ui/guide/state/board_guide.h"

#include <QElapsedTimer>

namespace clockslide::ui {

/// Finds the guide's board on the screen, and keeps the guide in step with it. It only ever looks.
class BoardWatch : public QObject {
    Q_OBJECT

public:
    enum class State { Off, Searching, Watching };

    /// `ownArea` gives the part of the screen that shows our own copy of the board.
    BoardWatch(BoardGuide &guide, Desktop desktop, std::function<QRect()> ownArea);

    State state() const { return m_state; }

    /// Whether the last search found nothing.
    bool hasSearchedInVain() const { return m_hasSearchedInVain; }

    void start();

    /// Takes the position from the screen once, and is then off again.
    void glance();
    void stop();

    // While it is watching, in the desktop's coordinates.
    QRectF boardRect() const { return m_found->board; }
    QRectF cellRect(int cell) const;
    QRectF badgeRect(int cell) const;

signals:
    void changed();

    /// A glance found no board.
    void missed();

private:
    struct Found {
        QRect area; ///< The board and a margin, on the desktop.
        QRectF board;
        sliding::Board position;
        std::shared_ptr<const picture::BoardTracker> watcher;
    };

    static std::optional<Found> findOn(const QImage &screen, const QRect &geometry, const sliding::Board &expected,
                                       const std::shared_ptr<const Artwork> &artwork);
    void enter(State state);
    void tick();
    void search();
    void takeSearch(const std::optional<Found> &found);
    void look();
    void takeLook(const std::optional<sliding::Board> &board);

    BoardGuide &m_guide;
    Desktop m_desktop;
    std::function<QRect()> m_ownArea;
    State m_state = State::Off;
    bool m_isGlance = false;
    bool m_hasSearchedInVain = false;
    std::optional<Found> m_found;
    QImage m_lastGrab;
    std::vector<int> m_lastMarked;
    QElapsedTimer m_unseen; ///< Valid while the board cannot be made out.
    QTimer m_beat;
    Runner m_reader;
};

} // namespace clockslide::ui
