#pragma once

#include <cstdint>
#include <vector>

namespace clockslide::ui {

enum class Cue { Slide, Clear, Win, Loss };

inline constexpr int cueCount = 4;
inline constexpr int samplesASecond = 44'100;

/// The sound of a cue, in one channel. It is quiet, and begins and ends in silence.
std::vector<std::int16_t> samplesOf(Cue cue);

} // namespace clockslide::ui
