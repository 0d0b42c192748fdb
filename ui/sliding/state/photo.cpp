#include "ui/sliding/state/photo.h"

#include "core/io/pictures/picture_file.h"

#include <QBuffer>
#include <QPainter>

namespace clockslide::ui {

QImage readPhoto(const QString &path)
{
    constexpr qint64 mostPixels = 13'000'000; // A part of it that is cropped out must still be sharp.
    return io::openPicture(path, mostPixels).image;
}

std::shared_ptr<const Artwork> photoArtwork(const QImage &picture)
{
    constexpr int longest = 1024;
    constexpr int shortest = 64; // Each of 16 tiles must get a few pixels.
    constexpr qint64 mostBytes = 400'000;
    const QSize size = picture.size().scaled(longest, longest, Qt::KeepAspectRatio).expandedTo({shortest, shortest});
    QImage opaque(size, QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    for (int quality = 90;; quality -= 20) {
        QBuffer jpeg;
        opaque.save(&jpeg, "JPEG", quality);
        if (jpeg.size() <= mostBytes || quality < 20)
            return std::make_shared<Artwork>(Artwork{jpeg.data().toStdString(), 0, true});
    }
}

} // namespace clockslide::ui
