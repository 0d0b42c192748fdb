#include "ui/guide/watch_bar.h"

#include "ui/guide/placement.h"

#include <QHideEvent>

namespace clockslide::ui {

WatchBar::WatchBar(Watch &watch)
    : m_watch(watch), m_overlay(watch), m_alert(new Alert), m_status(makeParagraph()),
      m_take(makeButton(
          tr("Solve that one"), Qt::Key_Return, [&watch] { watch.takeOther(); }, "primary")),
      m_toggle(makeButton({}, [this] { toggle(); }))
{
    m_alert->setLayout(column({m_status}));
    setLayout(column({m_alert, row({m_take, {m_toggle, 1}}, 6)}, 4));
    connect(&watch, &Watch::changed, this, &WatchBar::refresh);
    refresh();
}

void WatchBar::toggle()
{
    if (m_watch.isOn())
        m_watch.stop();
    else if (m_watch.allowsOverlay())
        m_watch.start();
    else
        emit m_watch.notice(tr("This desktop lets no program draw over another. Follow the marks in this window."));
}

/// The marks must not stay on once the button that stops them has gone. A minimised window has it still.
void WatchBar::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous())
        m_watch.stop();
}

QString WatchBar::status() const
{
    switch (m_watch.state()) {
    case Watch::State::Searching:
        return m_watch.hasSearchedInVain() ? tr("Bring the puzzle into view, and keep this window off it.")
                                           : tr("Looking for the puzzle on your screen…");
    case Watch::State::Following:
        return tr("Watching inside the dashed frame.");
    case Watch::State::Asking:
        return tr("Paused: another puzzle is on the screen. Solve that one, or bring yours back.");
    case Watch::State::Waiting:
        return tr("Waiting for the next puzzle in the same place.");
    case Watch::State::Off:
        break;
    }
    return {};
}

void WatchBar::refresh()
{
    const QString now = status();
    if (now.isEmpty())
        m_alert->hide();
    else if (now != m_status->text())
        m_alert->announce(now);
    m_status->setText(now);
    setRole(m_status, m_watch.state() == Watch::State::Asking ? "bad" : "");
    m_take->setVisible(m_watch.state() == Watch::State::Asking);
    m_toggle->setText(m_watch.isOn() ? tr("Stop watching") : tr("Show the moves on my game"));
    m_toggle->setToolTip(m_watch.isOn() ? withKey(m_toggle->text(), Qt::Key_Escape)
                                        : tr("Draw the marks on the game itself, and follow your moves there"));
    if (std::exchange(m_area, m_watch.area()) != m_watch.area())
        keepBeside(*window(), m_area);
}

} // namespace clockslide::ui
