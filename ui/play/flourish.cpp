#include "ui/play/flourish.h"

#include "core/support/random.h"
#include "ui/drawing/theme.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace clockslide::ui {

Flourish::Flourish(QWidget *parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_time.setStartValue(0.0);
    m_time.setEndValue(1.0);
    m_time.setDuration(1300);
    connect(&m_time, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&m_time, &QVariantAnimation::finished, this, &QWidget::hide);
}

void Flourish::start()
{
    setGeometry(parentWidget()->rect());
    show();
    m_time.start();
}

void Flourish::stop()
{
    m_time.stop();
    hide();
}

void Flourish::paintEvent(QPaintEvent * /*event*/)
{
    constexpr int pieces = 90;
    const double time = m_time.currentValue().toDouble();
    const double reach = std::min(width(), height());
    Random random(1); // Each frame draws the same pieces.
    const auto between = [&random](double least, double most) {
        return std::lerp(least, most, random.below(1000) / 1000.0);
    };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().ink, 0.6)); // The tiles have the same colours.
    painter.setOpacity(std::min(1.0, 3 * (1 - time)));
    for (int piece = 0; piece < pieces; ++piece) {
        const double angle = between(0, 2 * std::numbers::pi);
        const double thrown = between(0.1, 0.55) * (1 - std::pow(1 - time, 4));
        painter.resetTransform();
        painter.translate(QRectF(rect()).center() +
                          reach *
                              QPointF(thrown * std::cos(angle), thrown * std::sin(angle) + 0.2 * time * time - 0.08));
        painter.rotate(between(0, 360) + between(-500, 500) * time);
        painter.setBrush(Theme::pastel(piece));
        painter.drawRoundedRect(QRectF(-0.012 * reach, -0.006 * reach, 0.024 * reach, 0.012 * reach), 2, 2);
    }
}

} // namespace clockslide::ui
