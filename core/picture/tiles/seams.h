#pragma once

#include "core/picture/tiles/integral_image.h"

namespace clockslide::picture {

/// An upright rectangle that may be a board.
struct Grid : Layout {
    double strength = 0; ///< Of its seams. It grows with their length.
};

/// The long, straight, upright and level edges of a picture. What it gives are only guesses, to be checked by reading.
class Seams {
public:
    explicit Seams(const cv::Mat &colours);

    /// Evenly spaced seams that cross each other, the strongest first.
    std::vector<Grid> grids(std::optional<sliding::Size> size, std::size_t most) const;

    /// Rectangles that may hold a picture: the whole first, and then those with the plainest outlines.
    std::vector<cv::Rect2d> frames(std::size_t most) const;

private:
    /// Evenly spaced lines.
    struct Comb {
        double first;
        double pitch;
        int lines;
        double strength;
    };

    /// The edges that run one way, each along a row of `sums`.
    struct Lines {
        explicit Lines(const cv::Mat &colours);

        /// The share of a line, between two places along it, that is an edge.
        double cover(double line, double from, double to) const;

        /// The same, less what the grain beside the line has.
        double contrast(double line, double pitch, double from, double to) const;
        double strengthOf(const Comb &comb) const;
        std::vector<Comb> combs() const;

        /// How far the seams' other edges are from these, or 0 if they have no width.
        double gapOf(double first, double length, int cells, double from, double to) const;

        cv::Mat sums; ///< Running totals along each row.
        std::vector<int> longest;
    };

    void addGrids(const Comb &columns, const Comb &rows, std::optional<sliding::Size> wanted,
                  std::vector<Grid> &grids) const;
    double strengthOf(const Grid &grid) const;

    Lines m_level;
    Lines m_upright;
};

} // namespace clockslide::picture
