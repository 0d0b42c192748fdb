#pragma once

#include <QTimer>

#include <functional>

namespace clockslide::ui {

/// A timer that acts once, that long after it was last started.
class Delay : public QTimer {
public:
    Delay(int milliseconds, const std::function<void()> &act)
    {
        setSingleShot(true);
        setTimerType(Qt::PreciseTimer);
        setInterval(milliseconds);
        callOnTimeout(this, act);
    }
};

} // namespace clockslide::ui
