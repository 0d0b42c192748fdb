#include "core/io/tables/table_cache.h"

#include "core/io/text.h"
#include "core/support/process.h"

namespace clockslide::io {

using namespace sliding;

TableCache::TableCache(TableFolder folder, Listener listener, int threads)
    : m_folder(std::move(folder)), m_listener(std::move(listener)), m_threads(threads > 0 ? threads : usableCores())
{
}

TableCache::Table TableCache::find(const TableKey &key, Reach reach)
{
    if (const std::scoped_lock lock(m_mutex); m_tables.contains(key))
        return m_tables.at(key);
    if (reach == Reach::Memory || m_isShortOfMemory)
        return nullptr;
    try {
        makeRoomFor(key);
        return keep(key, m_folder.load(key));
    } catch (const std::bad_alloc &) {
        giveUpTables();
        return nullptr;
    }
}

void TableCache::build(const std::vector<TableKey> &keys, const std::stop_token &stop)
{
    buildMissing(keys, stop, Reach::Memory);
}

bool TableCache::store(const std::vector<TableKey> &keys, const std::stop_token &stop)
{
    buildMissing(keys, stop, Reach::Disk);
    return !stop.stop_requested() && !m_isShortOfMemory && !m_hasFailedToStore;
}

void TableCache::buildMissing(const std::vector<TableKey> &keys, const std::stop_token &stop, Reach wanted)
{
    std::vector<TableKey> missing;
    for (const TableKey &key : keys) {
        if (!stop.stop_requested() && std::ranges::count(missing, key) == 0 && !find(key, Reach::Disk))
            missing.push_back(key);
    }
    if (missing.empty() || stop.stop_requested() || m_isShortOfMemory)
        return;
    try {
        if (m_listener.willBuild)
            m_listener.willBuild(static_cast<qint64>(bytesFor(missing)));
        for (std::size_t done = 0; done < missing.size() && !stop.stop_requested(); ++done) {
            if (wanted == Reach::Disk && m_hasFailedToStore)
                return;
            makeRoomFor(missing[done]);
            keep(missing[done], buildOne(missing[done], Budget(stop), [&](double fraction) {
                     if (m_listener.progress)
                         m_listener.progress((static_cast<double>(done) + fraction) /
                                             static_cast<double>(missing.size()));
                 }));
        }
    } catch (const std::bad_alloc &) {
        giveUpTables();
    }
}

/// The lock only saves two processes the same work. Files are replaced whole, so going on without it is safe.
std::unique_ptr<QLockFile> TableCache::awaitTurn(const Budget &budget)
{
    constexpr double patience = 5; // Most tables take less to build. A longer wait costs more than it can save.
    const Budget wait = budget.atMost(m_hasWaitedInVain ? 0 : patience);
    std::unique_ptr<QLockFile> lock = m_folder.lock(wait);
    if (!lock && wait.spent() && !budget.spent() && !m_hasWaitedInVain.exchange(true))
        tell(Text::tr("Another Clockslide is slow to build its tables, or is suspended. This one goes on without it."));
    return lock;
}

TableCache::Table TableCache::buildOne(const TableKey &key, const Budget &budget,
                                       const std::function<void(double)> &progress)
{
    const std::unique_ptr<QLockFile> lock = awaitTurn(budget);
    if (budget.spent())
        return nullptr;
    if (Table table = m_folder.load(key)) // Another process may have built it while this one waited.
        return table;
    if (QFile::exists(m_folder.pathOf(key)))
        tell(Text::tr("A table was damaged or from another version, and is being rebuilt."));

    Team team(m_threads);
    const std::shared_ptr<sliding::Table> table = std::visit(
        [&]<class Key>(const Key &own) -> std::shared_ptr<sliding::Table> {
            return Key::Database::build(own, team, budget, progress);
        },
        key);
    try {
        if (table)
            m_folder.store(key, *table);
    } catch (const Error &error) {
        if (!m_hasFailedToStore.exchange(true))
            tell(Text::tr("%1. The tables are kept in memory only.").arg(error.message()));
    }
    return table;
}

void TableCache::forgetTables()
{
    const std::scoped_lock lock(m_mutex);
    m_tables.clear();
}

void TableCache::makeRoomFor(const TableKey &key)
{
    // A group may be turned on its side to share a table, so the cell count tells the board.
    const auto cellsOf = [](const TableKey &any) {
        return std::visit([](const auto &own) { return own.size.cells(); }, any);
    };
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_tables, [&](const auto &entry) { return cellsOf(entry.first) != cellsOf(key); });
}

TableCache::Table TableCache::keep(const TableKey &key, Table table)
{
    const std::scoped_lock lock(m_mutex);
    if (table)
        m_tables[key] = table;
    return table;
}

void TableCache::giveUpTables()
{
    m_isShortOfMemory = true;
    forgetTables();
    tell(
        Text::tr("There is too little memory for the tables. Solving goes on without them, so answers may be longer."));
}

void TableCache::tell(const QString &notice)
{
    std::unique_lock lock(m_mutex);
    const bool isNew = m_told.insert(notice).second;
    lock.unlock();
    if (isNew && m_listener.notice)
        m_listener.notice(notice);
}

} // namespace clockslide::io
