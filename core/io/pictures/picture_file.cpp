#include "core/io/pictures/picture_file.h"

#include "core/io/files.h"
#include "core/io/pictures/orientation.h"

#include <QBuffer>
#include <QImageReader>
#include <QMimeDatabase>
#include <QPainter>
#include <QResource>

/// Qt's macro must stand outside any namespace.
static void linkReaderWeights()
{
    Q_INIT_RESOURCE(reader);
}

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

/// The name of a format that people have pictures in, and that Qt decodes only with a plug-in, if at all.
QString rareFormatOf(QIODevice &device)
{
    static const QMap<QString, QString> names{{"image/heif", "HEIC"},     {"image/heic", "HEIC"},
                                              {"image/avif", "AVIF"},     {"image/jxl", "JPEG XL"},
                                              {"image/jp2", "JPEG 2000"}, {"image/vnd.adobe.photoshop", "PSD"},
                                              {"image/svg+xml", "SVG"},   {"application/pdf", "PDF"}};
    return names.value(QMimeDatabase().mimeTypeForData(device.peek(512)).name());
}

QString unknownFormatText(QIODevice &device)
{
    const QString format = rareFormatOf(device);
    if (format.isEmpty())
        return Text::tr("That is not a picture in a known format, such as PNG or JPEG.");
    return Text::tr(
               "Clockslide cannot read the %1 format. Save the picture as PNG or JPEG, or take a screenshot of it.")
        .arg(format);
}

QSize reducedSize(QSize size, qint64 mostPixels, int &reduction)
{
    while (qint64{size.width() / reduction} * (size.height() / reduction) > mostPixels)
        reduction *= 2;
    return (size / reduction).expandedTo({1, 1});
}

} // namespace

bool holdsPicture(QIODevice &device)
{
    // The text formats of pictures, and those with no signature, could claim a puzzle's text.
    static const QList<QByteArray> formats{"png", "jpeg", "gif", "webp", "bmp", "tiff"};
    return formats.contains(QImageReader::imageFormat(&device)) || !rareFormatOf(device).isEmpty();
}

DecodedPicture decodePicture(QIODevice &device, qint64 mostPixels)
{
    // A file's tags may follow its pixels, and some decoders seek.
    if (device.isSequential() && holdsPicture(device)) {
        QBuffer whole;
        whole.setData(readAtMost(device, 4 * maxPicturePixels));
        whole.open(QIODevice::ReadOnly);
        return decodePicture(whole, mostPixels);
    }
    QImageReader::setAllocationLimit(static_cast<int>(8 * maxPicturePixels >> 20));
    QImageReader reader(&device);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    checkPixels(reader.size());
    DecodedPicture decoded;
    if (const QSize size = reducedSize(reader.size(), mostPixels, decoded.reduction); decoded.reduction > 1)
        reader.setScaledSize(size);
    const QImage image = reader.read();
    if (image.isNull())
        throw Error(reader.error() == QImageReader::UnsupportedFormatError ? unknownFormatText(device)
                                                                           : Text::tr("The picture is damaged."));
    const bool mayBeTurned = !device.isSequential() && !reader.supportsOption(QImageIOHandler::ImageTransformation);
    decoded.image = turnedUpright(preparePicture(image), mayBeTurned ? exifOrientation(device) : 1)
                        .convertToFormat(QImage::Format_RGB32);
    return decoded;
}

DecodedPicture openPicture(const QString &path, qint64 mostPixels)
{
    QFile file(path);
    openForReading(file);
    try {
        return decodePicture(file, mostPixels);
    } catch (const Error &error) {
        throw cannotRead(path, error.message());
    }
}

QImage preparePicture(const QImage &image)
{
    checkPixels(image.size());
    if (image.isNull())
        throw Error(Text::tr("The picture is damaged."));
    int reduction = 1;
    if (const QSize size = reducedSize(image.size(), mostPixelsToSearch, reduction); reduction > 1)
        return preparePicture(image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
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

const picture::Models &readerModels()
{
    static const picture::Models models = [] {
        linkReaderWeights();
        const auto bytesOf = [](const QResource &file) {
            return std::span(file.data(), static_cast<std::size_t>(file.size()));
        };
        picture::Models unpacked{picture::DigitModel::fromBytes(bytesOf(QResource(":/digits.bin"))).value(),
                                 {},
                                 picture::DialModel::fromBytes(bytesOf(QResource(":/dial.bin"))).value(),
                                 picture::SeamModel::fromBytes(bytesOf(QResource(":/seams.bin"))).value()};
        if (!unpacked.captions.network.load(bytesOf(QResource(":/captions.bin"))))
            throw std::logic_error("The captions' weights are for another network.");
        return unpacked;
    }();
    return models;
}

} // namespace clockslide::io
