#include "core/io/storage/records.h"

#include "core/io/files.h"
#include "core/io/text.h"

#include <QDir>
#include <QJsonArray>
#include <QLockFile>

#include <numeric>

namespace clockslide::io {
namespace {

constexpr int recentKept = 12;

const FileFormat &recordsFormat()
{
    static const FileFormat records{"clockslide-records", 1};
    return records;
}

QJsonObject categoriesIn(const QString &path)
{
    QFile file(path);
    if (!file.exists())
        return {};
    openForReading(file);
    try {
        return recordsFormat().read(readAtMost(file, maxSavedGameBytes)).value("categories").toObject();
    } catch (const Error &error) {
        throw Error(Text::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), error.message()));
    }
}

Record recordOf(const QJsonObject &entry)
{
    Record record{entry["wins"].toInt(), entry["bestSeconds"].toDouble(), entry["fewestMoves"].toInt(), {}};
    for (const auto seconds : entry["recentSeconds"].toArray())
        record.recentSeconds += seconds.toDouble();
    return record;
}

} // namespace

std::optional<double> Record::average(int count) const
{
    if (recentSeconds.size() < count)
        return std::nullopt;
    QList<double> times = recentSeconds.last(count);
    std::sort(times.begin(), times.end());
    return std::accumulate(times.begin() + 1, times.end() - 1, 0.0) / (count - 2);
}

Record Records::find(const QString &category) const
{
    return recordOf(categoriesIn(m_path).value(category).toObject());
}

Record Records::add(const QString &category, double seconds, int moves)
{
    constexpr int patienceMs = 5000;
    QDir().mkpath(QFileInfo(m_path).absolutePath());
    QLockFile lock(m_path + ".lock");
    if (!lock.tryLock(patienceMs))
        throw Error(Text::tr("Cannot write %1: the folder is full, read-only or in use.")
                        .arg(QDir::toNativeSeparators(m_path)));

    QJsonObject categories = categoriesIn(m_path);
    Record record = recordOf(categories.value(category).toObject());
    record.bestSeconds = record.wins > 0 ? std::min(record.bestSeconds, seconds) : seconds;
    record.fewestMoves = record.wins > 0 ? std::min(record.fewestMoves, moves) : moves;
    ++record.wins;
    record.recentSeconds += seconds;
    record.recentSeconds = record.recentSeconds.last(std::min<qsizetype>(recentKept, record.recentSeconds.size()));

    QJsonArray recent;
    std::ranges::copy(record.recentSeconds, std::back_inserter(recent));
    categories[category] = QJsonObject{{"wins", record.wins},
                                       {"bestSeconds", record.bestSeconds},
                                       {"fewestMoves", record.fewestMoves},
                                       {"recentSeconds", recent}};
    writeAtomically(m_path, recordsFormat().write({{"categories", categories}}));
    return record;
}

} // namespace clockslide::io
