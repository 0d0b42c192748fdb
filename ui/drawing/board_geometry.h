#pragma once

#include "core/sliding/size.h"

#include <QRectF>

#include <algorithm>
#include <cmath>

namespace clockslide::ui {

/// Where the cells of a board lie. They fall on whole pixels, which keeps tiles sharp.
class BoardGeometry {
public:
    /// `aspect` is a cell's width over its height.
    BoardGeometry(const QRectF &area, sliding::Size size, double aspect = 1) : m_size(size)
    {
        constexpr double widestPitch = 260;
        constexpr double rim = 0.16;
        const QSizeF shape(std::max(1.0, aspect), std::max(1.0, 1 / aspect));
        m_pitch = std::clamp(std::floor(std::min(area.width() / (size.width * shape.width() + rim),
                                                 area.height() / (size.height * shape.height() + rim))),
                             2.0, widestPitch);
        m_cell = QSizeF(std::floor(shape.width() * m_pitch), std::floor(shape.height() * m_pitch));
        m_origin = (area.center() - QPointF(size.width * m_cell.width(), size.height * m_cell.height()) / 2).toPoint();
    }

    /// A cell's shorter side.
    double pitch() const { return m_pitch; }

    /// The gap on each side of a tile.
    double inset() const { return m_pitch < 12 ? 0 : std::max(1.0, std::round(m_pitch * m_gap)); }

    /// With narrower gaps, across which a picture can be followed.
    BoardGeometry tight() const
    {
        BoardGeometry copy = *this;
        copy.m_gap = 0.01;
        return copy;
    }

    /// A cell's column and row.
    QPointF gridPoint(int cell) const { return QPoint(m_size.column(cell), m_size.row(cell)); }

    /// The whole cell, gaps included; `point` may be between cells.
    QRectF rectAt(QPointF point) const
    {
        return {m_origin + QPointF(point.x() * m_cell.width(), point.y() * m_cell.height()), m_cell};
    }
    QRectF cellRect(int cell) const { return rectAt(gridPoint(cell)); }
    QRectF tileRect(QPointF point) const { return rectAt(point).adjusted(inset(), inset(), -inset(), -inset()); }

    QRectF cells() const { return {m_origin, QSizeF(m_size.width * m_cell.width(), m_size.height * m_cell.height())}; }

    QRectF frame() const
    {
        const double rim = m_pitch * 0.08;
        return cells().adjusted(-rim, -rim, rim, rim);
    }

private:
    sliding::Size m_size;
    double m_pitch;
    double m_gap = 0.04;
    QSizeF m_cell;
    QPointF m_origin;
};

} // namespace clockslide::ui
