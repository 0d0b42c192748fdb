#pragma once

#include <QList>
#include <QMap>
#include <QString>

namespace clockslide::io {

/// The wins without help in one category, such as random 5x5 boards.
struct Record {
    int wins = 0;
    double bestSeconds = 0;
    int fewestMoves = 0;
    QList<double> recentSeconds; ///< The last twelve, oldest first.
};

/// The records file of release 1.0, which the history takes over. Several programs may share it.
/// Throws Error; a file that it cannot read is never written.
class Records {
public:
    explicit Records(QString path) : m_path(std::move(path)) {}

    /// By category.
    QMap<QString, Record> all() const;

    /// Keeps a damaged file under another name, which it returns, and goes on with what was sound in it.
    /// Returns nothing if all is well. A file from a newer release is not damaged.
    QString setAsideIfDamaged();

private:
    QString m_path;
};

} // namespace clockslide::io
