#pragma once

#include "core/picture/dial/disc_reader.h"

namespace clockslide::picture {

/// The sizes of the game's clocks.
inline constexpr int fewestDialNodes = 5;
inline constexpr int mostDialNodes = 13;

/// A clock that was read from its discs.
struct DialFinding {
    Finding finding;
    bool isTurned = true; ///< Its digits' tops point outward, so only this reader can read it.
    bool hasGameHues = false;

    /// Whether it can be nothing else, so that no other puzzle need be looked for.
    bool isTheGames() const { return isTurned && (hasGameHues || finding.doubtfulCells.empty()); }
};

/// The search of one picture for a ring of discs. The arguments must outlive it.
class DialSearch {
public:
    /// So many pixels show the discs of a dial that fills a good part of the picture.
    static constexpr double quickPixels = 150'000;

    /// And so many, those of a dial in a small window. Each takes time in proportion.
    static constexpr double thoroughPixels = 650'000;

    DialSearch(const DialModel &model, const Pyramid &pyramid)
        : m_model(model), m_pyramid(pyramid), m_finest(pyramid.levels())
    {
    }

    /// Looks for discs on the levels of no more than so many pixels. False if it had seen all of those.
    bool detectWithin(double pixels);

    const std::vector<Disc> &discs() const { return m_discs; }

    /// The clock that the discs so far make up.
    std::optional<DialFinding> read(const Clues &clues) const;

private:
    std::vector<DialReading> readings(const Clues &clues) const;

    const DialModel &m_model;
    const Pyramid &m_pyramid;
    int m_finest;
    std::vector<Disc> m_discs;
};

} // namespace clockslide::picture
