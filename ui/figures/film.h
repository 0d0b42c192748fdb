#pragma once

#include <QImage>
#include <QRegion>

class QPainter;

namespace clockslide::ui {

/// A solution as frames: the start, and one or more for each move. They are painted as they are asked for.
class Film {
public:
    Film() = default;
    Q_DISABLE_COPY_MOVE(Film)
    virtual ~Film() = default;

    virtual QSize size() const = 0;
    virtual int frameCount() const = 0;

    /// How long a frame stays, in hundredths of a second. The first and the last stay longest.
    int delayOf(int frame) const;

    /// Paints the frame over the one before it, and returns what has changed. A null canvas is painted whole.
    QRegion advance(QImage &canvas, int frame);

    QImage imageOf(int frame);

protected:
    static constexpr int margin = 16;
    static constexpr int captionHeight = 36;

    QRect captionRect() const { return {margin, margin / 2, size().width() - 2 * margin, captionHeight}; }

private:
    virtual int usualDelayOf(int frame) const = 0;
    virtual QString captionOf(int frame) = 0;

    /// Where the frame differs from the one before, apart from its caption.
    virtual QRegion changesIn(int frame) = 0;
    virtual void paint(QPainter &painter, int frame) = 0;
};

} // namespace clockslide::ui
