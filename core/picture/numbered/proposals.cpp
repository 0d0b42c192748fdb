#include "core/picture/numbered/proposals.h"

#include "core/picture/base/opencv.h"
#include "core/picture/numbered/cells.h"

#include <set>

namespace clockslide::picture {
namespace {

/// How like a board's the numbers in a rectangle are, before any more are read.
double promiseOf(const Lattice &lattice, const cv::Rect &sites)
{
    std::vector<bool> isSeen(sites.area() + 1);
    double promise = 0;
    int inside = 0;
    for (const auto &[site, spot] : lattice) {
        if (!sites.contains(cv::Point(site.first, site.second)))
            continue;
        ++inside;
        const bool isNew = spot.number <= highestNumber(sites.area()) && !isSeen[spot.number];
        promise += !isNew ? -1.2 * spot.certainty : spot.number == sites.area() ? 0.3 : 1;
        if (isNew)
            isSeen[spot.number] = true;
    }
    // A few of a sudoku's or a table's numbers could make a small board.
    const bool isPartOfMore = std::ssize(lattice) - inside > (inside - 2) * 2 / 3;
    return isPartOfMore ? 0 : promise - 0.3 * std::max(sites.area() - 1 - inside, 0);
}

/// Lines may have been missed at the edges, or be a timer's.
std::vector<Proposal> proposalsFor(const Lattice &lattice, std::optional<sliding::Size> wanted)
{
    const cv::Rect extent = extentOf(lattice);
    constexpr std::array trims{0, 1, -1, 2, 3};
    std::vector<Proposal> proposals;
    const auto couldBeTile = [&](const auto &entry) {
        return entry.second.number < (extent.width + 1) * (extent.height + 1);
    };
    if (std::ranges::count_if(lattice, couldBeTile) < std::max(3, extent.area() / 5))
        return proposals;
    for (const int left : trims) {
        for (const int right : trims) {
            for (const int top : trims) {
                for (const int bottom : trims) {
                    const sliding::Size size{extent.width - left - right, extent.height - top - bottom};
                    const cv::Rect sites(extent.x + left, extent.y + top, size.width, size.height);
                    if (!size.isAllowed() || size != wanted.value_or(size))
                        continue;
                    if (const double promise = promiseOf(lattice, sites); promise > 2.5 || (wanted && promise > 0))
                        proposals.push_back({&lattice, sites, promise});
                }
            }
        }
    }
    std::ranges::stable_sort(proposals, std::greater(), &Proposal::promise);
    // A large board is seldom in doubt, and slow to read again.
    const std::size_t most = lattice.size() > 60 ? 2 : 5;
    proposals.erase(proposals.begin() + static_cast<int>(std::min(proposals.size(), most)), proposals.end());
    return proposals;
}

/// Whether a rectangle has each tile once, but for a few that were not spotted.
bool holdsOneBoard(const Proposal &proposal)
{
    const int cells = proposal.sites.area();
    std::set<int> numbers;
    int strays = 0;
    for (const Spot *spot : proposal.spots())
        strays += spot->number <= highestNumber(cells) && numbers.insert(spot->number).second ? 0 : 1;
    return strays <= cells / 16 && std::ssize(numbers) >= cells - 1 - cells / 9 &&
           (numbers.contains(0) || std::ssize(numbers) < cells);
}

/// A lattice may take every second column of a row of boards, or run askew through them.
bool skipsNumbers(const Proposal &proposal, const std::vector<Spot> &spots)
{
    const std::vector<const Spot *> own = proposal.spots();
    std::vector<cv::Point2f> middles;
    for (const Spot *spot : own)
        middles.push_back(cv::Point2d(spot->middle.x, spot->middle.y));
    std::vector<cv::Point2f> hull;
    cv::convexHull(middles, hull);
    const auto isAmongThem = [&](const Spot &spot) {
        return spot.certainty > 0.8F && areAlike(spot, *own.front()) &&
               cv::pointPolygonTest(hull, cv::Point2d(spot.middle.x, spot.middle.y), true) > -0.5 * spot.height &&
               std::ranges::none_of(own, [&](const Spot *one) { return one->middle == spot.middle; });
    };
    return std::ranges::count_if(spots, isAmongThem) > proposal.sites.area() / 12;
}

void addWindows(const Lattice &lattice, sliding::Size size, std::vector<Proposal> &windows)
{
    const cv::Rect extent = extentOf(lattice);
    for (int y = extent.y; y + size.height <= extent.br().y; ++y) {
        for (int x = extent.x; x + size.width <= extent.br().x; ++x) {
            if (Proposal window{&lattice, {x, y, size.width, size.height}, 0}; holdsOneBoard(window)) {
                window.promise = static_cast<double>(window.spots().size());
                windows.push_back(window);
            }
        }
    }
}

} // namespace

std::vector<const Spot *> Proposal::spots() const
{
    std::vector<const Spot *> inside;
    for (const auto &[site, spot] : *lattice) {
        if (sites.contains(cv::Point(site.first, site.second)))
            inside.push_back(&spot);
    }
    return inside;
}

std::vector<Proposal> proposeBoards(const std::vector<Lattice> &lattices, std::optional<sliding::Size> size)
{
    std::vector<Proposal> proposals;
    for (const Lattice &lattice : lattices) {
        if (!repeatsItself(lattice))
            std::ranges::copy(proposalsFor(lattice, size), std::back_inserter(proposals));
    }
    std::ranges::stable_sort(proposals, std::greater(), &Proposal::promise);
    return proposals;
}

std::vector<Proposal> proposeNeighbours(const std::vector<Spot> &spots, const std::vector<Lattice> &lattices,
                                        std::optional<sliding::Size> size)
{
    std::vector<sliding::Size> sizes{{6, 6}, {5, 5}, {4, 4}, {4, 3}, {3, 4}, {3, 3}, {4, 2}, {3, 2}, {2, 3}};
    if (size)
        sizes.assign(1, *size);
    std::vector<std::size_t> varieties(lattices.size());
    std::ranges::transform(lattices, varieties.begin(), varietyOf);
    std::vector<Proposal> chosen;
    std::set<std::pair<double, double>> taken;
    for (const sliding::Size tried : sizes) {
        std::vector<Proposal> windows;
        for (std::size_t i = 0; i < lattices.size(); ++i) {
            // A larger board's rectangles are no boards.
            if (static_cast<int>(varieties[i]) <= tried.cells() + 2)
                addWindows(lattices[i], tried, windows);
        }
        std::erase_if(windows, [&](const Proposal &window) { return skipsNumbers(window, spots); });
        // Between two steps of a solution, the end of one and the beginning of the next make a board too. Taking them
        // from the top left leaves such a rectangle no room.
        std::ranges::stable_sort(windows, {}, [](const Proposal &window) {
            double total = 0;
            for (const Spot *spot : window.spots())
                total += spot->middle.x + spot->middle.y;
            return total / window.promise;
        });
        for (const Proposal &window : windows) {
            const std::vector<const Spot *> own = window.spots();
            const auto placeOf = [](const Spot *spot) { return std::pair(spot->middle.x, spot->middle.y); };
            if (std::ranges::any_of(own, [&](const Spot *spot) { return taken.contains(placeOf(spot)); }))
                continue;
            std::ranges::transform(own, std::inserter(taken, taken.end()), placeOf);
            chosen.push_back(window);
        }
    }
    return chosen.size() >= 2 ? chosen : std::vector<Proposal>();
}

} // namespace clockslide::picture
