#include "core/io/history/spool.h"

#include "core/io/private_files.h"

#include <QDateTime>
#include <QDir>
#include <QUuid>

namespace clockslide::io {

Spool::Item Spool::put(const AnyGame &game) const
{
    const QByteArray bytes = gameFormat().write(gameObject(game));
    QFile file(QStringLiteral("%1/%2-%3.pending")
                   .arg(m_folder, QString::number(QDateTime::currentMSecsSinceEpoch()),
                        QUuid::createUuid().toString(QUuid::Id128)));
    makePrivateFolder(m_folder);
    if (!file.open(QIODevice::NewOnly | QIODevice::Unbuffered))
        return {game, {}};
    keepFromOthers(file);
    if (file.write(bytes) == bytes.size())
        return {game, file.fileName()};
    file.remove();
    return {game, {}};
}

std::vector<Spool::Item> Spool::items() const
{
    std::vector<Item> items;
    for (const QFileInfo &info : QDir(m_folder).entryInfoList({"*-*.pending"}, QDir::Files, QDir::Name)) {
        try {
            AnyGame game = readGame(storedBytes(info.filePath()));
            if (!asGame(game).attempt().key.empty())
                items.push_back({std::move(game), info.filePath()});
        } catch (const Error &) {
            continue; // Another window may be writing it, or have just stored it.
        }
    }
    return items;
}

} // namespace clockslide::io
