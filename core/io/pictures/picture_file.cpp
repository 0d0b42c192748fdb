#include "core/io/pictures/picture_file.h"

#include "core/io/files.h"

#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QResource>

namespace clockslide::io {
namespace {

void checkPixels(QSize size)
{
    if (qint64{size.width()} * size.height() > maxPicturePixels || std::max(size.width(), size.height()) > 32'000)
        throw Error(
            Text::tr(
                "The picture is too large: it is %1 by %2 pixels, and the limit is %3 megapixels and 32,000 a side.")
                .arg(size.width())
                .arg(size.height())
                .arg(maxPicturePixels / 1'000'000));
}

} // namespace

bool holdsPicture(QIODevice &device)
{
    // The text formats of pictures, and those with no signature, could claim a puzzle's text.
    static const QList<QByteArray> formats{"png", "jpeg", "gif", "webp", "bmp", "tiff"};
    return formats.contains(QImageReader::imageFormat(&device));
}

QImage decodePicture(QIODevice &device)
{
    QImageReader::setAllocationLimit(static_cast<int>(8 * maxPicturePixels >> 20));
    QImageReader reader(&device);
    reader.setAutoTransform(true);
    checkPixels(reader.size());
    const QImage image = reader.read();
    if (image.isNull())
        throw Error(reader.error() == QImageReader::UnsupportedFormatError
                        ? Text::tr("That is not a picture in a known format, such as PNG or JPEG.")
                        : Text::tr("The picture is damaged."));
    return preparePicture(image);
}

QImage openPicture(const QString &path)
{
    QFile file(path);
    openForReading(file);
    try {
        return decodePicture(file);
    } catch (const Error &error) {
        throw Error(Text::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), error.message()));
    }
}

QImage preparePicture(const QImage &image)
{
    checkPixels(image.size());
    if (image.isNull())
        throw Error(Text::tr("The picture is damaged."));
    QImage opaque = image.hasAlphaChannel() ? QImage(image.size(), QImage::Format_RGB32)
                                            : image.convertToFormat(QImage::Format_RGB32);
    if (opaque.isNull())
        throw std::bad_alloc();
    if (image.hasAlphaChannel()) {
        opaque.fill(QColor(176, 176, 176)); // Both black and white numbers show on it.
        QPainter(&opaque).drawImage(opaque.rect(), image);
    }
    opaque.setDevicePixelRatio(1);
    return opaque;
}

picture::Pixels pixelsOf(const QImage &image)
{
    Q_ASSERT(image.format() == QImage::Format_RGB32);
    return {image.constBits(), image.width(), image.height(), static_cast<std::size_t>(image.bytesPerLine())};
}

QImage straightened(const QImage &image, const picture::Corners &corners, QSize size)
{
    const std::vector<std::uint8_t> bytes = picture::straighten(pixelsOf(image), corners, size.width(), size.height());
    return QImage(bytes.data(), size.width(), size.height(), QImage::Format_RGB32).copy();
}

const picture::DigitModel &digitModel()
{
    static const picture::DigitModel model = [] {
        const QResource file(":/digits.bin");
        return picture::DigitModel::fromBytes({file.data(), static_cast<std::size_t>(file.size())}).value();
    }();
    return model;
}

} // namespace clockslide::io
