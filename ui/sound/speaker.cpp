#include "ui/sound/speaker.h"

#include <al.h>
#include <alc.h>
#include <array>

namespace clockslide::ui {

class Speaker::Device {
public:
    Device() : m_device(alcOpenDevice(nullptr)), m_context(m_device ? alcCreateContext(m_device, nullptr) : nullptr)
    {
        if (!isOpen())
            return;
        alcMakeContextCurrent(m_context);
        alGenBuffers(cueCount, m_buffers.data());
        alGenSources(voices, m_sources.data());
        for (int cue = 0; cue < cueCount; ++cue) {
            const std::vector<std::int16_t> samples = samplesOf(static_cast<Cue>(cue));
            alBufferData(m_buffers[cue], AL_FORMAT_MONO16, samples.data(),
                         static_cast<ALsizei>(samples.size() * sizeof(std::int16_t)), samplesASecond);
        }
    }

    ~Device()
    {
        if (isOpen()) {
            alcMakeContextCurrent(m_context);
            alDeleteSources(voices, m_sources.data());
            alDeleteBuffers(cueCount, m_buffers.data());
            alcMakeContextCurrent(nullptr);
            alcDestroyContext(m_context);
        }
        if (m_device)
            alcCloseDevice(m_device);
    }

    Q_DISABLE_COPY_MOVE(Device)

    bool isOpen() const { return m_context != nullptr; }

    /// A device that was unplugged stays open, and silent for good. ALC_EXT_disconnect tells.
    bool isConnected() const
    {
        ALCint isThere = isOpen() ? ALC_TRUE : ALC_FALSE;
        if (isOpen() && alcIsExtensionPresent(m_device, "ALC_EXT_disconnect"))
            alcGetIntegerv(m_device, alcGetEnumValue(m_device, "ALC_CONNECTED"), 1, &isThere);
        return isThere != ALC_FALSE;
    }

    /// It takes the voice that has sounded longest.
    void play(Cue cue)
    {
        const ALuint source = m_sources[m_next];
        m_next = (m_next + 1) % voices;
        alcMakeContextCurrent(m_context);
        alSourceStop(source);
        alSourcei(source, AL_BUFFER, static_cast<ALint>(m_buffers[static_cast<int>(cue)]));
        alSourcePlay(source);
    }

private:
    static constexpr int voices = 8;

    ALCdevice *m_device;
    ALCcontext *m_context;
    std::array<ALuint, cueCount> m_buffers{};
    std::array<ALuint, voices> m_sources{};
    int m_next = 0;
};

Speaker::Speaker(const Settings &settings) : m_settings(settings) {}

Speaker::~Speaker()
{
    m_thread.dropQueued();
    if (m_silence.isActive())
        closeDevice();
}

void Speaker::closeDevice()
{
    m_thread.start([this] { m_device.reset(); });
}

/// Each try at a missing device fills the terminal with complaints, so the pause between them grows.
bool Speaker::findDevice()
{
    constexpr int shortestPauseMs = 500;
    constexpr int longestPauseMs = 15'000;
    if (m_device && m_device->isConnected())
        return true;
    m_device.reset();
    if (!m_nextTry.hasExpired())
        return false;
    m_device = std::make_unique<Device>();
    m_pauseMs = m_device->isOpen() ? 0 : std::clamp(2 * m_pauseMs, shortestPauseMs, longestPauseMs);
    m_nextTry.setRemainingTime(std::max(m_pauseMs, shortestPauseMs));
    return m_device->isOpen();
}

void Speaker::play(Cue cue)
{
    constexpr int patienceMs = 400; // A sound that is later than this would be taken for another move's.
    if (!m_settings.hasSound())
        return;
    m_silence.start();
    m_thread.start([this, cue, deadline = QDeadlineTimer(patienceMs)] {
        if (findDevice() && !deadline.hasExpired()) {
            m_device->play(cue);
            m_thread.post([this, cue] { emit played(cue); });
        }
    });
}

} // namespace clockslide::ui
