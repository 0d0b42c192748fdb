#include "core/io/pictures/artwork.h"

#include "core/io/pictures/picture_file.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace clockslide::io {
namespace {

/// It keeps a saved game to about 100 kB, and the autosave holds twenty of them.
constexpr int longestSide = 768;

} // namespace

std::shared_ptr<const Artwork> cutArtwork(const QImage &solved, const picture::Corners &corners,
                                          const sliding::Board &target, bool isKept)
{
    const sliding::Size size = target.size();
    // JPEG's blocks of 16 pixels then never straddle two tiles.
    const int side = longestSide / std::max({size.width, size.height, 6}) / 16 * 16;
    QBuffer jpeg;
    straightened(solved, corners, {size.width * side, size.height * side}).save(&jpeg, "JPEG", 92);
    return std::make_shared<Artwork>(
        Artwork{.jpeg = jpeg.data().toStdString(), .hole = target.blank(), .isKept = isKept});
}

QImage imageOf(const Artwork &artwork)
{
    QBuffer jpeg;
    jpeg.setData(QByteArray::fromStdString(artwork.jpeg));
    QImageReader reader(&jpeg, "jpeg");
    const bool fits = std::max(reader.size().width(), reader.size().height()) <= 4 * longestSide;
    return fits ? reader.read().convertToFormat(QImage::Format_RGB32) : QImage();
}

QImage readPhoto(const QString &path)
{
    constexpr qint64 mostPixels = 13'000'000; // A part of it that is cropped out must still be sharp.
    return openPicture(path, mostPixels).image;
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

} // namespace clockslide::io
