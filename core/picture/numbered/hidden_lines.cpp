#include "core/picture/numbered/hidden_lines.h"

#include "core/picture/base/homography.h"
#include "core/picture/numbered/edges.h"

namespace clockslide::picture {
namespace {

using sliding::Direction;
using sliding::Size;

bool isUpOrDown(Direction side)
{
    return side == Direction::Up || side == Direction::Down;
}

/// Where a board lies.
struct Extent {
    Corners corners;
    Size size;

    /// With a line more at one side, or with -1 one fewer.
    Extent grown(Direction side, int lines) const
    {
        const auto by = [&](Direction way) { return way == side ? lines : 0; };
        return {Homography(corners).corners(
                    {-1.0 * by(Direction::Left) / size.width, -1.0 * by(Direction::Up) / size.height},
                    {1 + 1.0 * by(Direction::Right) / size.width, 1 + 1.0 * by(Direction::Down) / size.height}),
                {size.width + by(Direction::Left) + by(Direction::Right),
                 size.height + by(Direction::Up) + by(Direction::Down)}};
    }

    /// Nearly all boards are square, so a line is looked for only where it would make one more so.
    bool isShortAt(Direction side) const
    {
        return isUpOrDown(side) ? size.height < size.width : size.width < size.height;
    }
};

/// The side at which a whole line shows no number, while nearly all the rest is plain and a line short of a square.
std::optional<Direction> emptySideOf(const BoardReading &reading)
{
    const Size size = reading.finding.board().size();
    if (size.cells() < 8 || reading.isSomethingElse || reading.finding.unseenCells.empty())
        return std::nullopt;
    for (const Direction side : sliding::allDirections) {
        int inLine = 0;
        int inRest = 0;
        for (const int cell : reading.plainCells)
            ++(size.neighbour(cell, side) < 0 ? inLine : inRest);
        const Size rest = isUpOrDown(side) ? Size{size.width, size.height - 1} : Size{size.width - 1, size.height};
        if (inLine == 0 && std::abs(rest.width - rest.height) == 1 && inRest >= rest.cells() - 1 - rest.cells() / 12)
            return side;
    }
    return std::nullopt;
}

} // namespace

void addHiddenLine(const NumberReader &reader, BoardReading &reading)
{
    Extent seen{reading.finding.corners, reading.finding.board().size()};
    // The numbers may say that a line is missing, but not at which end.
    const std::optional<Direction> empty = emptySideOf(reading);
    if (empty)
        seen = seen.grown(*empty, -1);
    else if (!reading.isPlausible)
        return;

    const std::array<Edge, 4> edges = edgesOf(reader.pyramid(), seen.corners, seen.size);
    std::optional<Direction> likeliest;
    Edge most = Edge::Closed;
    for (const Direction side : {Direction::Down, Direction::Right, Direction::Up, Direction::Left}) {
        const Edge edge = edges[static_cast<int>(side)];
        if ((seen.isShortAt(side) || (edge == Edge::Open && !empty)) && edge > most) {
            likeliest = side;
            most = edge;
        }
    }
    if (!likeliest)
        return;
    const Extent whole = seen.grown(*likeliest, 1);
    if ((most == Edge::Open || empty) && seen.isShortAt(*likeliest) && areConvex(whole.corners)) {
        reading = readCells(reader, whole.corners, whole.size, reading.finding.lettering);
        reading.isPlausible = true;
        reading.finding.doubts.insert(Doubt::CutOff);
    } else {
        reading.finding.doubts.insert(Doubt::Edge);
    }
}

} // namespace clockslide::picture
