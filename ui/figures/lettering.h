#pragma once

#include <QFont>
#include <QRectF>
#include <QStringList>

class QPainter;

namespace clockslide::ui {

struct Lettering {
    double pixels = 14;
    bool isBold = false;
    Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter;

    /// It is not hinted, so a text takes the same room on a screen as on paper.
    QFont font() const;
};

/// Wraps the text, and makes it smaller until it fits the box. No language's text is ever cut off.
void paintText(QPainter &painter, const QRectF &box, const QString &text, Lettering lettering);

/// Joins the words with spaces, into lines no wider than `width`.
QStringList linesOf(const QStringList &words, double width, const Lettering &lettering);

} // namespace clockslide::ui
