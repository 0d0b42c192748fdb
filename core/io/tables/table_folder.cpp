#include "core/io/tables/table_folder.h"

#include "core/io/files.h"
#include "core/io/text.h"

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
    return qEnvironmentVariable("CLOCKSLIDE_TABLES",
                                QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/clockslide");
}

QString TableFolder::pathOf(const Pattern &pattern) const
{
    return m_folder.filePath(nameOf(pattern));
}

QFileInfoList TableFolder::files() const
{
    return QDir(path()).entryInfoList({"*.table"}, QDir::Files, QDir::Name);
}

qint64 TableFolder::bytes() const
{
    qint64 total = 0;
    for (const QFileInfo &file : files())
        total += file.size();
    return total;
}

std::shared_ptr<PatternTable> TableFolder::load(const Pattern &pattern) const
{
    // Read, not mapped: a mapped file gets no huge pages, and can change under the search after its check.
    QFile file(pathOf(pattern));
    if (!file.open(QIODevice::ReadOnly))
        return nullptr;
    auto table = std::make_shared<PatternTable>(pattern);
    const std::span<std::byte> bytes = table->bytes();
    if (file.read(reinterpret_cast<char *>(bytes.data()), std::ssize(bytes)) != std::ssize(bytes) ||
        file.read(sizeof(std::uint64_t) + 1) != checksumOf(pattern, bytes))
        return nullptr;
    if (m_folder.exists("build.lock"))
        lock(Budget({}, 0)); // Clears up after a builder that was killed.
    return table;
}

void TableFolder::store(const Pattern &pattern, PatternTable &table) const
{
    const std::span<std::byte> bytes = table.bytes();
    writeAtomically(pathOf(pattern),
                    QByteArray::fromRawData(reinterpret_cast<const char *>(bytes.data()), std::ssize(bytes)),
                    checksumOf(pattern, bytes));
}

std::unique_ptr<QLockFile> TableFolder::lock(const Budget &budget) const
{
    m_folder.mkpath(".");
    auto lock = std::make_unique<QLockFile>(m_folder.filePath("build.lock"));
    while (!lock->tryLock(0)) {
        if (budget.spent() || lock->error() != QLockFile::LockFailedError)
            return nullptr;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    for (const QFileInfo &litter : QDir(path()).entryInfoList({"*.table.*"}, QDir::Files))
        QFile::remove(litter.filePath());
    return lock;
}

void TableFolder::clear() const
{
    const auto held = lock(Budget({}, 0));
    for (const QFileInfo &info : files()) {
        if (QFile file(info.filePath()); !file.remove())
            throw Error(
                Text::tr("Cannot delete %1: %2").arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
    }
}

} // namespace clockslide::io
