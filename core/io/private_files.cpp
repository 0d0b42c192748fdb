#include "core/io/private_files.h"

#include <QDir>

namespace clockslide::io {

void makePrivateFolder(const QString &folder)
{
    if (!QFileInfo::exists(folder) && QDir().mkpath(folder))
        keepFromOthers(folder);
}

void makePrivateFile(const QString &path)
{
    makePrivateFolder(QFileInfo(path).absolutePath());
    // It must not open a file that is there, as closing that would end SQLite's locks on it.
    if (QFile file(path); file.open(QIODevice::NewOnly))
        keepFromOthers(file);
}

QString nameForDamagedCopy(const QString &path)
{
    QString name = path + ".damaged";
    for (int number = 2; QFile::exists(name); ++number)
        name = path + ".damaged-" + QString::number(number);
    return name;
}

void keepFromOthers([[maybe_unused]] const QString &path)
{
#ifdef Q_OS_UNIX
    constexpr QFile::Permissions others =
        QFile::ReadGroup | QFile::WriteGroup | QFile::ExeGroup | QFile::ReadOther | QFile::WriteOther | QFile::ExeOther;
    if (const QFile::Permissions rights = QFile::permissions(path); rights.testAnyFlags(others))
        QFile::setPermissions(path, rights & (QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
#endif
}

void keepFromOthers(const QString &folder, const QStringList &patterns)
{
    keepFromOthers(folder);
    for (const QFileInfo &entry :
         QDir(folder).entryInfoList(patterns, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (entry.isDir())
            keepFromOthers(entry.filePath(), {"*"});
        else
            keepFromOthers(entry.filePath());
    }
}

} // namespace clockslide::io
