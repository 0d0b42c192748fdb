#pragma once

#include "core/picture/base/picture.h"
#include "core/picture/tiles/integral_image.h"

namespace clockslide::picture {

/// A guess at where a board lies, and where its tiles lie in a solved picture. The integral images must outlive it.
class Match {
public:
    Match(const IntegralImage &board, const Layout &cells, const IntegralImage &solved, const Layout &homes)
        : m_board(&board), m_solved(&solved), m_cells(cells), m_homes(homes)
    {
    }

    /// Moves both layouts a little, until the tiles agree as well as they can.
    void refine();

    // The rest needs refine().

    /// How unlike their homes the tiles are: 0 if the same, and 1 if they are as unlike as any two. The blank counts
    /// against it, or a coarser grid could hide all that has moved in that one cell.
    double misfit() const;
    bool isPlausible() const;

    /// With its corners in the pixels of the integral images.
    Finding finding() const;

private:
    /// Each cell's home, and the cells for which another would do nearly as well.
    struct Pairing {
        std::vector<int> homeOf;
        std::vector<int> doubtful;
    };

    Swatches sampleCells(double reach = IntegralImage::usualReach) const;
    Pairing pair(double reach, int blank) const;

    /// Gives the looks of the cells, for puzzleOfHomes(). Tiles whose only rivals look the same are in doubt no more.
    std::vector<int> settleLookAlikes(Pairing &pairing, int blank) const;

    /// A tile is sure of its home if it is no more unlike it than the first, and no other comes within the second.
    float worstResidual() const { return std::max(0.3F * m_typical, 3 * m_noise); }
    float marginFor(float residual) const { return 0.5F * std::max(residual, m_noise) + 0.5F; }

    void matchColours();
    void assign();
    void nudgeLayouts(double step);
    float residual(int cell) const { return m_costs[cell][m_homeOf[cell]]; }

    /// The blank's cell, and whether that is plain.
    std::pair<int, bool> findBlank() const;

    /// The same, supposing that the solved picture shows the blank too.
    std::pair<int, bool> findHole() const;

    /// Whether another cell looks so like this one that it could as well be the blank.
    bool hasDouble(int blank) const;

    const IntegralImage *m_board;
    const IntegralImage *m_solved;
    Layout m_cells;
    Layout m_homes;
    cv::Vec3f m_gain = {1, 1, 1}; ///< These two bring the board's colours to the solved picture's.
    cv::Vec3f m_offset;
    CostMatrix m_costs;
    std::vector<int> m_homeOf;
    float m_typical = 0; ///< The distance between any two tiles.
    float m_noise = 0;   ///< The median distance between a tile and its home.
};

/// Like Match::misfit(), but quick: each tile takes the home most like it, even if another has that too.
double roughMisfit(const Swatches &cells, const Swatches &homes);

} // namespace clockslide::picture
