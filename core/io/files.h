#pragma once

#include "core/io/text.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonObject>
#include <QLockFile>

#include <functional>
#include <memory>

namespace clockslide::io {

// Everything here throws Error.

inline constexpr qint64 maxPuzzleBytes = qint64{1} << 20;
inline constexpr qint64 maxSavedGameBytes = qint64{16} << 20;

// These three return the Error. The last two name the file and the cause.
Error damagedFile();
Error cannotRead(const QString &path, const QString &cause);
Error cannotWrite(const QString &path, const QString &cause);

void openForReading(QFile &file);
void removeFile(const QString &path);

/// Reads to the end, or to one byte past `limit`, so that an endless stream is no trouble.
QByteArray readAtMost(QIODevice &device, qint64 limit);

/// A file's bytes, up to one past maxSavedGameBytes.
QByteArray storedBytes(const QString &path);

/// Refuses a puzzle's text of more than maxPuzzleBytes.
void checkPuzzleLength(qint64 length);

/// A puzzle's bytes as text.
QString decodePuzzle(const QByteArray &bytes);

/// Leaves the old file whole if it fails. Makes the folder if need be.
void writeAtomically(const QString &path, const QByteArray &bytes);

/// Like writeAtomically(), for the program's own data, which only the user may read.
void writePrivately(const QString &path, const QByteArray &bytes);

using WritePart = std::function<void(QByteArrayView)>;

/// Like writeAtomically(), for a file that is too large to hold. An exception from `produce` leaves the old one too.
void writeInParts(const QString &path, const std::function<void(const WritePart &)> &produce);

/// Keeps other windows from changing a file of the program's own, for as long as it lives.
std::unique_ptr<QLockFile> lockOf(const QString &path);

QJsonArray jsonArrayOf(const std::vector<int> &numbers);

/// A file that a later release wrote. It is sound, and must be left for that release.
class NewerFormat : public Error {
public:
    using Error::Error;
};

/// A JSON file of ours: an object that names its format and version.
struct FileFormat {
    QString name;
    int version;

    QByteArray write(QJsonObject content) const;

    /// Refuses another format, and throws NewerFormat for a newer version.
    QJsonObject read(const QByteArray &bytes) const;
};

} // namespace clockslide::io
