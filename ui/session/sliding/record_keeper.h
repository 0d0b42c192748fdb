#pragma once

#include "core/io/storage/records.h"

#include <QThreadPool>

#include <deque>

namespace clockslide::ui {

/// Stores wins in the background, as another window may hold the file. A win that cannot be stored is tried again
/// with the next, and at the end. A damaged file is kept aside.
class RecordKeeper : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QString category;
        double seconds = 0;
        int moves = 0;
    };

    struct Receipt {
        std::optional<io::Record> record; ///< With the win in it.
        QString failure;                  ///< Why there is no record.
    };

    explicit RecordKeeper(io::Records records);
    ~RecordKeeper() override;

    /// Empty if the file cannot be read, which the next win reports.
    io::Record find(const QString &category) const;

    /// `done` runs on the window's thread.
    void add(const Entry &entry, const std::function<void(const Receipt &)> &done);

signals:
    void setAside(const QString &message);

private:
    Receipt storeWaiting();

    io::Records m_records;
    std::deque<Entry> m_waiting; ///< It belongs to the writer's thread.
    QThreadPool m_writer;
};

} // namespace clockslide::ui
