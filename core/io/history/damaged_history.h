#pragma once

#include "core/io/history/database.h"

#include <functional>
#include <optional>
#include <set>

namespace clockslide::io {

/// A history file that may be damaged anywhere, or missing, opened to read what is left of it. It is never changed.
/// Damage throws nothing here. A file that is busy, or from a newer release, throws Error.
class DamagedHistory {
public:
    /// A value for each column that was asked for; nothing where the table has lost that column.
    using Row = std::vector<std::optional<QVariant>>;

    /// If the first page is lost, it works on a copy at `sparePath`, which the caller removes.
    DamagedHistory(const QString &path, const QString &sparePath);

    /// Gives `take` each row that can be read, some perhaps twice. Returns whether that was the whole table.
    bool read(const char *table, const QStringList &columns, const std::function<void(const Row &)> &take) const;

    /// The games that are marked as deleted. An index has them, so they may be known where their rows are lost.
    std::set<qint64> deletedGames() const;

private:
    bool open(const QString &path);

    std::optional<Database> m_database;
};

} // namespace clockslide::io
