#pragma once

#include <QImage>

class QIODevice;

namespace clockslide::io {

/// The Exif orientation of a PNG or WebP file, from 1 to 8; it is 1 if there is none. Qt reads only JPEG's and TIFF's.
/// The device must allow seeking, and is left anywhere.
int exifOrientation(QIODevice &device);

/// Turns or mirrors an image that was stored with that orientation.
QImage turnedUpright(const QImage &image, int orientation);

} // namespace clockslide::io
