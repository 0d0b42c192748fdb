#include "ui/widgets/playback_bar.h"

#include "ui/widgets/key_map.h"

#include <QWheelEvent>

namespace clockslide::ui {
namespace {

/// A stray turn of the wheel must make no move.
class WheelessSlider : public QSlider {
public:
    explicit WheelessSlider(const QString &name) : QSlider(Qt::Horizontal)
    {
        setFocusPolicy(Qt::TabFocus);
        setAccessibleName(name);
    }

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

} // namespace

PlaybackBar::PlaybackBar(Activity &activity)
    : m_activity(activity), m_back(makeButton(tr("Back"), [this] { m_activity.stepBy(-1); })),
      m_play(makeButton(
          {}, [this] { m_activity.togglePlayback(); }, "primary")),
      m_next(makeButton(tr("Next"), [this] { m_activity.stepBy(1); })), m_scrubber(new WheelessSlider(tr("Step"))),
      m_count(makeLabel({}, "caption"))
{
    for (const auto &[button, command] :
         {std::pair(m_back, Command::StepBack), {m_play, Command::PlayPause}, {m_next, Command::StepForward}}) {
        setKeyTip(button, nameOf(command), command);
        button->setAutoRepeat(button != m_play);
        button->setMinimumWidth(72);
    }
    QSlider *speed = new WheelessSlider(tr("Speed"));
    speed->setRange(0, Settings::fastest);
    speed->setValue(activity.settings().speed());
    speed->setFixedWidth(84);
    m_count->setMinimumWidth(72);
    m_count->setAlignment(Qt::AlignCenter);
    setRole(this, "card");
    setLayout(row(
        {row({m_back, m_play, m_next}, 4), {m_scrubber, 1}, m_count, makeLabel(tr("Speed"), "caption"), speed}, 12));
    layout()->setContentsMargins(8, 6, 16, 6);

    connect(m_scrubber, &QSlider::valueChanged, this,
            [this](int step) { m_activity.seek(m_stops.empty() ? step : m_stops.at(step)); });
    connect(speed, &QSlider::valueChanged, this, [this](int value) { m_activity.settings().speed.set(value); });
    connect(&activity.settings(), &Settings::changed, speed,
            [this, speed] { speed->setValue(m_activity.settings().speed()); });
    connect(&activity, &Activity::changed, this, &PlaybackBar::refresh);
    refresh();
}

void PlaybackBar::refresh()
{
    showIf(this, m_activity.showsMoves());
    if (!m_activity.showsMoves())
        return;
    auto [step, length] = m_activity.progress().value_or(Activity::Progress());
    m_stops = m_activity.stops();
    if (!m_stops.empty()) {
        step = static_cast<int>(std::ranges::upper_bound(m_stops, step) - m_stops.begin()) - 1;
        length = static_cast<int>(m_stops.size()) - 1;
    }
    const QSignalBlocker blocker(m_scrubber);
    m_scrubber->setRange(0, length);
    m_scrubber->setValue(step);
    m_count->setText(QStringLiteral("%1 / %2").arg(step).arg(length));
    m_play->setText(m_activity.isPlaying() ? tr("Pause") : tr("Play"));
    for (QWidget *control : std::initializer_list<QWidget *>{m_back, m_play, m_next, m_scrubber})
        control->setEnabled(length > 0);
}

} // namespace clockslide::ui
