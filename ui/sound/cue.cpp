#include "ui/sound/cue.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace clockslide::ui {
namespace {

/// Something struck: a tone and one overtone, which die away.
struct Strike {
    double at; ///< In seconds, as is the next.
    double length;
    double hertz;
    double overtone; ///< As a multiple of the tone. A whole one rings, and any other knocks.
    double loudness; ///< Of the loudest that a sample can be.
};

std::vector<Strike> strikesOf(Cue cue)
{
    switch (cue) {
    case Cue::Slide: // It may come fifteen times a second, so it is short and low.
        return {{0, 0.05, 330, 2.76, 0.09}};
    case Cue::Clear:
        return {{0, 0.28, 783.99, 2, 0.08}};
    case Cue::Win: // A major chord, upwards.
        return {{0, 0.5, 523.25, 2, 0.09},
                {0.09, 0.5, 659.26, 2, 0.09},
                {0.18, 0.5, 783.99, 2, 0.09},
                {0.27, 0.9, 1046.5, 2, 0.09}};
    case Cue::Loss: // A minor third, downwards.
        return {{0, 0.35, 261.63, 3, 0.11}, {0.17, 0.6, 220, 3, 0.11}};
    }
    return {};
}

} // namespace

std::vector<std::int16_t> samplesOf(Cue cue)
{
    constexpr double attack = 0.002; // A sudden start would click.
    std::vector<std::int16_t> samples;
    for (const Strike &strike : strikesOf(cue)) {
        const auto first = static_cast<std::size_t>(strike.at * samplesASecond);
        const auto count = static_cast<std::size_t>(strike.length * samplesASecond);
        samples.resize(std::max(samples.size(), first + count));
        for (std::size_t index = 0; index < count; ++index) {
            const double time = static_cast<double>(index) / samplesASecond;
            const double left = 1 - time / strike.length;
            const double phase = 2 * std::numbers::pi * strike.hertz * time;
            const double wave = std::sin(phase) + 0.35 * left * left * std::sin(strike.overtone * phase);
            const double level = strike.loudness * std::min(1.0, time / attack) * left * left * left;
            samples[first + index] =
                static_cast<std::int16_t>(samples[first + index] + std::lround(32'767 * level * wave));
        }
    }
    return samples;
}

} // namespace clockslide::ui
