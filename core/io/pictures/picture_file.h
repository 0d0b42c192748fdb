#pragma once

#include "core/picture/reader.h"

#include <QImage>

class QIODevice;

namespace clockslide::io {

/// A phone's 50-megapixel photo fits. A picture takes about six bytes of memory a pixel while it is read.
inline constexpr qint64 maxPicturePixels = 64'000'000;

/// Whether the bytes begin as a picture does. They stay unread.
bool holdsPicture(QIODevice &device);

// These throw Error if the picture is damaged or too large. They give it upright, opaque and in Format_RGB32.

QImage decodePicture(QIODevice &device);
QImage openPicture(const QString &path);
QImage preparePicture(const QImage &image);

/// The image must be prepared, and outlive the view.
picture::Pixels pixelsOf(const QImage &image);

/// What lies within the corners, made a rectangle of the given size.
QImage straightened(const QImage &image, const picture::Corners &corners, QSize size);

/// The one that is built into the program. It is unpacked on first use.
const picture::DigitModel &digitModel();

} // namespace clockslide::io
