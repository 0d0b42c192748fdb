#pragma once

#include "app/drawing/typefaces.h"

#include <QPainter>

namespace clockslide::drawing {

/// How the numbers of one drawing are written.
class Ink {
public:
    enum class Effect { Plain, Outlined, Shadowed, Carved, Glowing, Shiny, Hollow, Extruded, Lined };

    Ink(Dice &dice, const Typeface &face, Effect effect);

    /// A colour that can be read on `ground`.
    QColor colourOn(Dice &dice, const QColor &ground) const;

    /// The outline of a number whose digits are 1 high, with its middle at the origin.
    QPainterPath shape(int number) const;

    void paint(QPainter &painter, Dice &dice, const QPainterPath &path, double height, const QColor &colour) const;

private:
    const Typeface &m_face;
    Effect m_effect;
    double m_stretch;
    double m_spacing;
    double m_depth; ///< Of the effect, as a part of the height.
    bool m_hasLeadingZero;
    bool m_hasBarForOne;
    bool m_underlinesSixAndNine;
    bool m_isFaint;
};

} // namespace clockslide::drawing
