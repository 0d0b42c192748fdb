#include "ui/game/guide.h"

#include <QScopedValueRollback>

#include <cassert>

namespace clockslide::ui {

std::vector<int> Guide::marks() const
{
    const std::vector<Step> ahead = steps(1);
    std::vector<int> cells(std::min(ahead.size(), mostMarks));
    std::ranges::transform(std::span(ahead).first(cells.size()), cells.begin(), &Step::cell);
    return cells;
}

Activity::Progress Guide::progress() const
{
    const int made = static_cast<int>(steps(-1).size());
    return {made, made + static_cast<int>(steps(1).size())};
}

void Guide::step(int way)
{
    pause();
    advance(way);
}

void Guide::advance(int way)
{
    assert(way == 1 || way == -1);
    if (const std::vector<Step> those = steps(way); !those.empty())
        m_activity.seek(m_activity.progress().value().step + (way > 0 ? those.front().moves : -those.back().moves));
}

void Guide::togglePace()
{
    if (isPacing() || steps(1).empty())
        return pause();
    m_isPacing = true;
    m_countdown = m_leadInSeconds + 1;
    beat();
}

void Guide::pause()
{
    if (m_isInBeat)
        return;
    m_isPacing = false;
    m_beat.stop();
    m_countdown = 0;
    emit changed();
}

void Guide::beat()
{
    if (m_countdown > 0) {
        --m_countdown;
    } else {
        const QScopedValueRollback inBeat(m_isInBeat, true);
        m_isPacing = steps(1).size() > 1; // The views must hear with the last step that it is the last.
        advance(1);
    }
    const std::vector<Step> ahead = steps(1);
    m_isPacing = !ahead.empty();
    if (m_isPacing)
        m_beat.start(m_countdown > 0 ? 1000 : paceMs(ahead.front()));
    emit changed();
}

} // namespace clockslide::ui
