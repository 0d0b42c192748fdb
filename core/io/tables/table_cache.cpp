#include "core/io/tables/table_cache.h"

#include "core/io/text.h"
#include "core/support/process.h"

namespace clockslide::io {

using namespace sliding;

TableCache::TableCache(TableFolder folder, Listener listener, int threads)
    : m_folder(std::move(folder)), m_listener(std::move(listener)), m_threads(threads > 0 ? threads : usableCores())
{
}

TableCache::Table TableCache::tableAtHand(const Pattern &pattern)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_tables.find(pattern);
    return found == m_tables.end() ? nullptr : found->second;
}

TableCache::Table TableCache::storedTable(const Pattern &pattern)
{
    if (Table table = tableAtHand(pattern); table || m_isShortOfMemory)
        return table;
    try {
        makeRoomFor(pattern.size);
        return keep(pattern, m_folder.load(pattern));
    } catch (const std::bad_alloc &) {
        giveUpTables();
        return nullptr;
    }
}

TableCache::Table TableCache::table(const Pattern &pattern, const std::stop_token &stop)
{
    if (Table table = storedTable(pattern); table || m_isShortOfMemory)
        return table;
    try {
        return keep(pattern, build(pattern, Budget(stop)));
    } catch (const std::bad_alloc &) {
        giveUpTables();
        return nullptr;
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

TableCache::Table TableCache::build(const Pattern &pattern, const Budget &budget)
{
    const std::unique_ptr<QLockFile> lock = awaitTurn(budget);
    if (budget.spent())
        return nullptr;
    if (Table table = m_folder.load(pattern)) // Another process may have built it while this one waited.
        return table;
    if (QFile::exists(m_folder.pathOf(pattern)))
        tell(Text::tr("A table was damaged or from another version, and is being rebuilt."));

    Team team(m_threads);
    const std::shared_ptr<PatternDatabase> table = PatternDatabase::build(pattern, team, budget, m_listener.progress);
    try {
        if (table)
            m_folder.store(pattern, *table);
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

void TableCache::makeRoomFor(Size size)
{
    // A group may be turned on its side to share a table, so the cell count tells the board.
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_tables, [&](const auto &entry) { return entry.first.size.cells() != size.cells(); });
}

TableCache::Table TableCache::keep(const Pattern &pattern, Table table)
{
    const std::scoped_lock lock(m_mutex);
    if (table)
        m_tables[pattern] = table;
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
