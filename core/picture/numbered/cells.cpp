#include "core/picture/numbered/cells.h"

#include "core/picture/base/homography.h"

#include <cassert>

namespace clockslide::picture {
namespace {

/// It caps a cell's cost. With a lower value, one misread cell could outvote more of the others.
constexpr float leastChance = 2e-5F;

/// A cell that costs more, having under one chance in 50, does not show its tile.
constexpr float unreadCost = 3.9F;

/// A cell is sure if any other reading is 400 times less likely.
constexpr float sureMargin = 6;

/// With a number absent, the others no longer vouch for each other, so each must have 19 chances in 20 by itself.
constexpr float sureAloneCost = 0.05F;

/// About one game in 50 leaves out a number other than the last.
constexpr float absentCost = 4;

float costOf(const Guess &guess, int number)
{
    // Where a tile is known to be, even a faint look says something of its digits.
    const float presence = std::max(guess.presence(), 0.004F);
    const float chance = presence * guess.chanceOf(number) + (number == 0 ? 1 - guess.presence() : 0);
    return -std::log(std::max(chance, 0.F) + leastChance);
}

/// The numbering that fits best, and how much less it costs than the usual one.
std::pair<sliding::Numbering, float> bestNumbering(const std::vector<Guess> &cells)
{
    const int count = static_cast<int>(cells.size());
    if (highestNumber(count) < count ||
        std::ranges::none_of(cells, [&](const Guess &guess) { return guess.likeliest() == count; }))
        return {};
    // One more row takes the absent number, which may be any but the blank.
    CostMatrix costs(count + 1, std::vector<float>(count + 1));
    costs[count][0] = 1000;
    for (int cell = 0; cell < count; ++cell) {
        for (int number = 0; number <= count; ++number)
            costs[cell][number] = costOf(cells[cell], number);
    }
    const auto cheapest = [&] {
        const std::vector<int> numbers = cheapestAssignment(costs);
        float total = 0;
        for (int cell = 0; cell < count; ++cell)
            total += costs[cell][numbers[cell]];
        return std::pair(numbers[count], total);
    };
    const auto [absent, total] = cheapest();
    std::fill_n(costs[count].begin(), count, 1000.F);
    return {{.absent = absent % count}, cheapest().second - total};
}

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
    return stopsShort || contradictions > (count + 3) / 12;
}

Lettering findLettering(const NumberReader &reader, const Corners &corners, sliding::Size size)
{
    constexpr int mostCellsTried = 9; // More would be steadier, but each is looked at for every lettering.
    const int step = (size.cells() + mostCellsTried - 1) / mostCellsTried;
    Lettering best;
    float most = 0;
    const auto consider = [&](const Lettering &lettering) {
        float total = 0;
        for (int cell = 0; cell < size.cells(); cell += step)
            total += reader.presenceAt(placeOfCell(corners, size, lettering, cell));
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

double digitHeightOf(const Finding &board)
{
    const sliding::Size size = board.board().size();
    return placeOfCell(board.corners, size, board.lettering, size.cells() / 2).height;
}

Place placeOfCell(const Corners &corners, sliding::Size size, const Lettering &lettering, int cell)
{
    const Homography toPicture(corners);
    const auto at = [&](double dx, double dy) {
        return toPicture({(size.column(cell) + lettering.middle.x + dx) / size.width,
                          (size.row(cell) + lettering.middle.y + dy) / size.height});
    };
    const Point across = at(0.5, 0) - at(-0.5, 0);
    const Point down = at(0, 0.5) - at(0, -0.5);
    return {at(0, 0), lettering.height * down.length(), across * (1 / (across.length() + 1e-9)),
            down * (1 / (down.length() + 1e-9))};
}

CostMatrix costsOf(const std::vector<Guess> &cells, sliding::Numbering numbering)
{
    CostMatrix costs;
    for (const Guess &guess : cells) {
        std::vector<float> &row = costs.emplace_back(cells.size());
        for (int tile = 0; tile < std::ssize(row); ++tile)
            row[tile] = costOf(guess, tile == 0 ? 0 : numbering.numberOf(tile));
    }
    return costs;
}

BoardReading judgeCells(const std::vector<Guess> &cells, const Corners &corners, sliding::Size size,
                        const Lettering &lettering)
{
    assert(size.isAllowed() && std::ssize(cells) == size.cells());
    const auto [best, gain] = bestNumbering(cells);
    const sliding::Numbering numbering = gain > absentCost ? best : sliding::Numbering();
    const bool hasAbsent = numbering.absent > 0;
    const CostMatrix costs = costsOf(cells, numbering);
    const std::vector<int> tiles = cheapestAssignment(costs);
    const std::vector<float> margins = marginsOf(costs, tiles);
    sliding::Board board = sliding::Board::fromTiles(size, tiles).value();
    board.setNumbering(numbering);
    BoardReading reading{
        {.puzzle = sliding::Puzzle{board, board.inOrder()}, .corners = corners, .lettering = lettering},
        hasAbsent ? -absentCost : 0};
    std::vector<int> unread;
    int plain = 0;
    for (int cell = 0; cell < size.cells(); ++cell) {
        const float cost = costs[cell][tiles[cell]];
        reading.evidence += unreadCost - cost;
        plain += cost < 0.5F ? 1 : 0;
        if (cost < 0.5F && cell != board.blank())
            reading.plainCells.push_back(cell);
        if (cost > unreadCost)
            unread.push_back(cell);
        const bool mayBeTheHighest = !hasAbsent && gain > 0 && cells[cell].likeliest() == size.cells();
        if (cost > (hasAbsent ? sureAloneCost : unreadCost) || margins[cell] < sureMargin || mayBeTheHighest)
            reading.finding.doubtfulCells.push_back(cell);
    }
    // One hidden tile is the one that is left over, but of more it cannot be said which is where.
    if (std::ranges::count_if(unread, [&](int cell) { return cell != board.blank(); }) > 1) {
        std::ranges::copy_if(reading.finding.doubtfulCells, std::back_inserter(reading.finding.unseenCells),
                             [&](int cell) { return cell == board.blank() || costs[cell][tiles[cell]] > 1; });
    }
    // A table of the numbers 1 to N has none absent, but one may be misread.
    reading.isSomethingElse =
        isSomethingElse(cells, tiles, unread) || (hasAbsent && costs[board.blank()][0] > sureAloneCost);
    reading.isPlausible = 2 * plain >= std::min(size.cells() + 5, 2 * size.cells()) && !reading.isSomethingElse &&
                          std::ssize(unread) <= (size.cells() - 4) / (hasAbsent ? 8 : 3);
    return reading;
}

BoardReading readCells(const NumberReader &reader, const Corners &corners, sliding::Size size,
                       const Lettering &lettering)
{
    std::vector<Guess> cells(size.cells());
    for (int cell = 0; cell < size.cells(); ++cell)
        cells[cell] = reader.read({placeOfCell(corners, size, lettering, cell)});
    return judgeCells(cells, corners, size, lettering);
}

BoardReading readGrid(const NumberReader &reader, const Corners &corners, sliding::Size size)
{
    return readCells(reader, corners, size, findLettering(reader, corners, size));
}

} // namespace clockslide::picture
