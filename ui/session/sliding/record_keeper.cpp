#include "ui/session/sliding/record_keeper.h"

#include "core/io/text.h"

#include <QDir>

namespace clockslide::ui {

RecordKeeper::RecordKeeper(io::Records records) : m_records(std::move(records))
{
    m_writer.setMaxThreadCount(1);
}

RecordKeeper::~RecordKeeper()
{
    m_writer.waitForDone();
    if (!m_waiting.empty())
        storeWaiting();
}

io::Record RecordKeeper::find(const QString &category) const
{
    try {
        return m_records.find(category);
    } catch (const Error &) {
        return {};
    }
}

void RecordKeeper::add(const Entry &entry, const std::function<void(const Receipt &)> &done)
{
    m_writer.start([this, entry, done] {
        m_waiting.push_back(entry);
        QMetaObject::invokeMethod(this, [done, receipt = storeWaiting()] { done(receipt); }, Qt::QueuedConnection);
    });
}

RecordKeeper::Receipt RecordKeeper::storeWaiting()
{
    try {
        if (const QString aside = m_records.setAsideIfDamaged(); !aside.isEmpty())
            emit setAside(tr("The records were damaged. The file is kept as %1, and new wins count again.")
                              .arg(QDir::toNativeSeparators(aside)));
        Receipt receipt;
        for (; !m_waiting.empty(); m_waiting.pop_front())
            receipt.record =
                m_records.add(m_waiting.front().category, m_waiting.front().seconds, m_waiting.front().moves);
        return receipt;
    } catch (const std::exception &fault) {
        return {std::nullopt, faultMessage(fault)};
    }
}

} // namespace clockslide::ui
