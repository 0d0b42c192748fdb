#pragma once

#include "core/sliding/search/heuristic_source.h"

#include <QDir>
#include <QLockFile>

namespace clockslide::io {

/// The tables on disk, which several processes may share. A file is a table's bytes and then their checksum.
/// Other files in the folder are never listed, changed or deleted.
class TableFolder {
public:
    explicit TableFolder(const QString &path = standardPath()) : m_folder(path) {}

    /// In the user's cache folder, unless CLOCKSLIDE_TABLES names another. An empty value names none.
    static QString standardPath();

    QString path() const { return m_folder.path(); }
    QString pathOf(const sliding::TableKey &key) const;
    QFileInfoList files() const;
    qint64 bytes() const;

    /// Null if the file is missing, cut short, altered or from another version. Throws std::bad_alloc.
    std::shared_ptr<sliding::Table> load(const sliding::TableKey &key) const;

    /// Throws Error.
    void store(const sliding::TableKey &key, sliding::Table &table) const;

    /// Waits for other builders, and removes what killed ones left. Null if stopped, or if the folder cannot
    /// be written.
    std::unique_ptr<QLockFile> lock(const Budget &budget) const;

    /// Deletes the tables. Throws Error.
    void clear() const;

private:
    QDir m_folder;
};

} // namespace clockslide::io
