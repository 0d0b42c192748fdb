#pragma once

#include "core/picture/tiles/integral_image.h"

namespace clockslide::picture {

/// A grid that has been fitted to the seams under it.
struct FittedGrid : Layout {
    double contrast = 0; ///< How far its seams stand out from the tiles; 1 is about a step of one grey level.
    double weakest = 0;  ///< The same for the outer row or column that shows them least, as a share of that.
    double faintest = 0; ///< The same for the seam that shows least. It is nothing if the grid cuts through tiles.
};

/// Fits upright grids to a picture to within a pixel. Threads may share it.
class GridFitter {
public:
    explicit GridFitter(const cv::Mat &colours);

    /// Moves the grid by up to `reach` of a cell, so that its cells meet in the middle of the gaps.
    FittedGrid fit(Layout layout, double reach) const;

    /// Leaves the grid where it is.
    FittedGrid measure(const Layout &layout) const;

    /// Adds the rows and columns through which the seams run on, and drops the outer ones that they do not reach.
    Layout extend(Layout layout) const;

private:
    /// Evenly spaced lines, one more than there are cells.
    struct Ruling {
        double first;
        double pitch;
        int cells;

        double at(double line) const { return first + line * pitch; }
    };

    /// The steps in colour from each row of a picture to the next.
    class Steps {
    public:
        explicit Steps(const cv::Mat &colours);

        Ruling fit(Ruling ruling, const Ruling &cross, double reach) const;

        /// How far each inner line stands out in each of the cross ruling's cells, and `beyond` more at each end.
        cv::Mat1d contrasts(const Ruling &ruling, const Ruling &cross, int beyond) const;

    private:
        double mean(int line, double from, double to) const;

        cv::Mat1i m_sums; ///< Running totals along each row.
    };

    static Ruling rowsOf(const Layout &layout);
    static Ruling columnsOf(const Layout &layout);
    static Layout layoutOf(const Ruling &rows, const Ruling &columns);

    Steps m_level;
    Steps m_upright;
};

} // namespace clockslide::picture
