#pragma once

#include "core/io/tables/table_folder.h"
#include "core/io/tables/weights.h"

#include <map>
#include <set>

namespace clockslide::io {

/// Gives the solver its weights, and its tables: from memory or from disk, and builds them when asked.
/// Safe to call from several threads. Memory holds the tables of one board size at a time.
class TableCache : public Weights {
public:
    using Table = std::shared_ptr<const sliding::Table>;

    /// All are called on the thread that asked for a table.
    struct Listener {
        std::function<void(double)> progress = {};        ///< Of all the tables that build() lacks.
        std::function<void(const QString &)> notice = {}; ///< A fault that was worked round; each once.
        std::function<void(qint64)> willBuild = {};       ///< Gets their bytes, before any is built.
    };

    TableCache(TableFolder folder, Listener listener, int threads = 0);

    const TableFolder &folder() const { return m_folder; }

    Table find(const sliding::TableKey &key, Reach reach) override;

    /// Returns once they are built, or at a stop, or if memory is too small. It waits a few seconds at most for another
    /// process that is building.
    void build(const std::vector<sliding::TableKey> &keys, const std::stop_token &stop) override;

    /// As build(), for tables that are wanted on disk: it also ends at the first that cannot be written. Returns
    /// whether all are there.
    bool store(const std::vector<sliding::TableKey> &keys, const std::stop_token &stop);

    bool isShortOfMemory() const { return m_isShortOfMemory; }
    void forgetTables();

private:
    void buildMissing(const std::vector<sliding::TableKey> &keys, const std::stop_token &stop, Reach wanted);
    std::unique_ptr<QLockFile> awaitTurn(const Budget &budget);
    Table buildOne(const sliding::TableKey &key, const Budget &budget, const std::function<void(double)> &progress);
    void makeRoomFor(const sliding::TableKey &key);
    Table keep(const sliding::TableKey &key, Table table);
    void giveUpTables();
    void tell(const QString &notice);

    TableFolder m_folder;
    Listener m_listener;
    int m_threads;
    std::mutex m_mutex;
    std::map<sliding::TableKey, Table> m_tables;
    std::set<QString> m_told;
    std::atomic<bool> m_isShortOfMemory{false};
    std::atomic<bool> m_hasFailedToStore{false};
    std::atomic<bool> m_hasWaitedInVain{false};
};

} // namespace clockslide::io
