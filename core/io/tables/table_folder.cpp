#include "core/io/tables/table_folder.h"

#include "core/io/files.h"

#include <QRegularExpression>
#include <QStandardPaths>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace clockslide::io {

using namespace sliding;

namespace {

/// Raise it whenever a table's layout changes.
constexpr std::uint64_t layoutVersion = 1;

QString nameOf(const TableKey &key)
{
    const auto name = [](Size size, const char *kind, std::uint32_t tiles, int blank) {
        return QStringLiteral("%1x%2-%3%4-%5.table")
            .arg(size.width)
            .arg(size.height)
            .arg(kind)
            .arg(tiles, 0, 16)
            .arg(blank);
    };
    if (const auto *clicks = std::get_if<ClickPattern>(&key))
        return name(clicks->size, "clicks-", clicks->classes, clicks->blankRow);
    const auto &pattern = std::get<Pattern>(key);
    return name(pattern.size, "", pattern.homes, pattern.blankHome);
}

/// The folder may be one of the user's own, so nothing is taken for a table unless nameOf() could have named it.
bool isTableName(const QString &name)
{
    static const QRegularExpression parts(R"(\A(\d+)x(\d+)-(?:clicks-)?([0-9a-f]+)-(\d+)\.table\z)");
    const QRegularExpressionMatch match = parts.match(name);
    const Size size{match.captured(1).toInt(), match.captured(2).toInt()};
    const auto tiles = static_cast<std::uint32_t>(match.captured(3).toULongLong(nullptr, 16));
    const int blank = match.captured(4).toInt();
    return size.isAllowed() && blank < size.cells() &&
           (name == nameOf(Pattern{size, tiles, blank}) || name == nameOf(ClickPattern{size, tiles, blank}));
}

/// An unfinished table has six random letters after its name. A user's copy has a word there, such as "backup".
bool isUnfinishedTable(const QFileInfo &file)
{
    static const QRegularExpression randomLetters(R"(\A(?![A-Z]?[a-z]+\z|[A-Z]+\z)[A-Za-z]{6}\z)");
    return isTableName(file.completeBaseName()) && file.suffix().contains(randomLetters);
}

/// QLockFile would delete any old file of its name as stale.
bool isForeign(const QLockFile &lock)
{
    qint64 process = 0;
    QString host;
    QString program;
    const bool isLock = lock.getLockInfo(&process, &host, &program) && !host.isEmpty() && !program.isEmpty();
    return !isLock && QFileInfo(lock.fileName()).size() > 0;
}

/// The seed makes a sound table of another pattern or version fail too.
QByteArray checksumOf(const TableKey &key, std::span<const std::byte> bytes)
{
    const QByteArray name = nameOf(key).toLatin1();
    const std::uint64_t seed = XXH3_64bits_withSeed(name.data(), name.size(), layoutVersion);
    const std::uint64_t sum = XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
    return {reinterpret_cast<const char *>(&sum), sizeof sum};
}

} // namespace

QString TableFolder::standardPath()
{
    const QString chosen = qEnvironmentVariable("CLOCKSLIDE_TABLES");
    return chosen.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/clockslide"
                            : chosen;
}

QString TableFolder::pathOf(const TableKey &key) const
{
    return m_folder.filePath(nameOf(key));
}

QFileInfoList TableFolder::files() const
{
    QFileInfoList tables = QDir(path()).entryInfoList(QDir::Files, QDir::Name);
    tables.removeIf([](const QFileInfo &file) { return !isTableName(file.fileName()); });
    return tables;
}

qint64 TableFolder::bytes() const
{
    qint64 total = 0;
    for (const QFileInfo &file : files())
        total += file.size();
    return total;
}

std::shared_ptr<Table> TableFolder::load(const TableKey &key) const
{
    // Read, not mapped: a mapped file gets no huge pages, and can change under the search after its check.
    QFile file(pathOf(key));
    if (!file.open(QIODevice::ReadOnly))
        return nullptr;
    auto table = std::visit(
        []<class Key>(const Key &own) -> std::shared_ptr<Table> {
            return std::make_shared<typename Key::Database>(own);
        },
        key);
    const std::span<std::byte> bytes = table->bytes();
    if (file.read(reinterpret_cast<char *>(bytes.data()), std::ssize(bytes)) != std::ssize(bytes) ||
        file.read(sizeof(std::uint64_t) + 1) != checksumOf(key, bytes))
        return nullptr;
    if (m_folder.exists("build.lock"))
        lock(Budget({}, 0)); // Clears up after a builder that was killed.
    return table;
}

void TableFolder::store(const TableKey &key, Table &table) const
{
    const std::span<std::byte> bytes = table.bytes();
    writeInParts(pathOf(key), [&](const WritePart &write) {
        write({bytes.data(), std::ssize(bytes)});
        write(checksumOf(key, bytes));
    });
}

std::unique_ptr<QLockFile> TableFolder::lock(const Budget &budget) const
{
    m_folder.mkpath(".");
    auto lock = std::make_unique<QLockFile>(m_folder.filePath("build.lock"));
    if (isForeign(*lock))
        return nullptr;
    while (!lock->tryLock(0)) {
        if (budget.spent() || lock->error() != QLockFile::LockFailedError)
            return nullptr;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    for (const QFileInfo &litter : QDir(path()).entryInfoList(QDir::Files)) {
        if (isUnfinishedTable(litter))
            QFile::remove(litter.filePath());
    }
    return lock;
}

void TableFolder::clear() const
{
    const auto held = lock(Budget({}, 0));
    for (const QFileInfo &info : files())
        removeFile(info.filePath());
}

} // namespace clockslide::io
