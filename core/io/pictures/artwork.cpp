#include "core/io/pictures/artwork.h"

#include "core/io/pictures/picture_file.h"

#include <QBuffer>
#include <QImageReader>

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

} // namespace clockslide::io
