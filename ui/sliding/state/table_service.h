#pragma once

#include "core/io/tables/table_cache.h"
#include "ui/support/runner.h"
#include "ui/support/settings.h"

namespace clockslide::ui {

/// Tables for a window that never waits: a solve goes on without those that are missing, while they are built.
class TableService : public QObject {
    Q_OBJECT

public:
    TableService(io::TableFolder folder, Settings &settings);

    /// For a background thread. A proof starts a build of the tables that it lacks.
    sliding::Answer solve(const sliding::Puzzle &puzzle, const sliding::Limits &limits, const std::stop_token &stop,
                          const sliding::AnswerCallback &report);

    bool isBuilding() const { return m_builder.isBusy() && m_bytes > 0; }
    qint64 bytesToBuild() const { return m_bytes; }
    int percentBuilt() const { return m_percent; }
    void cancel();

    const io::TableFolder &folder() const { return m_cache.folder(); }
    void deleteTables();

signals:
    void changed();
    void tablesAdded();
    void notice(const QString &text);

private:
    class Borrower;

    void build(const std::vector<sliding::TableKey> &keys);
    void showProgress(double fraction);

    io::TableCache m_cache;
    std::atomic<bool> m_isEnabled;
    std::atomic<qint64> m_bytes{0};
    std::atomic<int> m_percent{0};
    std::vector<sliding::TableKey> m_keysInHand;
    Runner m_builder;
};

} // namespace clockslide::ui
