#include "core/picture/jigsaw/jigsaw_reader.h"

#include "core/picture/base/homography.h"
#include "core/picture/base/image_pyramid.h"
#include "core/picture/jigsaw/trial.h"
#include "core/picture/jigsaw/weighing.h"
#include "core/picture/tiles/seams.h"
#include "core/support/process.h"
#include "core/support/team.h"

namespace clockslide::picture {
namespace {

/// The part of a picture in which a board is looked for, upright.
struct JigsawField {
    JigsawField(const Pyramid &pyramid, const std::optional<Corners> &given)
    {
        if (!given) {
            const int level = pyramid.levelWithin(4.2e6);
            colours = pyramid.level(level);
            frame = cv::Rect({}, colours.size());
            corners = cornersOf({0, 0}, Point{frame.width, frame.height} * std::ldexp(1, level));
            return;
        }
        const Corners quad = squaredUp(*given);
        const Point sides{(quad[1] - quad[0]).length(), (quad[3] - quad[0]).length()};
        const double scale = std::min(1.0, 1400 / std::max(sides.x, sides.y));
        const cv::Size inner(std::max(cvRound(sides.x * scale), 24), std::max(cvRound(sides.y * scale), 24));
        const cv::Size margin = inner / 8;
        const Point beyond{1.0 * margin.width / inner.width, 1.0 * margin.height / inner.height};
        corners = Homography(quad).corners(beyond * -1, beyond + Point{1, 1});
        colours = pyramid.straighten(corners, inner + margin * 2);
        frame = cv::Rect(cv::Point(margin), inner);
        framed = frame.area();
    }

    /// A frame that was dragged round a board on a screen is meant to be upright, and then no pixel need be blurred.
    static Corners squaredUp(const Corners &quad)
    {
        const Point first{std::round((quad[0].x + quad[3].x) / 2), std::round((quad[0].y + quad[1].y) / 2)};
        const Point last{std::round((quad[1].x + quad[2].x) / 2), std::round((quad[2].y + quad[3].y) / 2)};
        const Corners upright = cornersOf(first, last);
        for (int i = 0; i < 4; ++i) {
            if ((upright[i] - quad[i]).length() > 0.012 * (last - first).length())
                return quad;
        }
        return areConvex(upright) ? upright : quad;
    }

    Corners inPicture(Corners own) const
    {
        const Homography toPicture(corners);
        for (Point &corner : own)
            corner = toPicture({corner.x / colours.cols, corner.y / colours.rows});
        return own;
    }

