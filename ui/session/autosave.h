#pragma once

#include "ui/session/activity.h"

#include <QThreadPool>

namespace clockslide::ui {

/// Keeps one activity's game on disk, writing in the background shortly after each change.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// A file that cannot be read is left as it is, and the next name is used: `stem.clockslide`,
    /// `stem-2.clockslide` and so on.
    Autosave(const QString &stem, bool holdsBoard);

    const std::optional<io::AnyGame> &found() const { return m_found; }

    /// What went wrong in finding it, if that is news.
    const QString &complaint() const { return m_complaint; }

    void watch(const Activity &activity);

    /// Writes now, and waits.
    void flush();

signals:
    void failed(const QString &message);

private:
    void save();

    QString m_path;
    QString m_complaint;
    std::optional<io::AnyGame> m_found;
    const Activity *m_activity = nullptr;
    bool m_hasMoved = false;
    QTimer m_delay;
    QByteArray m_written; ///< This and the next belong to the writer's thread.
    bool m_hasFailed = false;
    QThreadPool m_writer;
};

} // namespace clockslide::ui
