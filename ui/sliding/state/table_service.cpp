#include "ui/sliding/state/table_service.h"

#include "core/io/text.h"

namespace clockslide::ui {

using namespace sliding;

/// What one solve knows.
class TableService::Borrower : public HeuristicSource {
public:
    explicit Borrower(TableService &service) : m_service(service), m_usesTables(service.m_isEnabled) {}

    io::TableCache::Table find(const TableKey &key, Reach reach) override
    {
        return m_usesTables ? m_service.m_cache.find(key, reach) : nullptr;
    }
    std::shared_ptr<const Network> network(int blankHome) override { return m_service.m_cache.network(blankHome); }
    std::shared_ptr<const Estimator> estimator(int side, Fewest counts, Scope scope) override
    {
        return m_service.m_cache.estimator(side, counts, scope);
    }

    void build(const std::vector<TableKey> &keys, const std::stop_token &stop) override
    {
        if (m_usesTables && !stop.stop_requested())
            m_service.m_builder.post([service = &m_service, keys] { service->build(keys); });
    }

private:
    TableService &m_service;
    bool m_usesTables;
};

TableService::TableService(io::TableFolder folder, Settings &settings)
    : m_cache(std::move(folder), {[this](double fraction) { showProgress(fraction); },
                                  [this](const QString &text) { m_builder.post([this, text] { emit notice(text); }); },
                                  [this](qint64 bytes) {
                                      m_bytes = bytes;
                                      m_builder.post([this] { emit changed(); });
                                  }}),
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

Answer TableService::solve(const Puzzle &puzzle, const Limits &limits, const std::stop_token &stop,
                           const AnswerCallback &report)
{
    Borrower borrower(*this);
    return sliding::solve(puzzle, limits, &borrower, stop, report);
}

void TableService::build(const std::vector<TableKey> &keys)
{
    if ((m_builder.isBusy() && keys == m_keysInHand) || !m_isEnabled || m_cache.isShortOfMemory())
        return;
    m_keysInHand = keys;
    m_percent = 0;
    m_bytes = 0;
    m_builder.start([this, keys](const std::stop_token &stop, const Runner::Post &post) {
        m_cache.build(keys, stop);
        if (m_bytes > 0 && !stop.stop_requested())
            post([this] { emit tablesAdded(); });
    });
    emit changed();
}

void TableService::showProgress(double fraction)
{
    const int percent = qRound(100 * fraction);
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
