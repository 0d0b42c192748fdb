#pragma once

#include "app/drawing/typefaces.h"
#include "core/picture/dial/dial_model.h"

#include <functional>

namespace clockslide::train {

struct DialProgress {
    int round;
    double detectorLoss;
    double readerLoss;
    double readerMistakes; ///< As a share.
};

/// Each round draws fresh scenes, and takes some steps on examples cut from those of the last few rounds.
struct DialCourse {
    std::uint64_t seed;
    int rounds;
    int scenes;
    int steps;
    double rate; ///< The highest learning rate.
};

/// Starts from random weights, unless it is given some. The course and the fonts decide the result.
picture::DialModel trainDial(const drawing::Typefaces &faces, const DialCourse &course,
                             const std::optional<picture::DialModel> &from,
                             const std::function<void(const DialProgress &)> &report);

} // namespace clockslide::train
