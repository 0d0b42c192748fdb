#pragma once

#include "core/picture/digits/blobs.h"
#include "core/picture/digits/digit_model.h"
#include "core/support/team.h"

namespace clockslide::picture {

/// What may stand at a place, as chances.
struct Guess {
    std::array<float, DigitModel::outputs> chances{};

    /// That there is a number at all.
    float presence() const { return chances[DigitModel::presence.first + 1]; }

    /// That it is this one, if there is one. It must be under 400.
    float chanceOf(int number) const;
    int likeliest() const;
    float certainty() const { return presence() * chanceOf(likeliest()); }
};

/// A detection: a number that was found in the picture.
struct Spot {
    Point middle;
    double height = 0;
    int number = 0;
    float certainty = 0;
};

/// Where to look for numbers.
struct Scales {
    int finest; ///< These two are levels of the pyramid.
    int coarsest;
    double leastHeight = 0; ///< In the picture's own pixels.
};

/// Finds and reads the numbers of one picture. Both arguments must outlive it. Threads may share it.
class NumberReader {
public:
    NumberReader(const DigitModel &model, const Pyramid &pyramid) : m_model(model), m_pyramid(pyramid) {}

    const Pyramid &pyramid() const { return m_pyramid; }

    /// The known spots and the numbers that show at these scales, the most certain first.
    std::vector<Spot> findSpots(const Scales &scales, const std::vector<Spot> &known, Team &team) const;

    /// The spotter's chance that there is a number. It takes a tenth of the time of a reading.
    float presenceAt(const Place &place) const;

    /// One look, at that very place.
    Guess readOnce(const Place &place) const { return ask(m_model.reader, place); }

    /// The places are all meant for one number. While there is a doubt, it looks at more of them, and then round the
    /// first.
    Guess read(std::vector<Place> places) const;

private:
    std::vector<Spot> readBlobs(std::vector<Blob> blobs, Team &team) const;
    Guess ask(const Convnet &network, const Place &place) const;

    const DigitModel &m_model;
    const Pyramid &m_pyramid;
};

} // namespace clockslide::picture
