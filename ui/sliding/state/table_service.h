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

    /// For a background thread. With `mayBuild`, a missing table starts a build.
    sliding::Answer solve(const sliding::Puzzle &puzzle, const sliding::Limits &limits, bool mayBuild,
                          const std::stop_token &stop, const sliding::AnswerCallback &report);

    bool isBuilding() const { return m_builder.isBusy(); }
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

    void build(sliding::Size size, int blankHome, bool withCatalogue);
    void showProgress(double ofOneTable);

    io::TableCache m_cache;
    std::atomic<bool> m_isEnabled;
    std::atomic<int> m_tablesDone{0};
    std::atomic<int> m_tablesWanted{1};
    std::atomic<int> m_percent{0};
    sliding::Size m_sizeInHand;
    Runner m_builder;
};

} // namespace clockslide::ui
