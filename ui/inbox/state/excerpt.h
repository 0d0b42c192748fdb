#pragma once

#include "core/picture/base/picture.h"

#include <QImage>

namespace clockslide::ui {

/// A puzzle with a little of what is round it, cut from a picture. It is only ever in memory.
struct Excerpt {
    QImage image;
    picture::Finding finding; ///< In the excerpt's own pixels.
    QPoint origin;            ///< Where it was cut from.

    static Excerpt of(const QImage &picture, picture::Finding finding);
};

QRectF boundsOf(const picture::Corners &corners);
picture::Corners shifted(picture::Corners corners, QPointF by);

} // namespace clockslide::ui