    cv::Mat colours;
    Corners corners;
    cv::Rect2d frame;  ///< What the user has framed, or else all of it.
    double framed = 0; ///< The area of the user's frame, most of which a board must fill.
};

bool suitsJigsaw(const Layout &layout, const Clues &clues)
{
    const sliding::Size size = layout.size;
    const cv::Size2d cell(layout.box.width / size.width, layout.box.height / size.height);
    return size == clues.size.value_or(size) && std::min(size.width, size.height) >= (clues.size ? 2 : 3) &&
           std::max(size.width, size.height) <= mostJigsawSide && std::min(cell.width, cell.height) >= 18 &&
           cell.aspectRatio() < 2.2 && cell.aspectRatio() > 1 / 2.2;
}

bool areSamePlace(const Layout &one, const Layout &other)
{
    return one.size == other.size && cv::norm(one.box.tl() - other.box.tl()) < 2.5 &&
           cv::norm(one.box.br() - other.box.br()) < 2.5;
}

/// The places where a board may be, those with the plainest seams first.
std::vector<FittedGrid> placesIn(const JigsawField &field, const GridFitter &fitter, const Clues &clues, Team &team)
{
    const Seams seams(field.colours);
    std::vector<Layout> seeds;
    for (const Grid &grid : seams.grids(std::nullopt, 24))
        seeds.push_back({grid.box, grid.size});
    // A board with no gaps may show more of its outline than of its seams.
    for (const cv::Rect2d &frame : clues.corners ? std::vector{field.frame} : seams.frames(6)) {
        for (int width = 2; width <= mostJigsawSide; ++width) {
            for (int height = 2; height <= mostJigsawSide; ++height) {
                if (suitsJigsaw({frame, {width, height}}, clues))
                    seeds.push_back({frame, {width, height}});
            }
        }
    }
    std::vector<FittedGrid> grids(2 * seeds.size());
    team.forEach(seeds.size(), [&](std::size_t i) {
        grids[2 * i] = fitter.fit(seeds[i], clues.corners ? 0.3 : 0.15);
        if (grids[2 * i].contrast > 0.3)
            grids[2 * i + 1] = fitter.fit(fitter.extend(grids[2 * i]), 0.1);
    });
    std::erase_if(grids, [&](const FittedGrid &grid) {
        const bool fillsFrame = (grid.box & field.frame).area() > 0.6 * field.framed;
        return grid.contrast < 0.3 || grid.faintest < 0.3 || !suitsJigsaw(grid, clues) || !fillsFrame;
    });
    std::ranges::stable_sort(grids, std::greater(), [](const FittedGrid &grid) {
        return grid.contrast * std::sqrt(grid.size.cells()) * std::pow(grid.box.area(), 0.2) *
               std::clamp(grid.weakest + 0.4, 0.3, 1.0);
    });
    std::vector<FittedGrid> places;
    for (const FittedGrid &grid : grids) {
        const auto isSame = [&](const FittedGrid &other) { return areSamePlace(other, grid); };
        if (places.size() < 8 && std::ranges::none_of(places, isSame))
            places.push_back(grid);
    }
    if (clues.corners && clues.size) {
        places.push_back(fitter.fit({field.frame, *clues.size}, 0.3));
        places.push_back({{field.frame, *clues.size}, 0, 1, 1});
    }
    return places;
}

/// The grids with one row or column more or less, as far as they lie in the field.
std::vector<Layout> layoutsRound(const Layout &layout, const JigsawField &field)
{
    const cv::Point2d pitch(layout.box.width / layout.size.width, layout.box.height / layout.size.height);
    const cv::Rect2d room(field.frame.tl() - pitch * 0.3, field.frame.br() + pitch * 0.3);
    std::vector<Layout> layouts;
    for (const cv::Point way : {cv::Point(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
        const cv::Point2d step(way.x * pitch.x, way.y * pitch.y);
        for (const cv::Rect2d &box : {cv::Rect2d(layout.box.tl() - step, layout.box.br()),
                                      cv::Rect2d(layout.box.tl(), layout.box.br() + step)}) {
            if (room.contains(box.tl()) && room.contains(box.br()) && box.area() > 0.6 * field.framed)
                layouts.push_back({box, {layout.size.width + way.x, layout.size.height + way.y}});
        }
    }
    return layouts;
}

/// The best first.
std::vector<Trial> tryPlaces(const SeamModel &model, const JigsawField &field, const Clues &clues,
                             const Oversight &oversight)
{
    Team team(std::min(usableCores(), 4));
    const GridFitter fitter(field.colours);
    std::vector<FittedGrid> places = placesIn(field, fitter, clues, team);
    std::vector<Trial> trials;
    // Seams do not show between tiles that are in order and have no gaps. So the best grid is grown and trimmed, for as
    // long as the pieces then join better.
    constexpr int rounds = 5;
    for (int round = 1; round <= rounds && !places.empty() && !oversight.stop.stop_requested(); ++round) {
        std::vector<std::optional<Trial>> made(places.size());
        team.forEach(places.size(), [&](std::size_t i) {
            if (!oversight.stop.stop_requested())
                made[i].emplace(weighPieces(model, field.colours, places[i]), places[i]);
        });
        for (std::optional<Trial> &trial : made) {
            if (trial)
                trials.push_back(std::move(*trial));
        }
        std::ranges::stable_sort(trials, std::greater(), &Trial::merit);
        if (oversight.progress)
            oversight.progress(1 - std::ldexp(1, -round));
        places.clear();
        const auto best = std::ranges::find_if(trials, [](const Trial &trial) { return trial.jigsaw.isShuffled; });
        if (best == trials.end() || best->fit < 1.5)
            break;
        for (const Layout &layout : layoutsRound(best->grid, field)) {
            const auto isTried = [&](const Trial &trial) { return areSamePlace(trial.grid, layout); };
            if (suitsJigsaw(layout, clues) && std::ranges::none_of(trials, isTried))
                places.push_back(fitter.measure(layout));
        }
    }
    std::vector<Trial> kept;
    std::ranges::copy_if(trials, std::back_inserter(kept), [&](const Trial &trial) {
        return clues.size ||
               std::ranges::none_of(trials, [&](const Trial &other) { return other.explainsAway(trial); });
    });
    return kept;
}

/// A board whose first rows are solved and out of sight is a true oblong one, so the pieces cannot tell.
bool mayGoOn(const Trial &best, const std::vector<Trial> &trials, cv::Size picture, bool isFramed)
{
    const sliding::Size size = best.grid.size;
    const cv::Rect2d &box = best.grid.box;
    if (size.width != size.height && !best.jigsaw.hasRims && !isFramed)
        return true;
    if (size.width > size.height && std::min(box.y, picture.height - box.br().y) < 0.8 * box.height / size.height)
        return true;
    if (size.width < size.height && std::min(box.x, picture.width - box.br().x) < 0.8 * box.width / size.width)
        return true;
    return std::ranges::any_of(trials, [&](const Trial &other) {
        return other.grid.size != size && other.overlaps(best) && other.merit > best.merit - 6;
    });
}

} // namespace

std::optional<Jigsaw> findJigsaw(const SeamModel &model, const Pixels &pixels, const Clues &clues,
                                 const Oversight &oversight)
{
    if (!clues.allowsBoard() || (clues.size && std::max(clues.size->width, clues.size->height) > mostJigsawSide))
        return std::nullopt;
    const JigsawField field(Pyramid(pixels), clues.corners);
    const std::vector<Trial> trials = tryPlaces(model, field, clues, oversight);
    const auto board = std::ranges::find_if(trials, [&](const Trial &trial) {
        return trial.isBoard() || (clues.corners && (clues.size || trial.jigsaw.isShuffled));
    });
    if (board == trials.end() || oversight.stop.stop_requested())
        return std::nullopt;
    // A part of a board may pass where the whole does not.
    const Trial &best = *std::ranges::find_if(trials, [&](const Trial &trial) {
        return &trial == &*board || (trial.jigsaw.isShuffled && trial.overlaps(*board));
    });
    Jigsaw jigsaw = best.jigsaw;
    jigsaw.corners = field.inPicture(jigsaw.corners);
    jigsaw.mayGoOn = !clues.size && mayGoOn(best, trials, field.colours.size(), clues.corners.has_value());
    jigsaw.hasRival =
        std::ranges::any_of(trials, [&](const Trial &other) { return other.isBoard() && !other.overlaps(best); });
    return jigsaw;
}

std::optional<Jigsaw> findJigsawInstead(const std::optional<Finding> &numbers, const SeamModel &model,
                                        const Pixels &pixels, const Clues &clues, const Oversight &oversight)
{
    const bool isRead = numbers && 2 * std::ssize(numbers->doubtfulCells) < numbers->cellsWithTarget();
    // A few strokes of a picture may pass for a tiny puzzle.
    if (isRead && (numbers->isSure() || numbers->cellsWithTarget() >= 8))
        return std::nullopt;
    std::optional<Jigsaw> jigsaw = findJigsaw(model, pixels, clues, oversight);
    return jigsaw && jigsaw->isShuffled ? jigsaw : std::nullopt;
}

} // namespace clockslide::picture
