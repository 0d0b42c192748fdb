#include "ui/game/autosave.h"

#include <cassert>

namespace clockslide::ui {

Autosave::Autosave(const QString &stem, const std::function<void(const io::AnyGame &)> &check)
    : m_files(stem, check), m_hasGathered(m_files.hasGathered())
{
}

std::optional<io::AnyGame> Autosave::found() const
{
    return m_files.found() ? std::optional(m_files.found()->game) : std::nullopt;
}

QString Autosave::news() const
{
    if (m_files.complaint().isEmpty() && m_hasGathered)
        return tr("Another window's game is under “Go back to a recent game” in the Game menu.");
    return m_files.complaint();
}

void Autosave::watch(Activity &activity)
{
    assert(!m_activity);
    m_activity = &activity;
    if (m_files.found())
        activity.restore(*m_files.found());
    if (!m_files.found() || m_hasGathered)
        m_delay.start();
    connect(&activity, &Activity::edited, this, [this] {
        m_wasEdited = true;
        if (!m_delay.isActive())
            m_delay.start();
    });
}

void Autosave::flush()
{
    assert(m_activity);
    m_delay.stop();
    m_writer.dropQueued();
    m_writer.wait();
    write(m_activity->autosaved(), m_wasEdited);
}

void Autosave::write(const io::Autosaved &state, bool makesSure)
{
    try {
        m_files.write(state, makesSure);
        m_hasFailed = false;
    } catch (const std::exception &fault) {
        if (!std::exchange(m_hasFailed, true))
            m_writer.post(
                [this, why = faultMessage(fault)] { emit failed(tr("The game is not being saved. %1").arg(why)); });
    }
}

} // namespace clockslide::ui
