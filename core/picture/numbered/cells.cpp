#include "core/picture/numbered/cells.h"

#include "core/picture/projection.h"

namespace clockslide::picture {
namespace {

constexpr float leastChance = 2e-5F;

/// A cell that costs more, having under one chance in 50, does not show its tile.
constexpr float unreadCost = 3.9F;

/// A cell is sure if any other reading is 400 times less likely.
constexpr float sureMargin = 6;

/// Whether the numbers are some other grid that happens to have a few in common with a board.
bool isSomethingElse(const std::vector<Guess> &cells, const std::vector<int> &tiles, const std::vector<int> &unread)
{
    const int count = static_cast<int>(cells.size());
    int contradictions = 0;
    int lowestUnread = count;
    int unreadTiles = 0;
    for (const int cell : unread) {
        const bool isPlain = cells[cell].certainty() > 0.9F;
        if (tiles[cell] == 0 && cells[cell].likeliest() == count)
            return true; // It has all the numbers, and no blank.
        contradictions += isPlain ? 1 : 0;
        lowestUnread = tiles[cell] > 0 ? std::min(lowestUnread, tiles[cell]) : lowestUnread;
        unreadTiles += tiles[cell] > 0 ? 1 : 0;
    }
    const bool stopsShort = unreadTiles >= 2 && lowestUnread == count - unreadTiles; // A keypad or a month does.
    return stopsShort || contradictions > (count + 3) / 12 || std::ssize(unread) > (count - 4) / 3;
}

Lettering findLettering(const NumberReader &reader, const Corners &corners, sliding::Size size)
{
    constexpr int mostCellsTried = 9;
    const int step = (size.cells() + mostCellsTried - 1) / mostCellsTried;
    Lettering best;
    float most = 0;
    const auto consider = [&](const Lettering &lettering) {
        float total = 0;
        for (int cell = 0; cell < size.cells(); cell += step)
            total += reader.glance(placeOfCell(corners, size, lettering, cell));
        if (total > most) {
            most = total;
            best = lettering;
        }
    };
    for (const double height : {0.42, 0.52, 0.33, 0.64, 0.26, 0.2, 0.15}) {
        const int reach = height > 0.3 ? 1 : static_cast<int>((0.9 - height) / height);
        const double shift = height * (height > 0.3 ? 0.25 : 0.45);
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x)
                consider({{0.5 + x * shift, 0.5 + y * shift}, height});
        }
    }
    for (const Point shift : {Point{0.13, 0}, Point{-0.13, 0}, Point{0, 0.13}, Point{0, -0.13}})
        consider({best.middle + shift * best.height, best.height});
    return best;
}

} // namespace

Place placeOfCell(const Corners &corners, sliding::Size size, const Lettering &lettering, int cell)
{
    const Projection toPicture(corners);
    const auto at = [&](double dx, double dy) {
        return toPicture({(size.column(cell) + lettering.middle.x + dx) / size.width,
                          (size.row(cell) + lettering.middle.y + dy) / size.height});
    };
    const Point across = at(0.5, 0) - at(-0.5, 0);
    const Point down = at(0, 0.5) - at(0, -0.5);
    return {at(0, 0), lettering.height * down.length(), across * (1 / (across.length() + 1e-9)),
            down * (1 / (down.length() + 1e-9))};
}

Costs costsOf(const std::vector<Guess> &cells)
{
    Costs costs;
    for (const Guess &guess : cells) {
        std::vector<float> &row = costs.emplace_back(cells.size());
        // Where a tile is known to be, even a faint look says something of its digits.
        const float presence = std::max(guess.presence(), 0.004F);
        for (int tile = 0; tile < std::ssize(row); ++tile) {
            const float chance = presence * guess.chanceOf(tile) + (tile == 0 ? 1 - guess.presence() : 0);
            row[tile] = -std::log(std::max(chance, 0.F) + leastChance);
        }
    }
    return costs;
}

BoardReading judgeCells(sliding::Size size, const std::vector<Guess> &cells)
{
    const Costs costs = costsOf(cells);
    const std::vector<int> tiles = cheapestAssignment(costs);
    const std::vector<float> margins = marginsOf(costs, tiles);
    BoardReading reading{{sliding::Puzzle{sliding::Board::fromTiles(size, tiles).value(), sliding::Board(size)}}};
    std::vector<int> unread;
    int plain = 0;
    for (int cell = 0; cell < size.cells(); ++cell) {
        const float cost = costs[cell][tiles[cell]];
        reading.evidence += unreadCost - cost;
        plain += cost < 0.5F ? 1 : 0;
        if (cost > unreadCost)
            unread.push_back(cell);
        if (cost > unreadCost || margins[cell] < sureMargin)
            reading.finding.doubtfulCells.push_back(cell);
    }
    reading.isPlausible =
        2 * plain >= std::min(size.cells() + 5, 2 * size.cells()) && !isSomethingElse(cells, tiles, unread);
    return reading;
}

BoardReading readGrid(const NumberReader &reader, const Corners &corners, sliding::Size size)
{
    const Lettering lettering = findLettering(reader, corners, size);
    std::vector<Guess> cells(size.cells());
    for (int cell = 0; cell < size.cells(); ++cell)
        cells[cell] = reader.read({placeOfCell(corners, size, lettering, cell)});
    BoardReading reading = judgeCells(size, cells);
    reading.finding.corners = corners;
    reading.finding.lettering = lettering;
    return reading;
}

} // namespace clockslide::picture
