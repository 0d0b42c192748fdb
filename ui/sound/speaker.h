#pragma once

#include "ui/sound/cue.h"
#include "ui/support/delay.h"
#include "ui/support/settings.h"
#include "ui/support/worker.h"

#include <QDeadlineTimer>

#include <memory>

namespace clockslide::ui {

/// Plays cues through OpenAL, on a thread of its own, so that a slow or missing device holds nothing up.
/// The device is open only while there is play, as its mixer would keep the processor awake. One that is missing or
/// lost is looked for again.
class Speaker : public QObject {
    Q_OBJECT

public:
    explicit Speaker(const Settings &settings);
    ~Speaker() override;

    /// Does nothing while the sound is off.
    void play(Cue cue);

signals:
    /// The cue has been handed to the device.
    void played(clockslide::ui::Cue cue);

private:
    class Device;

    bool findDevice();
    void closeDevice();

    const Settings &m_settings;

    // These three belong to the thread.
    std::unique_ptr<Device> m_device;
    QDeadlineTimer m_nextTry{0};
    int m_pauseMs = 0;

    /// Qt ends a thread that has been idle for 30 seconds, and the one that opened the device must also close it.
    Delay m_silence{20'000, [this] { closeDevice(); }};
    Worker m_thread;
};

} // namespace clockslide::ui
