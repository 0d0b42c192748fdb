#include "core/picture/base/homography.h"
#include "core/picture/base/image_pyramid.h"
#include "core/picture/reader.h"
#include "core/picture/tiles/home_search.h"
#include "core/picture/tiles/match.h"
#include "core/picture/tiles/seams.h"
#include "core/support/process.h"
#include "core/support/team.h"

#include <cassert>
#include <map>

namespace clockslide::picture {
namespace {

/// Few enough squares that a rough layout still matches.
constexpr int roughSquares = 2;
constexpr double roughReach = 0.66;

/// A picture, made small enough to search, and upright if it has corners.
struct SearchedImage {
    SearchedImage(const Pixels &pixels, const std::optional<Corners> &given)
        : corners(given.value_or(cornersOf({0, 0}, {1.0 * pixels.width, 1.0 * pixels.height}))),
          colours(coloursOf(Pyramid(pixels), given)), integral(colours), seams(colours)
    {
    }

    static cv::Mat coloursOf(const Pyramid &pyramid, const std::optional<Corners> &corners)
    {
        return corners ? pyramid.straighten(*corners, {512, 512}) : pyramid.level(pyramid.levelWithin(3.8e6));
    }

    Corners inPicture(Corners own) const
    {
        const Homography toPicture(corners);
        for (Point &corner : own)
            corner = toPicture({corner.x / colours.cols, corner.y / colours.rows});
        return own;
    }

