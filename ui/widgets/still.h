#pragma once

#include <QPainter>
#include <QWidget>

#include <functional>

namespace clockslide::ui {

/// A drawing that takes no input. Screen readers get its name and its description.
class Still : public QWidget {
public:
    using Paint = std::function<void(QPainter &, const QRectF &)>;

    void setPaint(const Paint &paint)
    {
        m_paint = paint;
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (m_paint)
            m_paint(painter, rect());
    }

private:
    Paint m_paint;
};

} // namespace clockslide::ui
