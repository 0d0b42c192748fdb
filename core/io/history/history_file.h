#pragma once

#include "core/io/history/database.h"

#include <functional>

namespace clockslide::io {

/// The SQLite file `history.sqlite` in a folder, which several windows may share, and its backup. A job that meets
/// damage has the file replaced by all that can be salvaged. The file is open only during a job, so no window can go on
/// writing to one that another has replaced. Its tables are in the manual, under "The history".
class HistoryFile {
public:
    /// It is told, on the job's thread, of a damaged file that was kept aside.
    using Listener = std::function<void(const QString &message)>;
    using Job = std::function<void(const Database &)>;

    HistoryFile(QString folder, Listener listener);

    // Each runs the job in a transaction, and perhaps again after a failure. A missing file is made, from the backup or
    // with the folder's `records.json` in it. They throw Error, and never write to a file from a newer release.
    void read(const Job &job) const;
    void write(const Job &job) const;

    /// Renews the backup if that is due, but never from a damaged file. Throws Error.
    void backUp() const;

    /// Runs the job on the backup too, if there is one that can be written.
    void amendBackup(const Job &job) const;

private:
    QString path() const { return m_folder + "/history.sqlite"; }
    QString backupPath() const { return path() + ".backup"; }
    void transact(const Job &job, const char *beginning) const;
    void salvageIfDamaged(const std::function<void()> &work, bool hasTurn) const;
    void prepare(const Database &database) const;
    void carryRecords(const Database &database) const;
    void replaceBySalvage() const;
    bool isBackupDue() const;

    QString m_folder;
    Listener m_listener;
};

} // namespace clockslide::io
