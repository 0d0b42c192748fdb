#include "ui/session/autosave.h"

#include "core/io/files.h"
#include "core/io/text.h"

#include <QDir>

namespace clockslide::ui {

Autosave::Autosave(const QString &stem, bool holdsBoard)
{
    constexpr int delayMs = 250;
    for (int number = 1; !m_found; ++number) {
        m_path = stem + (number == 1 ? QString() : u'-' + QString::number(number)) + u'.' + io::savedGameSuffix;
        if (!QFile::exists(m_path))
            break;
        try {
            io::AnyGame game = io::openGame(m_path, holdsBoard);
            if (std::holds_alternative<io::SlidingGame>(game) != holdsBoard)
                throw Error(Text::tr("The file is damaged, or is of another kind."));
            m_found = std::move(game);
            m_complaint.clear();
        } catch (const Error &error) {
            m_complaint = tr("The last game could not be reopened from %1, which is left untouched. %2")
                              .arg(QDir::toNativeSeparators(m_path), error.message());
        }
    }
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::save);
}

void Autosave::watch(const Activity &activity)
{
    m_activity = &activity;
    if (m_found)
        m_written = io::writeGame(*m_found);
    else
        m_delay.start();
    connect(&activity, &Activity::edited, this, [this] {
        m_hasMoved = true;
        if (!m_delay.isActive())
            m_delay.start();
    });
}

void Autosave::flush()
{
    m_delay.stop();
    m_writer.waitForDone();
    if (m_hasMoved)
        m_written.clear(); // Another window may have written since, and the last to close wins.
    save();
    m_writer.waitForDone();
}

void Autosave::save()
{
    m_writer.start([this, game = m_activity->snapshot()] {
        const QByteArray bytes = io::writeGame(game);
        if (bytes == m_written)
            return;
        try {
            io::writeAtomically(m_path, bytes);
            m_written = bytes;
            m_hasFailed = false;
        } catch (const Error &error) {
            if (!std::exchange(m_hasFailed, true))
                emit failed(tr("The game is not being saved. %1").arg(error.message()));
        }
    });
}

} // namespace clockslide::ui
