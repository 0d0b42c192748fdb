#include "core/io/files.h"

#include "core/io/private_files.h"

#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>
#include <QTextStream>

namespace clockslide::io {
namespace {

/// A write that is cut short sets no error. It is the next one that fails, and names the cause.
bool writeAll(QFileDevice &file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

void replaceFile(const QString &path, bool isPrivate, const std::function<void(const WritePart &)> &produce)
{
    QSaveFile file(path);
    const auto check = [&](bool hasWorked) {
        if (!hasWorked)
            throw cannotWrite(path, file.errorString());
    };
    // Unbuffered, as Qt 6.4's commit() overlooks a failure in its last flush.
    check(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    if (isPrivate)
        keepFromOthers(file);
    produce([&](QByteArrayView bytes) { check(writeAll(file, bytes)); });
    check(file.commit());
}

} // namespace

Error damagedFile()
{
    return Error(Text::tr("The file is damaged, or is of another kind."));
}

Error cannotRead(const QString &path, const QString &cause)
{
    return Error(Text::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), cause));
}

Error cannotWrite(const QString &path, const QString &cause)
{
    return Error(Text::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), cause));
}

void openForReading(QFile &file)
{
    if (!file.open(QIODevice::ReadOnly))
        throw cannotRead(file.fileName(), file.errorString());
}

void removeFile(const QString &path)
{
    if (QFile file(path); !file.remove())
        throw Error(Text::tr("Cannot delete %1: %2").arg(QDir::toNativeSeparators(path), file.errorString()));
}

QByteArray readAtMost(QIODevice &device, qint64 limit)
{
    constexpr qint64 chunk = 65536;
    QByteArray bytes;
    while (bytes.size() <= limit) {
        const QByteArray more = device.read(std::min(chunk, limit + 1 - bytes.size()));
        if (more.isEmpty())
            break;
        bytes += more;
    }
    return bytes;
}

QByteArray storedBytes(const QString &path)
{
    QFile file(path);
    openForReading(file);
    return readAtMost(file, maxSavedGameBytes);
}

void checkPuzzleLength(qint64 length)
{
    if (length > maxPuzzleBytes)
        throw Error(Text::tr("The text is too long: the limit is 1 MiB for a puzzle."));
}

QString decodePuzzle(const QByteArray &bytes)
{
    checkPuzzleLength(bytes.size());
    return QTextStream(bytes).readAll();
}

void writeInParts(const QString &path, const std::function<void(const WritePart &)> &produce)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    replaceFile(path, false, produce);
}

void writePrivately(const QString &path, const QByteArray &bytes)
{
    makePrivateFolder(QFileInfo(path).absolutePath());
    replaceFile(path, true, [&](const WritePart &write) { write(bytes); });
}

void writeAtomically(const QString &path, const QByteArray &bytes)
{
    writeInParts(path, [&](const WritePart &write) { write(bytes); });
}

QJsonArray jsonArrayOf(const std::vector<int> &numbers)
{
    QJsonArray array;
    std::ranges::copy(numbers, std::back_inserter(array));
    return array;
}

QByteArray FileFormat::write(QJsonObject content) const
{
    content["format"] = name;
    content["version"] = version;
    return QJsonDocument(content).toJson(QJsonDocument::Compact) + '\n';
}

QJsonObject FileFormat::read(const QByteArray &bytes) const
{
    QJsonObject content = QJsonDocument::fromJson(bytes).object();
    const int found = content.value("version").toInt();
    if (content.value("format") != name || found < 1)
        throw damagedFile();
    if (found > version)
        throw NewerFormat(Text::tr("The file is from a newer Clockslide (format version %1).").arg(found));
    return content;
}

std::unique_ptr<QLockFile> lockOf(const QString &path)
{
    constexpr int patienceMs = 5000; // Another window holds the lock for milliseconds, unless it is suspended.
    makePrivateFolder(QFileInfo(path).absolutePath());
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    if (lock->tryLock(patienceMs))
        return lock;
    const QString message = lock->error() == QLockFile::LockFailedError
                                ? Text::tr("Cannot write %1: another program is using it.")
                                : Text::tr("Cannot write %1: the folder is full or read-only.");
    throw Error(message.arg(QDir::toNativeSeparators(path)));
}

} // namespace clockslide::io
