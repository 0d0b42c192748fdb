#include "core/io/storage/records.h"

#include "core/io/files.h"
#include "core/io/private_files.h"

#include <QJsonArray>

namespace clockslide::io {
namespace {

const FileFormat recordsFormat{"clockslide-records", 1};

bool isSound(const QJsonValue &entry)
{
    const auto isTime = [](const QJsonValue &value) { return value.toDouble(-1) >= 0; };
    const QJsonArray recent = entry["recentSeconds"].toArray();
    const int wins = entry["wins"].toInt(-1);
    return wins >= 0 && wins < std::numeric_limits<int>::max() && entry["fewestMoves"].toInt(-1) >= 0 &&
           isTime(entry["bestSeconds"]) && entry["recentSeconds"].isArray() &&
           std::all_of(recent.begin(), recent.end(), isTime);
}

/// The sound categories of a file, and whether it holds anything else.
struct Contents {
    QJsonObject categories;
    bool isDamaged = false;
};

Contents contentsOf(const QString &path)
{
    if (!QFile::exists(path))
        return {};
    const QByteArray bytes = storedBytes(path);
    QJsonValue categories;
    try {
        categories = recordsFormat.read(bytes).value("categories");
    } catch (const NewerFormat &error) {
        throw cannotRead(path, error.message());
    } catch (const Error &) {
        return {{}, true};
    }
    Contents contents{{}, !categories.isObject()};
    const QJsonObject all = categories.toObject();
    for (auto entry = all.begin(); entry != all.end(); ++entry) {
        if (isSound(*entry))
            contents.categories.insert(entry.key(), *entry);
        else
            contents.isDamaged = true;
    }
    return contents;
}

Record recordOf(const QJsonObject &entry)
{
    Record record{entry["wins"].toInt(), entry["bestSeconds"].toDouble(), entry["fewestMoves"].toInt(), {}};
    for (const auto seconds : entry["recentSeconds"].toArray())
        record.recentSeconds += seconds.toDouble();
    return record;
}

} // namespace

QMap<QString, Record> Records::all() const
{
    const auto [categories, isDamaged] = contentsOf(m_path);
    if (isDamaged)
        throw cannotRead(m_path, damagedFile().message());
    QMap<QString, Record> records;
    for (auto entry = categories.begin(); entry != categories.end(); ++entry)
        records[entry.key()] = recordOf(entry->toObject());
    return records;
}

QString Records::setAsideIfDamaged()
{
    if (!contentsOf(m_path).isDamaged)
        return {};
    const std::unique_ptr<QLockFile> lock = lockOf(m_path);
    const Contents contents = contentsOf(m_path); // Another window may have mended it meanwhile.
    if (!contents.isDamaged)
        return {};
    QString aside = nameForDamagedCopy(m_path);
    if (QFile file(m_path); !file.copy(aside))
        throw cannotWrite(aside, file.errorString());
    writePrivately(m_path, recordsFormat.write({{"categories", contents.categories}}));
    return aside;
}

} // namespace clockslide::io
