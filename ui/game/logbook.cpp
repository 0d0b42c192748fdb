#include "ui/game/logbook.h"

namespace clockslide::ui {
namespace {

QString storedWarning(const QString &path)
{
    constexpr qint64 longest = 4000;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(longest)) : QString();
}

/// Fills in how the game stands among those of its kind.
void compare(Logbook::Receipt &receipt, const io::GameLog &log, const Kind &kind)
{
    std::vector<io::Entry> entries = log.entries({kind});
    const io::Summary carried = log.carried(kind);
    receipt.summary = io::summarise(entries, carried);
    const auto own = std::ranges::find(entries, receipt.id, &io::Entry::id);
    if (own == entries.end())
        return;
    receipt.result = own->result();
    entries.erase(own);
    receipt.bestBefore = io::summarise(entries, carried).best;
    const std::vector<double> results = io::resultsOf(entries);
    receipt.lastTen.assign(results.end() - std::min<std::ptrdiff_t>(std::ssize(results), 10), results.end());
}

} // namespace

Logbook::Logbook(const QString &folder)
    : m_warningPath(folder + "/history.sqlite.notice"), m_warning(storedWarning(m_warningPath)),
      m_log(folder, [this](const QString &message) { warn(message); }), m_spool(folder + "/history-pending")
{
    run(
        [this] {
            m_waiting = m_spool.items();
            storeWaiting();
        },
        true);
}

Logbook::~Logbook()
{
    m_worker.wait();
    storeWaiting();
    m_copier.wait();
}

/// Any thread may call. The file is written first, as the window may be closing.
void Logbook::warn(const QString &message)
{
    try {
        io::writePrivately(m_warningPath, message.toUtf8());
    } catch (const Error &) {
        // It is then shown in this run only.
    }
    m_worker.post([this, message] {
        m_warning = message;
        emit warningChanged();
        emit changed();
    });
}

void Logbook::dismissWarning()
{
    QFile::remove(m_warningPath);
    m_warning.clear();
    emit warningChanged();
}

void Logbook::backUp()
{
    if (m_wantsBackup.exchange(true))
        return;
    m_copier.start([this] {
        m_wantsBackup = false;
        try {
            m_log.backUp();
        } catch (const std::exception &) {
            // The last one stays, and the next use of the history tries again.
        }
    });
}

void Logbook::add(const io::AnyGame &game, QObject *context, const std::function<void(const Receipt &)> &done)
{
    const auto store = [this, item = m_spool.put(game)](const io::GameLog &log) {
        m_waiting.push_back(item);
        Receipt receipt = storeWaiting();
        if (receipt.counts && !io::asGame(item.game).attempt().isOpen())
            compare(receipt, log, io::kindOf(item.game));
        return receipt;
    };
    ask(context, store, done);
}

void Logbook::edit(const std::function<void(const io::GameLog &)> &change)
{
    run(
        [this, change] {
            change(m_log);
            backUp();
            m_worker.post([this] { emit changed(); });
        },
        false);
}

void Logbook::run(const std::function<void()> &job, bool isQuiet)
{
    m_worker.start([this, job, isQuiet] {
        try {
            job();
        } catch (const std::exception &fault) {
            if (!isQuiet)
                m_worker.post([this, message = faultMessage(fault)] { emit failed(message); });
        }
    });
}

/// The receipt is for the last of them.
Logbook::Receipt Logbook::storeWaiting()
{
    if (m_waiting.empty())
        return {};
    try {
        std::vector<io::AnyGame> games;
        std::ranges::transform(m_waiting, std::back_inserter(games), &io::Spool::Item::game);
        const io::GameLog::Receipt stored = m_log.add(games).back();
        for (const io::Spool::Item &item : std::exchange(m_waiting, {})) {
            if (!item.path.isEmpty())
                QFile::remove(item.path);
        }
        backUp();
        m_worker.post([this] { emit changed(); });
        return {{}, stored.counts, stored.id};
    } catch (const std::exception &fault) {
        // On a full disk, the history has just given up its reserve, which may have made room for these.
        for (io::Spool::Item &item : m_waiting) {
            if (item.path.isEmpty())
                item = m_spool.put(item.game);
        }
        m_worker.post([this] { m_retry.start(); });
        return {faultMessage(fault)};
    }
}

} // namespace clockslide::ui
