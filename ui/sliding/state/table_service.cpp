#include "ui/sliding/state/table_service.h"

#include "core/io/text.h"
#include "core/sliding/search/pdb/catalogue.h"

namespace clockslide::ui {

using namespace sliding;

/// What one solve knows.
class TableService::Borrower : public HeuristicSource {
public:
    Borrower(TableService &service, const Puzzle &puzzle, bool mayBuild)
        : m_service(service), m_size(puzzle.size()), m_blankHome(puzzle.target.blank()), m_mayBuild(mayBuild),
          m_usesTables(service.m_isEnabled)
    {
    }

    io::TableCache::Table tableAtHand(const Pattern &pattern) override
    {
        return m_usesTables ? m_service.m_cache.tableAtHand(pattern) : nullptr;
    }
    io::TableCache::Table storedTable(const Pattern &pattern) override
    {
        return m_usesTables ? m_service.m_cache.storedTable(pattern) : nullptr;
    }
    std::shared_ptr<const Network> network(int blankHome) override { return m_service.m_cache.network(blankHome); }
    std::shared_ptr<const Estimator> estimator(int side, Fewest counts, Scope scope) override
    {
        return m_service.m_cache.estimator(side, counts, scope);
    }

    io::TableCache::Table table(const Pattern &pattern, const std::stop_token &stop) override
    {
        if (!m_usesTables || stop.stop_requested())
            return nullptr;
        io::TableCache::Table table = m_service.m_cache.storedTable(pattern);
        if (!table && m_mayBuild && !stop.stop_requested()) {
            const bool isForCatalogue = std::ranges::count(Catalogue::ownPatterns(), pattern) > 0;
            m_service.m_builder.post([service = &m_service, size = m_size, blankHome = m_blankHome, isForCatalogue] {
                service->build(size, blankHome, isForCatalogue);
            });
        }
        return table;
    }

private:
    TableService &m_service;
    Size m_size;
    int m_blankHome;
    bool m_mayBuild;
    bool m_usesTables;
};

TableService::TableService(io::TableFolder folder, Settings &settings)
    : m_cache(std::move(folder),
              {[this](double fraction) { showProgress(fraction); },
               [this](const QString &text) { m_builder.post([this, text] { emit notice(text); }); }}),
      m_isEnabled(settings.usesTables())
{
    connect(&m_builder, &Runner::failed, this, &TableService::notice);
    connect(&m_builder, &Runner::finished, this, &TableService::changed);
    connect(&settings, &Settings::changed, this, [this, &settings] {
        m_isEnabled = settings.usesTables();
        if (!m_isEnabled) {
            cancel();
            m_cache.forgetTables();
        }
    });
}

Answer TableService::solve(const Puzzle &puzzle, const Limits &limits, bool mayBuild, const std::stop_token &stop,
                           const AnswerCallback &report)
{
    Borrower borrower(*this, puzzle, mayBuild);
    return sliding::solve(puzzle, limits, &borrower, stop, report);
}

/// The target's own tables come first. The others let the search also run from the target back.
void TableService::build(Size size, int blankHome, bool withCatalogue)
{
    if ((isBuilding() && size == m_sizeInHand) || !m_isEnabled || m_cache.isShortOfMemory())
        return;
    m_sizeInHand = size;
    m_percent = 0;
    m_builder.start([this, size, blankHome, withCatalogue](const std::stop_token &stop, const Runner::Post &post) {
        const std::vector<Pattern> own = patternsFor(size, blankHome);
        std::vector<Pattern> others = size == Network::size ? patternsFor(size) : own;
        std::erase_if(others, [&](const Pattern &pattern) { return std::ranges::count(own, pattern) > 0; });
        if (withCatalogue)
            std::ranges::copy(Catalogue::ownPatterns(), std::back_inserter(others));
        m_tablesWanted = static_cast<int>(own.size() + others.size());
        m_tablesDone = 0;
        for (const std::vector<Pattern> &patterns : {own, others}) {
            bool isAnyNew = false;
            for (const Pattern &pattern : patterns) {
                isAnyNew |= !m_cache.tableAtHand(pattern);
                if (!m_cache.table(pattern, stop))
                    return;
                ++m_tablesDone;
            }
            if (isAnyNew)
                post([this] { emit tablesAdded(); });
        }
    });
    emit changed();
}

void TableService::showProgress(double ofOneTable)
{
    const int percent = qRound(100 * (m_tablesDone + ofOneTable) / m_tablesWanted);
    if (m_percent.exchange(percent) != percent)
        m_builder.post([this] { emit changed(); });
}

void TableService::cancel()
{
    m_builder.discard();
    emit changed();
}

void TableService::deleteTables()
{
    cancel();
    m_cache.forgetTables();
    try {
        folder().clear();
    } catch (const Error &error) {
        emit notice(error.message());
    }
}

} // namespace clockslide::ui
