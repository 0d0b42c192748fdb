#include "ui/figures/film.h"

#include "ui/figures/lettering.h"
#include "ui/figures/paper_theme.h"

#include <QPainter>

namespace clockslide::ui {

int Film::delayOf(int frame) const
{
    constexpr int onStart = 150;
    constexpr int onEnd = 300;
    return frame == frameCount() - 1 ? onEnd : frame == 0 ? onStart : usualDelayOf(frame);
}

QRegion Film::advance(QImage &canvas, int frame)
{
    const PaperTheme paper;
    const bool isWhole = canvas.isNull() || frame == 0;
    if (canvas.isNull())
        canvas = QImage(size(), QImage::Format_RGB32);
    const QRegion changed = isWhole ? QRegion(canvas.rect()) : (changesIn(frame) + captionRect()) & canvas.rect();
    QPainter painter(&canvas);
    painter.setClipRegion(changed);
    painter.fillRect(canvas.rect(), Qt::white);
    paintText(painter, captionRect(), captionOf(frame), {18, true});
    paint(painter, frame);
    return changed;
}

QImage Film::imageOf(int frame)
{
    QImage canvas;
    advance(canvas, frame);
    return canvas;
}

} // namespace clockslide::ui
