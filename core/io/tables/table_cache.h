#pragma once

#include "core/io/tables/table_folder.h"
#include "core/io/tables/weights.h"

#include <map>
#include <set>

namespace clockslide::io {

/// Gives the solver its weights, and its tables: from memory, else from disk, else by building them.
/// Safe to call from several threads. Memory holds the tables of one board size at a time.
class TableCache : public Weights {
public:
    /// Both are called on the thread that asked for a table.
    struct Listener {
        std::function<void(double)> progress = {};        ///< Of one table's build.
        std::function<void(const QString &)> notice = {}; ///< A fault that was worked round; each once.
    };

    TableCache(TableFolder folder, Listener listener, int threads = 0);

    const TableFolder &folder() const { return m_folder; }

    Table tableAtHand(const sliding::Pattern &pattern) override;

    /// Null if stopped, or if memory is too small. It waits a few seconds at most for another process that is building.
    Table table(const sliding::Pattern &pattern, const std::stop_token &stop) override;

    Table storedTable(const sliding::Pattern &pattern) override;

    bool isShortOfMemory() const { return m_isShortOfMemory; }
    void forgetTables();

private:
    std::unique_ptr<QLockFile> awaitTurn(const Budget &budget);
    Table build(const sliding::Pattern &pattern, const Budget &budget);
    void makeRoomFor(sliding::Size size);
    Table keep(const sliding::Pattern &pattern, Table table);
    void giveUpTables();
    void tell(const QString &notice);

    TableFolder m_folder;
    Listener m_listener;
    int m_threads;
    std::mutex m_mutex;
    std::map<sliding::Pattern, Table> m_tables;
    std::set<QString> m_told;
    std::atomic<bool> m_isShortOfMemory{false};
    std::atomic<bool> m_hasFailedToStore{false};
    std::atomic<bool> m_hasWaitedInVain{false};
};

} // namespace clockslide::io
