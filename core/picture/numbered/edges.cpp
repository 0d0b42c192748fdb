#include "core/picture/numbered/edges.h"

#include "core/picture/base/homography.h"

namespace clockslide::picture {
namespace {

/// A tile's side once straightened, in pixels. The depths below are in these, and so change with it.
constexpr int rimPitch = 32;

cv::Vec3f medianOf(std::vector<cv::Vec3f> colours)
{
    cv::Vec3f median;
    const auto middle = colours.begin() + std::ssize(colours) / 2;
    for (int part = 0; part < 3; ++part) {
        std::ranges::nth_element(colours, middle, {}, [part](const cv::Vec3f &colour) { return colour[part]; });
        median[part] = (*middle)[part];
    }
    return median;
}

/// The last line of tiles at one side of a board, and as much again beyond it. Depths count outward from the side.
class Rim {
public:
    /// The side is the one from the fourth corner to the third.
    Rim(const Pyramid &pyramid, const Corners &corners, sliding::Size size)
    {
        const Homography toPicture(corners);
        const double line = 1.0 / size.height;
        m_pixels =
            pyramid.straighten(toPicture.corners({0, 1 - line}, {1, 1 + line}), {size.width * rimPitch, 2 * rimPitch});
        const cv::Rect2d picture({}, cv::Size2d(pyramid.level(0).size()));
        for (; m_visible < rimPitch; ++m_visible) {
            if (const Point at = toPicture({0.5, 1 + line * (m_visible + 0.5) / rimPitch});
                !picture.contains(cv::Point2d(at.x, at.y)))
                break;
        }
        for (int depth = -rimPitch; depth < rimPitch; ++depth) {
            std::vector<cv::Vec3f> row(m_pixels.cols);
            for (int x = 0; x < m_pixels.cols; ++x)
                row[x] = colourAt(depth, x);
            m_medians.push_back(medianOf(row));
        }
        std::vector<cv::Vec3f> inside;
        for (int depth = -rimPitch + 4; depth < -4; ++depth)
            inside.push_back(seamAt(depth));
        m_seam = medianOf(inside);
    }

    /// The depth at which the picture ends, or a whole tile.
    int visible() const { return m_visible; }

    bool hasSeams() const { return cv::norm(m_seam) >= 14; }

    /// How deep the seams run on, from where the board's own frame could no longer be taken for them.
    int depthOfSeams() const
    {
        constexpr int first = 5;
        if (!hasSeams())
            return 0;
        const auto runsOn = [&](int depth) { return seamAt(depth).dot(m_seam) > 0.45 * m_seam.dot(m_seam); };
        int depth = first;
        while (depth < m_visible && runsOn(depth))
            ++depth;
        return depth > first || (m_visible <= first && m_visible > 2 && runsOn(m_visible - 1))
                   ? std::min(depth, m_visible)
                   : 0;
    }

    /// Whether the two show the same colours one after another, give or take the error of the corners. The depths are
    /// matched by dynamic time warping.
    bool isLike(const Rim &other) const
    {
        constexpr int slack = 3;
        constexpr int first = -3;
        constexpr int deepest = 10;
        if (std::abs(std::min(m_visible, deepest) - std::min(other.m_visible, deepest)) > slack)
            return false;
        const int count = std::min({m_visible, other.m_visible, deepest}) - first;
        const double grain =
            std::clamp(10 + 1.5 * std::max(grainAt(first + count - 1), other.grainAt(first + count - 1)), 14.0, 30.0);
        std::vector isMatched(count, std::vector<bool>(count));
        for (int i = 0; i < count; ++i) {
            for (int j = std::max(i - slack, 0); j < std::min(i + slack + 1, count); ++j) {
                const bool isReached =
                    i == 0 || j == 0 || isMatched[i - 1][j - 1] || isMatched[i - 1][j] || isMatched[i][j - 1];
                const double apart = cv::norm(colourAt(first + i) - other.colourAt(first + j));
                // Where the colour changes fast, half a pixel makes a great difference.
                const double allowed = grain + 0.5 * std::min(stepAt(first + i), other.stepAt(first + j)) +
                                       0.25 * std::max(stepAt(first + i), other.stepAt(first + j));
                isMatched[i][j] = isReached && apart <= allowed;
                if (isMatched[i][j] && std::max(i, j) == count - 1)
                    return true;
            }
        }
        return false;
    }

private:
    cv::Vec3f colourAt(int depth, int x) const
    {
        const auto &pixel = m_pixels.at<cv::Vec4b>(rimPitch + depth, x);
        return {1.F * pixel[0], 1.F * pixel[1], 1.F * pixel[2]};
    }

