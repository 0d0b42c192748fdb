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

QString nameOf(const Pattern &pattern)
{
    return QStringLiteral("%1x%2-%3-%4.table")
        .arg(pattern.size.width)
        .arg(pattern.size.height)
        .arg(pattern.homes, 0, 16)
        .arg(pattern.blankHome);
}

/// The folder may be one of the user's own, so nothing is taken for a table unless nameOf() could have named it.
bool isTableName(const QString &name)
{
    static const QRegularExpression parts(R"(\A(\d+)x(\d+)-([0-9a-f]+)-(\d+)\.table\z)");
    const QRegularExpressionMatch match = parts.match(name);
    const Pattern pattern{{match.captured(1).toInt(), match.captured(2).toInt()},
                          static_cast<CellSet>(match.captured(3).toULongLong(nullptr, 16)),
                          match.captured(4).toInt()};
    return pattern.size.isAllowed() && pattern.blankHome < pattern.size.cells() && nameOf(pattern) == name;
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
QByteArray checksumOf(const Pattern &pattern, std::span<const std::byte> bytes)
{
    const QByteArray name = nameOf(pattern).toLatin1();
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

QString TableFolder::pathOf(const Pattern &pattern) const
{
    return m_folder.filePath(nameOf(pattern));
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

std::shared_ptr<PatternDatabase> TableFolder::load(const Pattern &pattern) const
{
    // Read, not mapped: a mapped file gets no huge pages, and can change under the search after its check.
    QFile file(pathOf(pattern));
    if (!file.open(QIODevice::ReadOnly))
        return nullptr;
    auto table = std::make_shared<PatternDatabase>(pattern);
    const std::span<std::byte> bytes = table->bytes();
    if (file.read(reinterpret_cast<char *>(bytes.data()), std::ssize(bytes)) != std::ssize(bytes) ||
        file.read(sizeof(std::uint64_t) + 1) != checksumOf(pattern, bytes))
        return nullptr;
    if (m_folder.exists("build.lock"))
        lock(Budget({}, 0)); // Clears up after a builder that was killed.
    return table;
}

void TableFolder::store(const Pattern &pattern, PatternDatabase &table) const
{
    const std::span<std::byte> bytes = table.bytes();
    writeInParts(pathOf(pattern), [&](const WritePart &write) {
        write({bytes.data(), std::ssize(bytes)});
        write(checksumOf(pattern, bytes));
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
