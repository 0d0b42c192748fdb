#include "core/io/history/database.h"

#include "core/io/files.h"
#include "core/io/private_files.h"

#include <QDir>

#include <sqlite3.h>

#include <cassert>

namespace clockslide::io {
namespace {

int bindValue(sqlite3_stmt *statement, int index, const QVariant &value)
{
    const bool isBytes = value.typeId() == QMetaType::QString || value.typeId() == QMetaType::QByteArray;
    const QByteArray bytes = isBytes ? value.toByteArray() : QByteArray();
    switch (value.typeId()) {
    case QMetaType::UnknownType:
        return sqlite3_bind_null(statement, index);
    case QMetaType::Double:
        return sqlite3_bind_double(statement, index, value.toDouble());
    case QMetaType::QString:
        return sqlite3_bind_text64(statement, index, bytes.constData(), bytes.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    case QMetaType::QByteArray:
        return sqlite3_bind_blob64(statement, index, bytes.constData(), bytes.size(), SQLITE_TRANSIENT);
    default:
        return sqlite3_bind_int64(statement, index, value.toLongLong());
    }
}

} // namespace

Database::Rows::Rows(const Database &database, sqlite3_stmt *statement)
    : m_database(database), m_statement(statement, sqlite3_reset)
{
}

bool Database::Rows::next()
{
    const int status = sqlite3_step(m_statement.get());
    m_database.check(status);
    return status == SQLITE_ROW;
}

bool Database::Rows::isNull(int column) const
{
    return sqlite3_column_type(m_statement.get(), column) == SQLITE_NULL;
}

qint64 Database::Rows::whole(int column) const
{
    return sqlite3_column_int64(m_statement.get(), column);
}

double Database::Rows::real(int column) const
{
    return sqlite3_column_double(m_statement.get(), column);
}

QString Database::Rows::text(int column) const
{
    return QString::fromUtf8(bytes(column));
}

QVariant Database::Rows::value(int column) const
{
    switch (sqlite3_column_type(m_statement.get(), column)) {
    case SQLITE_NULL:
        return {};
    case SQLITE_INTEGER:
        return whole(column);
    case SQLITE_FLOAT:
        return real(column);
    case SQLITE_TEXT:
        return text(column);
    default:
        return bytes(column).toByteArray();
    }
}

QStringList Database::Rows::names() const
{
    QStringList names;
    for (int column = 0; column < sqlite3_column_count(m_statement.get()); ++column)
        names += QString::fromUtf8(sqlite3_column_name(m_statement.get(), column));
    return names;
}

QByteArrayView Database::Rows::bytes(int column) const
{
    const auto *data = static_cast<const char *>(sqlite3_column_blob(m_statement.get(), column));
    return {data, sqlite3_column_bytes(m_statement.get(), column)};
}

Database::Database(const QString &path) : m_path(path), m_connection(nullptr, sqlite3_close)
{
    constexpr int patienceMs = 5000; // Another window holds the file for milliseconds, unless it is suspended.
    makePrivateFile(path);           // SQLite gives a journal the permissions of its database.
    sqlite3 *connection = nullptr;
    const int status = sqlite3_open_v2(path.toUtf8().constData(), &connection,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(connection);
    check(status);
    sqlite3_busy_timeout(connection, patienceMs);
}

Database::Rows Database::select(const char *sql, const QVariantList &values) const
{
    auto known = m_statements.find(sql);
    if (known == m_statements.end()) {
        sqlite3_stmt *fresh = nullptr;
        check(sqlite3_prepare_v2(m_connection.get(), sql, -1, &fresh, nullptr));
        known = m_statements.emplace(sql, Statement(fresh, sqlite3_finalize)).first;
    }
    sqlite3_stmt *statement = known->second.get();
    assert(sqlite3_stmt_busy(statement) == 0);
    assert(sqlite3_bind_parameter_count(statement) == values.size()); // Or those of the last call would stay bound.
    Rows rows(*this, statement);
    for (int index = 0; index < values.size(); ++index)
        check(bindValue(statement, index + 1, values[index]));
    return rows;
}

qint64 Database::whole(const char *sql, const QVariantList &values) const
{
    Rows rows = select(sql, values);
    return rows.next() ? rows.whole(0) : 0;
}

void Database::runScript(const char *sql) const
{
    check(sqlite3_exec(m_connection.get(), sql, nullptr, nullptr, nullptr));
}

void Database::copyTo(const Database &other) const
{
    sqlite3_backup *backup = sqlite3_backup_init(other.m_connection.get(), "main", m_connection.get(), "main");
    if (!backup)
        other.check(sqlite3_errcode(other.m_connection.get()));
    // Finishing reports no error after a step that found the file busy, so it is the step that tells.
    const int status = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    other.check(status);
}

void Database::check(int status) const
{
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
        return;
    const QString path = QDir::toNativeSeparators(m_path);
    if (status == SQLITE_BUSY)
        throw Error(Text::tr("Cannot write %1: another program is using it.").arg(path));
    // A wrong byte in the header makes SQLite take a file for read-only.
    const QFileInfo file(m_path);
    if (sqlite3_extended_errcode(m_connection.get()) == SQLITE_READONLY && file.isWritable() &&
        QFileInfo(file.path()).isWritable())
        throw DamagedDatabase();
    if (status == SQLITE_FULL || status == SQLITE_IOERR || status == SQLITE_CANTOPEN || status == SQLITE_READONLY)
        throw NoRoom(Text::tr("Cannot write %1: the folder is full or read-only.").arg(path));
    const QString message = cannotRead(m_path, QString::fromUtf8(sqlite3_errmsg(m_connection.get()))).message();
    // Each statement suits a sound file. So SQLITE_ERROR means a lost table or column, and the last two a wrong row.
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR || status == SQLITE_CONSTRAINT ||
        status == SQLITE_MISMATCH)
        throw DamagedDatabase(message);
    throw Error(message);
}

} // namespace clockslide::io
