#pragma once

#include "core/sliding/size.h"

#include <QRectF>

#include <algorithm>
#include <cmath>

namespace clockslide::ui {

/// Where the cells of a board lie. They fall on whole pixels, which keeps tiles sharp.
class BoardGeometry {
public:
    BoardGeometry(const QRectF &area, sliding::Size size) : m_size(size)
    {
        constexpr double widestPitch = 260;
        constexpr double rim = 0.16;
        m_pitch =
            std::clamp(std::floor(std::min(area.width() / (size.width + rim), area.height() / (size.height + rim))),
                       2.0, widestPitch);
        m_origin = (area.center() - QPointF(size.width, size.height) * m_pitch / 2).toPoint();
    }

    double pitch() const { return m_pitch; }

    /// The gap on each side of a tile.
    double inset() const { return m_pitch < 12 ? 0 : std::max(1.0, std::round(m_pitch * 0.04)); }

    /// A cell's column and row.
    QPointF gridPoint(int cell) const { return QPoint(m_size.column(cell), m_size.row(cell)); }

    /// The whole cell, gaps included; `point` may be between cells.
    QRectF rectAt(QPointF point) const { return {m_origin + point * m_pitch, QSizeF(m_pitch, m_pitch)}; }
    QRectF cellRect(int cell) const { return rectAt(gridPoint(cell)); }
    QRectF tileRect(QPointF point) const { return rectAt(point).adjusted(inset(), inset(), -inset(), -inset()); }

    QRectF frame() const
    {
        const double rim = m_pitch * 0.08;
        return QRectF(m_origin, QSizeF(m_size.width, m_size.height) * m_pitch).adjusted(-rim, -rim, rim, rim);
    }

private:
    sliding::Size m_size;
    double m_pitch;
    QPointF m_origin;
};

} // namespace clockslide::ui
