#pragma once

#include "core/io/files.h"
#include "core/io/text.h"

#include <QVariant>

#include <map>
#include <memory>

struct sqlite3;
struct sqlite3_stmt;

namespace clockslide::io {

/// The file is no database, has been corrupted, or lacks a table or a column.
class DamagedDatabase : public Error {
public:
    using Error::Error;
    DamagedDatabase() : Error(damagedFile()) {}
};

/// A write failed in a way that a full disk would cause.
class NoRoom : public Error {
public:
    using Error::Error;
};

/// One connection to an SQLite file, for one thread. Everything here throws Error.
/// Closing it rolls back a transaction that is still open.
class Database {
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)>;

public:
    /// The rows of one statement, which must not outlive the connection.
    class Rows {
    public:
        bool next();

        bool isNull(int column) const;
        qint64 whole(int column) const;
        int number(int column) const { return static_cast<int>(whole(column)); }
        double real(int column) const;
        QString text(int column) const;

        /// As it is stored: null, qint64, double, QString or QByteArray.
        QVariant value(int column) const;

        /// Those of the statement's columns.
        QStringList names() const;

        /// They are valid until next().
        QByteArrayView bytes(int column) const;

    private:
        friend Database;
        Rows(const Database &database, sqlite3_stmt *statement);

        const Database &m_database;
        Statement m_statement; ///< It is only reset here, as the connection keeps it.
    };

    explicit Database(const QString &path);

    /// Values go in only as parameters, so that no text can become SQL. The rows of the same `sql` must be gone by now.
    Rows select(const char *sql, const QVariantList &values = {}) const;
    void run(const char *sql, const QVariantList &values = {}) const { select(sql, values).next(); }

    /// The first column of the first row, or 0 if there is none.
    qint64 whole(const char *sql, const QVariantList &values = {}) const;
    void runScript(const char *sql) const;

    /// Copies the file, page by page as it is at one moment, over another.
    void copyTo(const Database &other) const;

private:
    void check(int status) const;

    QString m_path;
    std::unique_ptr<sqlite3, int (*)(sqlite3 *)> m_connection;

    /// By their text. Preparing one takes longer than running it, and an export runs one for each game.
    mutable std::map<QByteArray, Statement> m_statements;
};

} // namespace clockslide::io