    cv::Vec3f colourAt(int depth) const { return m_medians[rimPitch + depth]; }

    double stepAt(int depth) const
    {
        return std::max(cv::norm(colourAt(depth) - colourAt(depth - 1)),
                        cv::norm(colourAt(depth) - colourAt(depth + 1)));
    }

    /// How much the colour varies along the side.
    double grainAt(int depth) const
    {
        double total = 0;
        for (int x = 0; x < m_pixels.cols; ++x)
            total += cv::norm(colourAt(depth, x) - colourAt(depth));
        return total / m_pixels.cols;
    }

    /// What most sets a seam apart from the tiles beside it, at a depth.
    cv::Vec3f seamAt(int depth) const
    {
        std::vector<cv::Vec3f> seams;
        for (int x = rimPitch; x < m_pixels.cols; x += rimPitch) {
            const cv::Vec3f left = colourAt(depth, x - 8);
            const cv::Vec3f right = colourAt(depth, x + 7);
            cv::Vec3f most;
            for (int near = x - 3; near < x + 3; ++near) {
                // Beside the blank, only one side is a tile.
                for (const cv::Vec3f &step : {colourAt(depth, near) - left, colourAt(depth, near) - right})
                    most = cv::norm(step) > cv::norm(most) ? step : most;
            }
            seams.push_back(most);
        }
        std::ranges::sort(seams, {}, [](const cv::Vec3f &seam) { return cv::norm(seam); });
        return seams[(seams.size() - 1) / 2];
    }

    cv::Mat m_pixels;
    std::vector<cv::Vec3f> m_medians; ///< Of each row of the pixels.
    int m_visible = 0;
    cv::Vec3f m_seam;
};

} // namespace

std::array<Edge, 4> edgesOf(const Pyramid &pyramid, const Corners &corners, sliding::Size size)
{
    const auto &[a, b, c, d] = corners;
    const sliding::Size turned{size.height, size.width};
    // They stand in the order of sliding::Direction, in which opposites add up to 3.
    const std::array rims{Rim(pyramid, {c, d, a, b}, size), Rim(pyramid, {b, c, d, a}, turned),
                          Rim(pyramid, {d, a, b, c}, turned), Rim(pyramid, corners, size)};
    std::array<bool, 4> runsOn{};
    for (int side = 0; side < 4; ++side) {
        const int depth = rims[side].depthOfSeams();
        runsOn[side] = depth > 0 && depth >= std::min(rims[side].visible() - 1, rimPitch / 3);
    }
    // On squared paper or in a spreadsheet, the lines run on all round, and the cells beyond are plainly empty.
    const bool isRuled = std::ranges::count(runsOn, true) > 2 || (runsOn[0] != runsOn[3] && runsOn[1] != runsOn[2] &&
                                                                  rims[runsOn[0] ? 0 : 3].visible() == rimPitch);
    std::array<Edge, 4> edges{};
    for (int side = 0; side < 4 && !isRuled; ++side) {
        const auto isLike = [&](const Rim &other) { return &other != &rims[side] && rims[side].isLike(other); };
        const bool isCut = rims[side].visible() < 0.8 * rimPitch;
        // A picture that ends with the tiles does not show that they end. Bare numbers need more room to show it.
        const bool isCramped = rims[side].visible() < (rims[side].hasSeams() ? 0.25 : 0.45) * rimPitch;
        const bool isAsAnother = std::ranges::any_of(rims, isLike);
        // The grain of a wooden ground runs on too, but it does so all round.
        edges[side] = runsOn[side] && isCut && !runsOn[3 - side] && !isAsAnother ? Edge::Open
                      : runsOn[side] || isCramped || !isAsAnother                ? Edge::Unlike
                                                                                 : Edge::Closed;
    }
    return edges;
}

} // namespace clockslide::picture
