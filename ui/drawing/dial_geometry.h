#pragma once

#include <QRectF>

#include <cmath>
#include <numbers>

namespace clockslide::ui {

/// Where the parts of a dial lie. A place is a node's number, or a fraction between two.
class DialGeometry {
public:
    DialGeometry(const QRectF &area, int nodes) : m_centre(area.center()), m_nodes(std::max(nodes, 1))
    {
        const double reach = std::min(area.width(), area.height()) / 2;
        m_badgeHeight = std::clamp(reach * (isCrowded() ? 0.062 : 0.08), 14.0, 34.0);
        m_badgeRing = reach - m_badgeHeight * 0.72;
        // Nodes are as large as their spacing allows, and that shrinks as they grow inward.
        const double outside = m_badgeRing - m_badgeHeight * (isCrowded() ? 0.75 : 1.15);
        const double share = std::min(0.15, std::numbers::pi / m_nodes * (isCrowded() ? 1.42 : 0.86));
        m_ring = outside / (1 + share);
        m_nodeRadius = m_ring * share;
    }

    /// A crowded dial puts every other node on an inner ring.
    bool isCrowded() const { return m_nodes > 32; }

    QPointF centre() const { return m_centre; }
    double reach() const { return m_badgeRing + m_badgeHeight * 0.72; } ///< To the nearest edge of the area.
    double ring() const { return m_ring; }
    double nodeRadius() const { return m_nodeRadius; }

    /// The room inside the nodes, where the hands turn.
    double face() const { return m_ring - m_nodeRadius * (isCrowded() ? 3.1 : 1.55); }

    double degrees(double place) const { return 360 * place / m_nodes; }

    QPointF at(double place, double radius) const
    {
        const double angle = 2 * std::numbers::pi * place / m_nodes;
        return m_centre + radius * QPointF(std::sin(angle), -std::cos(angle));
    }

    QPointF node(int index) const
    {
        return at(index, m_ring - (isCrowded() && index % 2 == 1 ? 1.7 * m_nodeRadius : 0));
    }
    QRectF nodeRect(int index) const { return around(node(index), 2 * m_nodeRadius, 2 * m_nodeRadius); }
    QRectF badge(int index) const
    {
        return around(at(index, m_badgeRing), m_badgeHeight * (isCrowded() ? 1.2 : 1.4), m_badgeHeight);
    }

    static QRectF around(QPointF middle, double width, double height)
    {
        return {middle.x() - width / 2, middle.y() - height / 2, width, height};
    }

private:
    QPointF m_centre;
    int m_nodes;
    double m_badgeHeight;
    double m_badgeRing;
    double m_ring;
    double m_nodeRadius;
};

} // namespace clockslide::ui
