#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace clockslide::ui {

/// A game's time. It ticks on each whole second, and only while it runs.
class Stopwatch : public QObject {
    Q_OBJECT

public:
    Stopwatch()
    {
        m_tick.setSingleShot(true);
        m_tick.setTimerType(Qt::PreciseTimer);
        connect(&m_tick, &QTimer::timeout, this, [this] {
            awaitNextSecond();
            emit ticked();
        });
    }

    double seconds() const { return m_before + (m_lap.isValid() ? static_cast<double>(m_lap.elapsed()) / 1000 : 0); }

    bool isRunning() const { return m_lap.isValid(); }

    void run()
    {
        if (isRunning())
            return;
        m_lap.start();
        awaitNextSecond();
    }

    void pause() { pauseAt(seconds()); }

    void pauseAt(double seconds)
    {
        m_before = seconds;
        m_lap.invalidate();
        m_tick.stop();
    }

signals:
    void ticked();

private:
    void awaitNextSecond() { m_tick.start(1001 - static_cast<int>(qRound64(seconds() * 1000) % 1000)); }

    double m_before = 0;
    QElapsedTimer m_lap;
    QTimer m_tick;
};

} // namespace clockslide::ui
