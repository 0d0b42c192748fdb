#include "ui/guide/state/watch.h"

#include <QPainter>

namespace clockslide::ui {
namespace {

// Shorter times follow a move sooner, and cost more. A grab's own cost sets a floor too.
constexpr int busyMs = 12;
constexpr int idleMs = 100;
constexpr int staysBusyMs = 1500;
constexpr int searchMs = 700;

/// A new shuffle may be animated, and is not read until it has been still for this long.
constexpr int stillMs = 350;

} // namespace

Watch::Watch(Desktop desktop) : m_desktop(std::move(desktop))
{
    m_beat.setTimerType(Qt::PreciseTimer);
    connect(&m_beat, &QTimer::timeout, this, &Watch::tick);
    connect(&m_reader, &Runner::failed, this, [this](const QString &message) {
        stop();
        emit failed(message);
    });
}

void Watch::start()
{
    enter(State::Off);
    enter(State::Searching);
    m_sinceChange.start();
    m_beat.start(busyMs);
    tick();
}

void Watch::enter(State state)
{
    if (std::exchange(m_state, state) == state)
        return;
    m_isReadWhileStill = false;
    m_sinceRead.start();
    m_lastScreens.clear();
    m_hasSearchedInVain = false;
    if (state == State::Off) {
        m_reader.discard();
        m_beat.stop();
        m_sinceSearch.invalidate();
        m_area = {};
        m_last = {};
    }
    emit changed();
}

void Watch::setArea(const QRect &area)
{
    if (std::exchange(m_area, area) != area)
        emit changed();
}

void Watch::noteSearchInVain()
{
    m_hasSearchedInVain = true;
    emit changed();
}

void Watch::Shot::paintOut(const QRegion &region)
{
    if (image.isNull() || !region.intersects(area))
        return;
    QPainter painter(&image);
    painter.setWindow(area);
    for (const QRect &part : region)
        painter.fillRect(part, Qt::gray);
}

Watch::Shot Watch::shoot(const QRect &area) const
{
    Shot shot{m_desktop.grab(area), area};
    for (const QRect &own : Desktop::ownWindows())
        shot.paintOut(own);
    return shot;
}

bool Watch::searchIfDue()
{
    if (m_state != State::Searching || (m_sinceSearch.isValid() && !m_sinceSearch.hasExpired(searchMs)))
        return false;
    m_sinceSearch.start();
    std::vector<Shot> screens;
    for (const QRect &geometry : m_desktop.screens()) {
        if (Shot shot = shoot(geometry); !shot.image.isNull())
            screens.push_back(std::move(shot));
    }
    if (!screens.empty() && std::exchange(m_lastScreens, screens) == screens)
        return false;
    search(screens);
    return true;
}

/// Marks that move are no change in the game. Else each look could move them again, and set off the next.
bool Watch::takeShot(const Shot &shot)
{
    const Marks drawn = marks();
    QRegion now = drawn.pointer.boundingRect().toAlignedRect().adjusted(-2, -2, 2, 2);
    for (const Marks::Badge &badge : drawn.badges)
        now += badge.box.toAlignedRect().adjusted(-2, -2, 2, 2);
    if (now != m_marked)
        m_markedBefore = std::exchange(m_marked, now); // The screen may still show those.
    const auto unmarked = [&](Shot copy) {
        copy.paintOut(m_marked + m_markedBefore);
        return copy;
    };
    const Shot last = std::exchange(m_last, shot);
    return last != shot && (last.area != shot.area || unmarked(last) != unmarked(shot));
}

void Watch::tick()
{
    if (m_reader.isBusy() || searchIfDue() || m_area.isNull())
        return;
    QElapsedTimer cost;
    cost.start();
    const Shot shot = shoot(m_area);
    if (shot.image.isNull())
        return enter(State::Searching);
    const bool hasChanged = takeShot(shot);
    if (hasChanged) {
        m_sinceChange.start();
        m_isReadWhileStill = false;
    }
    // While nothing changes, the grabs take at most a fortieth of the time.
    const auto leanMs = static_cast<int>(std::clamp<qint64>(40 * cost.nsecsElapsed() / 1'000'000, idleMs, 5 * idleMs));
    m_beat.setInterval(m_sinceChange.hasExpired(staysBusyMs) ? leanMs : busyMs);

    const bool isStill = m_sinceChange.hasExpired(stillMs);
    if (m_state != State::Following && !m_isReadWhileStill && (isStill || m_sinceRead.hasExpired(searchMs))) {
        m_isReadWhileStill = isStill;
        m_sinceRead.start();
        readAfresh(shot, isStill);
    } else if (hasChanged && m_state != State::Waiting) {
        look(shot);
    }
}

} // namespace clockslide::ui