    Corners corners;
    cv::Mat colours;
    IntegralImage integral;
    Seams seams;
};

struct Candidate {
    Match match;
    std::size_t original;
    double prior; ///< What its seams take off its misfit.
    double rank;
    bool hasOutline = true; ///< In the solved picture.
};

/// A board that is nearly solved has few seams, so the plainest rectangles are tried in the usual sizes too.
std::vector<Grid> gridsIn(const SearchedImage &image, const Clues &clues)
{
    std::vector<Grid> grids = image.seams.grids(clues.size, 20);
    // With value_or() in the loop, GCC 12 at -O2 gives a size of zero.
    std::vector<sliding::Size> sizes{{3, 3}, {4, 4}, {5, 5}, {6, 6}};
    if (clues.size)
        sizes.assign(1, *clues.size);
    for (const cv::Rect2d &frame : image.seams.frames(clues.corners ? 1 : 4)) {
        for (const sliding::Size size : sizes)
            grids.push_back({{frame, size}});
    }
    return grids;
}

double priorOf(const Grid &grid, const std::vector<Grid> &grids)
{
    return 0.25 * grid.strength / (std::ranges::max(grids, {}, &Grid::strength).strength + 5);
}

/// For each grid, the part of the solved picture that is most like it.
void addCandidates(const SearchedImage &board, const std::vector<Grid> &grids, const SearchedImage &solved,
                   std::size_t original, std::vector<Candidate> &candidates)
{
    const std::vector<cv::Rect2d> frames = solved.seams.frames(7);
    const std::vector<Grid> solvedGrids = solved.seams.grids(std::nullopt, 6);
    for (const Grid &grid : grids) {
        std::vector<Layout> layouts;
        for (const cv::Rect2d &frame : frames) {
            layouts.push_back({frame, grid.size});
            if (grid.fill.x < 0.97) { // It may be a shot of the solved board, with the same gaps but none at the edges.
                const cv::Point2d gap((1 - grid.fill.x) * frame.width / grid.size.width,
                                      (1 - grid.fill.y) * frame.height / grid.size.height);
                layouts.push_back({{frame.tl() - gap / 2, frame.br() + gap / 2}, grid.size, grid.fill});
            }
        }
        if (board.colours.size() == solved.colours.size())
            layouts.push_back(static_cast<const Layout &>(grid)); // They may be two shots of one window.
        std::ranges::copy_if(solvedGrids, std::back_inserter(layouts),
                             [&](const Layout &other) { return other.size == grid.size; });
        const Swatches cells = board.integral.sample(grid, roughSquares, roughReach);
        std::multimap<double, Layout> byMisfit;
        for (const Layout &layout : layouts)
            byMisfit.emplace(roughMisfit(cells, solved.integral.sample(layout, roughSquares, roughReach)), layout);
        const auto &[misfit, layout] = *byMisfit.begin();
        const double prior = priorOf(grid, grids);
        candidates.push_back({Match(board.integral, grid, solved.integral, layout), original, prior, misfit - prior});
    }
}

/// For the grids with the plainest seams, the solved picture is searched all over.
std::vector<Candidate> candidatesByColour(const SearchedImage &board, const std::vector<Grid> &grids,
                                          const SearchedImage &solved, Team &team)
{
    std::vector<std::vector<Layout>> homes(std::min<std::size_t>(grids.size(), 2));
    team.forEach(homes.size(),
                 [&](std::size_t i) { homes[i] = searchForHomes(board.integral, grids[i], solved.integral); });
    std::vector<Candidate> candidates;
    for (std::size_t i = 0; i < homes.size(); ++i) {
        for (const Layout &layout : homes[i])
            candidates.push_back(
                {Match(board.integral, grids[i], solved.integral, layout), 0, priorOf(grids[i], grids), 0, false});
    }
    return candidates;
}

void refineAll(std::vector<Candidate> &candidates, Team &team)
{
    team.forEach(candidates.size(), [&](std::size_t i) {
        candidates[i].match.refine();
        candidates[i].rank = candidates[i].match.misfit() - candidates[i].prior;
    });
}

} // namespace

std::optional<Finding> readTiles(const Pixels &pixels, std::span<const Pixels> solved, const Clues &clues)
{
    assert(!clues.size || clues.size->isAllowed());
    if (solved.empty() || !clues.allowsBoard())
        return std::nullopt;
    Team team(std::min(usableCores(), 4));
    const SearchedImage board(pixels, clues.corners);
    const std::vector<Grid> grids = gridsIn(board, clues);
    std::vector<std::optional<SearchedImage>> originals(solved.size());
    std::vector<std::vector<Candidate>> byOriginal(solved.size());
    team.forEach(solved.size(), [&](std::size_t i) {
        addCandidates(board, grids, originals[i].emplace(solved[i], std::nullopt), i, byOriginal[i]);
    });

    std::vector<Candidate> candidates;
    for (const std::vector<Candidate> &some : byOriginal)
        candidates.insert(candidates.end(), some.begin(), some.end());
    std::ranges::stable_sort(candidates, {}, &Candidate::rank);
    candidates.erase(candidates.begin() + std::min<int>(static_cast<int>(candidates.size()), 8), candidates.end());
    refineAll(candidates, team);
    // The album's pictures are cut to their edges, and need no search.
    const auto isClose = [](const Candidate &candidate) {
        return candidate.match.isPlausible() && candidate.match.finding().isSure();
    };
    if (solved.size() == 1 && !clues.expected && std::ranges::none_of(candidates, isClose)) {
        std::vector<Candidate> more = candidatesByColour(board, grids, *originals[0], team);
        refineAll(more, team);
        candidates.insert(candidates.end(), more.begin(), more.end());
    }
    const bool isTold = clues.size && clues.corners && solved.size() == 1;
    std::erase_if(candidates, [&](const Candidate &candidate) { return !isTold && !candidate.match.isPlausible(); });
    if (candidates.empty())
        return std::nullopt;
    const Candidate &best = *std::ranges::min_element(candidates, {}, &Candidate::rank);
    Finding finding = best.match.finding();
    // A part of a board matches a part of its picture just as well.
    if (const sliding::Size size = finding.board().size(); !best.hasOutline && !clues.size && size.width != size.height)
        finding.doubts.insert(Doubt::Edge);
    finding.corners = board.inPicture(finding.corners);
    finding.original = Original{best.original, originals[best.original]->inPicture(finding.original->corners)};
    return finding;
}

} // namespace clockslide::picture
