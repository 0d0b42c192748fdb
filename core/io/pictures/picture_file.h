#pragma once

#include "core/picture/reader.h"

#include <QImage>

class QIODevice;

// Between Qt's images and the picture reader. Sizes are checked before any pixel is decoded.

namespace clockslide::io {

/// It is above the 200 megapixels that phones take.
inline constexpr qint64 maxPicturePixels = 256'000'000;

/// An 8K screen and a 64-megapixel photo stay whole. A picture takes about six bytes a pixel while it is searched.
inline constexpr qint64 mostPixelsToSearch = 66'000'000;

/// Whether the bytes begin as a picture does, also in a format that cannot be decoded. They stay unread.
bool holdsPicture(QIODevice &device);

struct DecodedPicture {
    QImage image;
    int reduction = 1; ///< How many of the file's pixels, each way, make one of the image.
};

// These throw Error if the picture is damaged, too large or in an unknown format. They give it upright, opaque and in
// Format_RGB32, and halve it until it has no more than `mostPixels`.

DecodedPicture decodePicture(QIODevice &device, qint64 mostPixels = mostPixelsToSearch);
DecodedPicture openPicture(const QString &path, qint64 mostPixels = mostPixelsToSearch);
QImage preparePicture(const QImage &image);

/// The image must be prepared, and outlive the view.
picture::Pixels pixelsOf(const QImage &image);

/// What lies within the corners, made a rectangle of the given size.
QImage straightened(const QImage &image, const picture::Corners &corners, QSize size);

/// Those that are built into the program. They are unpacked on first use.
const picture::Models &readerModels();

} // namespace clockslide::io
