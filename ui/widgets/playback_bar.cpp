#include "ui/widgets/playback_bar.h"

#include "ui/drawing/theme.h"
#include "ui/widgets/key_map.h"

#include <QPainter>
#include <QSlider>
#include <QWheelEvent>

namespace clockslide::ui {
namespace {

/// Paints its own symbol, which is then sharp at any scale and needs no font.
class SymbolButton : public QPushButton {
public:
    enum Symbol { First, Back, Play, Forward, Last };

    SymbolButton(Symbol symbol, Command command) : m_symbol(symbol)
    {
        setRole(this, symbol == Play ? "play" : "icon");
        setFixedSize(34, 34);
        setFocusPolicy(Qt::TabFocus);
        setAccessibleName(nameOf(command));
        setKeyTip(this, accessibleName(), command);
        setAutoRepeat(symbol == Back || symbol == Forward);
    }

protected:
    void paintEvent(QPaintEvent *event) override
    {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(!isEnabled() ? theme().hover : m_symbol == Play ? theme().ink : theme().text);
        painter.translate(QRectF(rect()).center());
        painter.scale(m_symbol < Play ? -1 : 1, 1);
        if (property("isPlaying").toBool()) {
            painter.drawRects({QRectF(-5, -6, 4, 12), QRectF(1, -6, 4, 12)});
            return;
        }
        painter.drawPolygon(QPolygonF({{-4.5, -6}, {7, 0}, {-4.5, 6}}));
        if (m_symbol == First || m_symbol == Last)
            painter.drawRect(QRectF(6, -6, 2.5, 12));
    }

private:
    Symbol m_symbol;
};

/// A stray turn of the wheel must make no move.
class WheelessSlider : public QSlider {
public:
    using QSlider::QSlider;

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

QSlider *makeSlider(const QString &name)
{
    auto *slider = new WheelessSlider(Qt::Horizontal);
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setAccessibleName(name);
    return slider;
}

} // namespace

PlaybackBar::PlaybackBar(Activity &activity)
    : m_activity(activity), m_play(new SymbolButton(SymbolButton::Play, Command::PlayPause)),
      m_scrubber(makeSlider(tr("Step"))), m_count(makeLabel({}, "caption"))
{
    constexpr int allTheWay = 1'000'000;
    const auto stepper = [this](SymbolButton::Symbol symbol, Command command, int steps) {
        m_steppers += new SymbolButton(symbol, command);
        connect(m_steppers.back(), &QPushButton::clicked, this, [this, steps] { m_activity.stepBy(steps); });
        return m_steppers.back();
    };
    QSlider *speed = makeSlider(tr("Speed"));
    speed->setRange(0, Settings::fastest);
    speed->setValue(activity.settings().speed());
    speed->setFixedWidth(84);
    m_count->setMinimumWidth(72);
    m_count->setAlignment(Qt::AlignCenter);

    setRole(this, "card");
    setLayout(row({row({stepper(SymbolButton::First, Command::ToStart, -allTheWay),
                        stepper(SymbolButton::Back, Command::StepBack, -1), m_play,
                        stepper(SymbolButton::Forward, Command::StepForward, 1),
                        stepper(SymbolButton::Last, Command::ToEnd, allTheWay)},
                       2),
                   {m_scrubber, 1},
                   m_count,
                   makeLabel(tr("Speed"), "caption"),
                   speed},
                  12));
    layout()->setContentsMargins(12, 6, 16, 6);

    connect(m_play, &QPushButton::clicked, &activity, &Activity::togglePlayback);
    connect(m_scrubber, &QSlider::valueChanged, &activity, &Activity::seek);
    connect(speed, &QSlider::valueChanged, this, [this](int value) { m_activity.settings().speed.set(value); });
    connect(&activity.settings(), &Settings::changed, speed,
            [this, speed] { speed->setValue(m_activity.settings().speed()); });
    connect(&activity, &Activity::changed, this, &PlaybackBar::refresh);
    refresh();
}

void PlaybackBar::refresh()
{
    const bool hasMoves = m_activity.progress().has_value();
    const auto [step, length] = m_activity.progress().value_or(Activity::Progress());
    const QSignalBlocker blocker(m_scrubber);
    m_scrubber->setRange(0, length);
    m_scrubber->setValue(step);
    m_scrubber->setEnabled(hasMoves);
    m_count->setText(hasMoves ? QStringLiteral("%1 / %2").arg(step).arg(length) : QString());
    for (QPushButton *stepper : std::as_const(m_steppers))
        stepper->setEnabled(hasMoves);
    m_play->setEnabled(hasMoves);
    m_play->setProperty("isPlaying", m_activity.isPlaying());
    m_play->update();
}

} // namespace clockslide::ui
