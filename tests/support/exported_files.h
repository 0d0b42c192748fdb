#pragma once

#include "tests/support/suite.h"

#include <QDir>
#include <QImageReader>
#include <QRegularExpression>

namespace clockslide::testing {

inline QList<QImage> framesOf(const QString &path)
{
    QImageReader reader(path);
    QList<QImage> frames;
    for (QImage frame; reader.read(&frame);)
        frames += frame.copy();
    return frames;
}

/// 0 unless the PDF is whole.
inline int pagesOf(const QString &path)
{
    const QByteArray bytes = bytesOf(path);
    if (!bytes.startsWith("%PDF") || !bytes.trimmed().endsWith("%%EOF"))
        return 0;
    return static_cast<int>(QString::fromLatin1(bytes).count(QRegularExpression(R"(/Type /Page\b)")));
}

inline QStringList filesIn(const QTemporaryDir &folder)
{
    return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
}

} // namespace clockslide::testing
