#pragma once

#include <QFile>

namespace clockslide::io {

// What the program keeps for itself is for the user alone to read. On Windows, the profile's folder sees to that.
// Nothing here throws: where a folder or a file cannot be made, the write that follows says why.

/// Makes the folder if it is missing.
void makePrivateFolder(const QString &folder);

/// Makes the file, empty, if it is missing. A library that then writes it keeps its permissions.
void makePrivateFile(const QString &path);

/// A name beside a damaged file, under which no earlier copy of it is kept.
QString nameForDamagedCopy(const QString &path);

/// Takes all rights to a file or a folder from the group and from others.
void keepFromOthers(const QString &path);

/// The same for a folder, for the entries in it that fit a pattern, and for all that is below those.
void keepFromOthers(const QString &folder, const QStringList &patterns);

/// For a file that has just been opened, before anything is written to it.
inline void keepFromOthers(QFileDevice &file)
{
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
}

} // namespace clockslide::io
