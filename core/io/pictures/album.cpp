#include "core/io/pictures/album.h"

#include "core/io/files.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QImageReader>

namespace clockslide::io {
namespace {

constexpr const char *nameKey = "ClockslideName";

} // namespace

/// A hash makes any name a legal file name on any system.
QString Album::pathOf(const QString &name) const
{
    return m_folder + u'/' + QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha1).toHex().left(16) +
           ".png";
}

QStringList Album::names() const
{
    QStringList names;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({"*.png"}, QDir::Files)) {
        const QString name = QImageReader(file.filePath()).text(nameKey);
        if (QFileInfo(pathOf(name)) == file)
            names += name;
    }
    names.sort(Qt::CaseInsensitive);
    return names;
}

QImage Album::picture(const QString &name) const
{
    return QImage(pathOf(name)).convertToFormat(QImage::Format_RGB32);
}

void Album::keep(const QString &name, QImage picture) const
{
    const QString tidy = name.simplified(); // Qt reads a PNG's text back so.
    if (tidy.isEmpty())
        throw Error(Text::tr("Give the picture a name."));
    if (QFile::exists(pathOf(tidy)))
        throw Error(Text::tr("A picture is kept as %1 already.").arg(quoted(tidy)));
    if (names().size() >= mostPictures)
        throw Error(Text::tr("No more than %1 pictures can be kept. Forget one first.").arg(mostPictures));
    picture.setText(nameKey, tidy);
    QBuffer png;
    picture.save(&png, "PNG");
    writePrivately(pathOf(tidy), png.data());
}

void Album::forget(const QString &name) const
{
    if (names().contains(name))
        removeFile(pathOf(name));
}

} // namespace clockslide::io
