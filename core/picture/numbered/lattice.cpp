#include "core/picture/numbered/lattice.h"

#include "core/picture/base/homography.h"

#include <set>

namespace clockslide::picture {
namespace {

constexpr std::array<std::pair<int, int>, 4> quadrants{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

/// The nearest spot like this one that lies within about 33 degrees of a direction, or -1.
int neighbourOf(const std::vector<Spot> &spots, const Spot &spot, Point way)
{
    int nearest = -1;
    double least = 16 * spot.height;
    for (int i = 0; i < std::ssize(spots); ++i) {
        const Point off = spots[i].middle - spot.middle;
        const double ahead = off.x * way.x + off.y * way.y;
        const double aside = std::abs(off.cross(way));
        if (ahead > 0.9 * spot.height && aside < 0.65 * ahead && ahead + aside < least && areAlike(spot, spots[i])) {
            least = ahead + aside;
            nearest = i;
        }
    }
    return nearest;
}

/// Grows a lattice a line at a time, fitting it anew each time, so that it follows the perspective.
class LatticeGrower {
public:
    LatticeGrower(const std::vector<Spot> &spots, const Spot &seed, double pitch)
        : m_spots(spots), m_origin(seed.middle), m_pitch(pitch)
    {
    }

    void add(std::pair<int, int> site, int index)
    {
        m_lattice[site] = m_spots[index];
        m_members[site] = index;
        m_from.push_back(local(m_spots[index].middle));
        m_to.push_back({1.0 * site.first, 1.0 * site.second});
    }

    bool grow()
    {
        const cv::Rect extent = extentOf(m_lattice);
        if (std::max(extent.width, extent.height) > sliding::Size::maxSide + 2)
            return false;
        const Homography toSite(m_from, m_to, m_from.size() >= 7 && std::min(extent.width, extent.height) >= 3);
        const cv::Rect reach(extent.x - 1, extent.y - 1, extent.width + 2, extent.height + 2);
        std::map<std::pair<int, int>, int> found;
        const Homography toLocal(m_to, m_from, false);
        const Corners bounds =
            toLocal.corners({reach.x - 1.0, reach.y - 1.0}, {1.0 * reach.br().x, 1.0 * reach.br().y});
        const auto [left, right] = std::ranges::minmax(bounds, {}, &Point::x);
        const auto [top, bottom] = std::ranges::minmax(bounds, {}, &Point::y);
        for (int i = 0; i < std::ssize(m_spots); ++i) {
            const Point own = local(m_spots[i].middle);
            if (own.x < left.x || own.x > right.x || own.y < top.y || own.y > bottom.y)
                continue;
            const Point at = toSite(own);
            if (std::abs(at.x) + std::abs(at.y) > 100)
                continue;
            const cv::Point site(cvRound(at.x), cvRound(at.y));
            // Numbers that are set to one side of their cells have their middles out of line.
            if (reach.contains(site) && std::abs(at.x - site.x) < 0.27 && std::abs(at.y - site.y) < 0.2 &&
                !m_lattice.contains({site.x, site.y}) && hasLikeNeighbour(site, m_spots[i]))
                found.try_emplace({site.x, site.y}, i);
        }
        for (const auto &[site, index] : found)
            add(site, index);
        return !found.empty();
    }

    const Lattice &lattice() const { return m_lattice; }

    /// Each spot with one that is beside it, and one above or below it.
    void listCorners(std::set<std::array<int, 3>> &corners) const
    {
        for (const auto &[site, index] : m_members) {
            for (const auto &[dx, dy] : quadrants) {
                const auto beside = m_members.find({site.first + dx, site.second});
                const auto below = m_members.find({site.first, site.second + dy});
                if (beside != m_members.end() && below != m_members.end())
                    corners.insert({index, beside->second, below->second});
            }
        }
    }

private:
    /// Small numbers keep the fit exact.
    Point local(Point point) const { return (point - m_origin) * (1 / m_pitch); }

    bool hasLikeNeighbour(cv::Point site, const Spot &spot) const
    {
        return std::ranges::any_of(m_lattice, [&](const auto &entry) {
            return std::abs(entry.first.first - site.x) + std::abs(entry.first.second - site.y) <= 3 &&
                   areAlike(entry.second, spot);
        });
    }

    const std::vector<Spot> &m_spots;
    Point m_origin;
    double m_pitch;
    Lattice m_lattice;
    std::map<std::pair<int, int>, int> m_members;
    std::vector<Point> m_from;
    std::vector<Point> m_to;
};

/// Whether two steps could be the sides of a tile.
bool couldSpanATile(Point across, Point down)
{
    const double aspect = across.length() / down.length();
    return aspect > 0.25 && aspect < 5 && std::abs(across.cross(down)) > 0.8 * across.length() * down.length();
}

} // namespace

bool areAlike(const Spot &one, const Spot &other)
{
    return std::max(one.height, other.height) < 1.5 * std::min(one.height, other.height);
}

std::size_t varietyOf(const Lattice &lattice)
{
    std::set<int> numbers;
    for (const auto &[site, spot] : lattice)
        numbers.insert(spot.number);
    return numbers.size();
}

bool repeatsItself(const Lattice &lattice)
{
    return lattice.size() > 2 * varietyOf(lattice) + 2;
}

cv::Rect extentOf(const Lattice &lattice)
{
    cv::Rect extent;
    for (const auto &[site, spot] : lattice)
        extent |= cv::Rect(site.first, site.second, 1, 1);
    return extent;
}

std::vector<Lattice> findLattices(const std::vector<Spot> &spots)
{
    std::vector<Lattice> lattices;
    std::set<std::array<int, 3>> grown; // A corner of a lattice that has been grown would only grow it again.
    for (int seed = 0; seed < std::ssize(spots); ++seed) {
        for (const auto &[dx, dy] : quadrants) {
            const int beside = neighbourOf(spots, spots[seed], {1.0 * dx, 0});
            const int below = neighbourOf(spots, spots[seed], {0, 1.0 * dy});
            if (beside < 0 || below < 0 || grown.contains({seed, beside, below}))
                continue;
            const Point across = spots[beside].middle - spots[seed].middle;
            if (!couldSpanATile(across, spots[below].middle - spots[seed].middle))
                continue;
            LatticeGrower grower(spots, spots[seed], across.length());
            grower.add({0, 0}, seed);
            grower.add({dx, 0}, beside);
            grower.add({0, dy}, below);
            while (!repeatsItself(grower.lattice()) && grower.grow()) {
            }
            grower.listCorners(grown);
            lattices.push_back(grower.lattice());
        }
    }
    return lattices;
}

} // namespace clockslide::picture
