#include "core/picture/base/homography.h"
#include "core/picture/board_tracker.h"
#include "core/picture/corrections.h"
#include "core/picture/dial/disc_reader.h"
#include "core/picture/dial_tracker.h"
#include "core/picture/figure/figure.h"
#include "core/picture/numbered/boards.h"
#include "core/picture/numbered/edges.h"
#include "core/picture/numbered/rings.h"
#include "core/picture/reader.h"
#include "core/picture/tiles/seams.h"
#include "core/support/random.h"
#include "tests/fuzz/fuzzing.h"

#include <cmath>

using namespace clockslide;
using namespace clockslide::picture;
using namespace clockslide::testing;

namespace {

/// Networks of one small, random layer. They read nonsense, and leave the time to the geometry.
const Models &quickModels()
{
    static const Models models = [] {
        Models made;
        Random random(1);
        for (Convnet *network : {&made.digits.spotter, &made.digits.reader, &made.captions.network}) {
            *network = Convnet({{3, 3, 1, 3, 3, DigitModel::outputs, 1}});
            for (float &parameter : network->parameters)
                parameter = static_cast<float>(random.below(201) - 100) / 50;
        }
        made.dial.detector = Convnet({{3, 3, 3, 1, 1, DialModel::outputs, 1}});
        made.dial.detector.parameters[DialModel::outputs * 3] = 9; // It finds no discs: fitDials() brings its own.
        made.dial.reader = Convnet({{DialModel::patchSide, DialModel::patchSide, 3, 1, 1, DialModel::outputs, 1}});
        for (float &parameter : made.dial.reader.parameters)
            parameter = static_cast<float>(random.below(201) - 100) / 50;
        return made;
    }();
    return models;
}

/// Rectangles and evenly spaced lines, on anything from one pixel to a long strip.
cv::Mat anyPicture(FuzzInput &input)
{
    const auto side = [&] { return input.oneOf(std::array{96, 160, 1, 2, 15, 33, 64}); };
    const int height = side();
    cv::Mat image(height, height < 16 && input.below(4) == 3 ? 3000 : side(), CV_8UC4, cv::Scalar::all(128));
    for (int shapes = input.below(6); shapes > 0; --shapes) {
        cv::Rect box{cv::Point{input.below(image.cols), input.below(image.rows)},
                     cv::Size{1 + input.below(image.cols), 1 + input.below(image.rows)}};
        const cv::Point step{input.below(48), input.below(48)};
        const cv::Scalar colour = cv::Scalar::all(input.below(256));
        for (int copies = 1 + input.below(12); copies > 0; --copies, box += step)
            image(box & cv::Rect({}, image.size())) = colour;
    }
    return image;
}

Pixels pixelsOf(const cv::Mat &image)
{
    return {image.data, image.cols, image.rows, image.step};
}

sliding::Size anySize(FuzzInput &input)
{
    const auto side = [&] { return input.oneOf(std::array{2, 3, 2, 3, 4, 4, 5, 16}); };
    const int width = side();
    return {width, width == 16 ? 2 : side()};
}

/// Up to a side beyond the picture, as `--corners` allows. The coarse grid puts many points in a line, and the nudge
/// leaves them all but in one.
Point anyPoint(FuzzInput &input, cv::Size size)
{
    const auto along = [&](int side) {
        const double place = side * ((input.below(25) + 8) % 25 - 8) / 8.0;
        return place + input.oneOf(std::array{0.0, 1e-300, 1e-12, -1e-9, 1e-4, -0.3, 1.0, 7.0});
    };
    return {along(size.width), along(size.height)};
}

/// As a user may give them: convex, but of any shape and size.
Corners anyCorners(FuzzInput &input, cv::Size size)
{
    Corners corners{anyPoint(input, size), anyPoint(input, size), anyPoint(input, size), anyPoint(input, size)};
    if (!areConvex(corners))
        corners = cornersOf(corners[0], corners[2]);
    return areConvex(corners) ? corners : cornersOf({0, 0}, {1.0 * size.width, 1.0 * size.height});
}

bool isFinite(Point point)
{
    return std::isfinite(point.x) && std::isfinite(point.y);
}

void checkFinding(const Finding &finding)
{
    const std::vector<int> &doubtful = finding.doubtfulCells;
    require(std::ranges::all_of(finding.corners, isFinite) && std::ranges::is_sorted(doubtful));
    require(doubtful.empty() || (doubtful.front() >= 0 && doubtful.back() < finding.cellsWithTarget()));
    require(std::ranges::includes(doubtful, finding.unseenCells));
}

void fitHomography(FuzzInput &input)
{
    const int side = input.oneOf(std::array{1, 100, 32'000});
    std::vector<Point> from(input.below(10));
    std::vector<Point> to(from.size());
    for (std::size_t i = 0; i < from.size(); ++i) {
        from[i] = anyPoint(input, {4, 4});
        to[i] = anyPoint(input, {side, side});
    }
    require(std::ranges::all_of(Homography(from, to, input.below(2) == 0).corners({-1, -1}, {2, 2}), isFinite));
    const Homography ofCorners(anyCorners(input, {side, side}));
    require(isFinite(ofCorners({0.5, 0.5})));
}

/// Numbers on grids and rings in any perspective, of which some are missing, doubled or astray.
std::vector<Spot> anySpots(FuzzInput &input, cv::Size picture)
{
    std::vector<Spot> spots;
    for (int groups = 1 + input.below(2); groups > 0; --groups) {
        const Homography toPicture(anyCorners(input, picture));
        const sliding::Size size = anySize(input);
        const bool isRing = input.below(2) == 1;
        const double height = input.oneOf(std::array{8.0, 3.5, 20.0, 2000.0});
        for (int cell = 0; cell < std::min(size.cells(), 32); ++cell) {
            const Point middle = toPicture(isRing ? middleOfNode(size.cells(), cell) : middleOfCell(size, cell));
            const int fault = input.below(16);
            const Spot spot{fault == 1 ? anyPoint(input, picture) : middle, height, fault == 2 ? 399 : cell + 1, 0.9F};
            spots.insert(spots.end(), fault == 3 ? 0 : fault == 4 ? 2 : 1, spot);
        }
    }
    return spots;
}

void groupSpots(FuzzInput &input)
{
    const cv::Mat image = anyPicture(input);
    const Pyramid pyramid(pixelsOf(image));
    const NumberReader reader(quickModels().digits, pyramid);
    const std::vector<Spot> spots = anySpots(input, image.size());
    const std::vector<Lattice> lattices = findLattices(spots);
    require(std::ranges::all_of(lattices, [](const Lattice &lattice) { return lattice.size() >= 3; }));
    Team alone(1);
    const std::optional<sliding::Size> size = input.below(2) == 1 ? std::optional(anySize(input)) : std::nullopt;
    for (const BoardReading &board : findBoards(reader, spots, lattices, size, alone))
        checkFinding(board.finding);
    for (const Finding &clock : findClocks(reader, spots, 0))
        checkFinding(clock);
}

/// Discs on a floor in any perspective, of which some are missing, doubled or astray.
void fitDials(FuzzInput &input)
{
    const cv::Mat image = anyPicture(input);
    const Floor floor = Floor::fromCorners(anyCorners(input, image.size()), input.oneOf(std::array{0.25, 0.07, 0.6}));
    const int nodes = 5 + input.below(9);
    std::vector<Disc> discs;
    for (int node = 0; node < nodes; ++node) {
        const int fault = input.below(16);
        Disc disc{floor.discAt(placeOfNode(nodes, node)), 0.9};
        disc.middle = fault == 1 ? anyPoint(input, image.size()) : disc.middle;
        disc.logRadius = std::clamp(disc.logRadius, 0.0, 9.0);
        disc.stretch = disc.stretch * (1 / std::max(disc.stretch.length(), 1.0));
        discs.insert(discs.end(), fault == 3 ? 0 : fault == 4 ? 2 : 1, disc);
    }
    const std::vector<PolygonFit> fits = fitPolygons(discs, input.below(2) * nodes);
    for (const PolygonFit &fit : fits)
        require(std::ranges::all_of(fit.floor.corners(), isFinite) && std::isfinite(fit.score));
    if (!fits.empty())
        readDiscs(quickModels().dial, Pyramid(pixelsOf(image)), fits.front());
    const DialPlace last{floor.corners(), {}, floor.discRadius / 2};
    const auto place = locateDial(quickModels(), pixelsOf(image), clocks::Clock(std::vector(nodes, 1)), last);
    require(!place || std::ssize(place->isShown) == nodes);
}

void findSeams(FuzzInput &input)
{
    const cv::Mat image = anyPicture(input);
    const Seams seams(image);
    const IntegralImage integral(image);
    std::vector<Grid> grids = seams.grids(std::nullopt, 4);
    for (const cv::Rect2d &frame : seams.frames(4))
        grids.push_back({{frame, anySize(input)}});
    for (const Grid &grid : grids) {
        require(grid.size.isAllowed() && !grid.box.empty());
        for (const std::vector<float> &swatch : integral.sample(grid, 2))
            require(std::ranges::all_of(swatch, [](float part) { return part > -1 && part < 256; }));
    }
}

/// What follows once boards have been found, wherever they are.
void readAroundBoards(FuzzInput &input)
{
    const cv::Mat image = anyPicture(input);
    const Pyramid pyramid(pixelsOf(image));
    const sliding::Board board(anySize(input));
    Finding first{sliding::Puzzle{board, board}, anyCorners(input, image.size())};
    const Finding second{first.puzzle, anyCorners(input, image.size())};
    edgesOf(pyramid, first.corners, board.size());
    if (!overlap(first.corners, second.corners))
        checkFinding(readFigure(quickModels().captions, pyramid, {first, second}));
    if (input.below(2) == 1)
        first.original = Original();
    BoardTracker(quickModels().digits, pixelsOf(image), first).look(pixelsOf(image), board, std::array{0, 3});
}

/// With a size and corners there is always a finding.
void readAsTold(FuzzInput &input)
{
    const cv::Mat image = anyPicture(input);
    Clues clues{.corners = anyCorners(input, image.size())};
    const int way = input.below(16);
    if (way % 2 == 0)
        clues.nodes = 2 + input.below(6);
    else
        clues.size = anySize(input);
    const std::optional<Finding> finding = way == 15 ? readTiles(pixelsOf(image), std::array{pixelsOf(image)}, clues)
                                                     : readNumbers(quickModels(), pixelsOf(image), clues);
    checkFinding(finding.value());
    if (clues.nodes > 0)
        checkFinding(withTopMoved(*finding, 1));
}

} // namespace

/// No placing of points may crash the picture reader, or give a finding that is not whole.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    FuzzInput input(data, size);
    input.oneOf(std::array{&fitHomography, &groupSpots, &findSeams, &readAroundBoards, &readAsTold, &fitDials})(input);
    return 0;
}
