#include "ui/new_game/card.h"

#include "ui/drawing/painting.h"

namespace clockslide::ui {

Card::Card(const QString &name, const QString &blurb, Still::Paint picture) : m_picture(std::move(picture))
{
    setText(name);
    setBlurb(blurb);
    setCheckable(true);
    setAutoExclusive(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(150, 62 + 3 * fontMetrics().height());
    setMaximumHeight(300);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Card::setBlurb(const QString &blurb)
{
    setAccessibleDescription(blurb);
    update();
}

void Card::mouseDoubleClickEvent(QMouseEvent * /*event*/)
{
    emit doubleClicked();
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPen edge = isChecked()    ? QPen(theme().highlight, 3)
                      : underMouse() ? QPen(theme().hover, 2)
                                     : QPen(Qt::NoPen);
    paintBox(painter, QRectF(rect()).adjusted(2, 2, -2, -2), 10, theme().panel, edge);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        paintBox(painter, QRectF(rect()).adjusted(6, 6, -6, -6), 7, Qt::NoBrush, QPen(theme().text, 1, Qt::DashLine));

    const QRectF inside = QRectF(rect()).adjusted(12, 10, -12, -8);
    const QRectF blurb(inside.left(), inside.bottom() - 2 * fontMetrics().height(), inside.width(),
                       2 * fontMetrics().height());
    const QRectF name(inside.left(), blurb.top() - 23, inside.width(), 23);
    painter.setPen(theme().muted);
    painter.drawText(blurb, Qt::AlignHCenter | Qt::TextWordWrap, accessibleDescription());
    painter.setPen(theme().text);
    painter.setFont(boldFont(16));
    painter.drawText(name, Qt::AlignCenter, text());
    m_picture(painter, QRectF(inside.topLeft(), name.topRight() - QPointF(0, 4)));
}

} // namespace clockslide::ui
