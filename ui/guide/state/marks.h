#pragma once

#include <QList>
#include <QPolygonF>
#include <QRect>

namespace clockslide::ui {

/// What is drawn over the other game, in the desktop's coordinates.
struct Marks {
    struct Badge {
        QRectF box;
        int number = 0;
        bool isNext = false;

        bool operator==(const Badge &) const = default;
    };

    QRect frame; ///< It is drawn just outside, and says that the place is watched. If it is null, nothing is drawn.
    QRectF ringed = {};
    QPolygonF pointer = {};
    QList<Badge> badges = {};

    bool operator==(const Marks &) const = default;
};

} // namespace clockslide::ui
