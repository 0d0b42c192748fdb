#include "core/io/text/clock/ring.h"

#include <cmath>
#include <numbers>
#include <ranges>

namespace clockslide::io::reader {
namespace {

/// Where a cell is drawn: its middle in half characters, and its line.
struct Spot {
    double x;
    int line;
    Cell cell;
};

/// Tabs and commas place a cell by their number, as in a spreadsheet. Otherwise its characters place it.
std::vector<Spot> spotsOf(const std::vector<Row> &rows)
{
    const auto hasEmptyCell = [](const Row &row) { return std::ssize(row.cells) > row.filledCount(); };
    const bool isSheet = std::ranges::any_of(rows, hasEmptyCell);
    std::vector<Spot> spots;
    for (const Row &row : rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Cell &cell = row.cells[column];
            if (cell.isFilled())
                spots.push_back({isSheet ? 4.0 * static_cast<double>(column)
                                         : 2.0 * cell.offset + static_cast<double>(cell.text.size()),
                                 row.line, cell});
        }
    }
    return spots;
}

/// With the indentation lost, only the shape is left: one number, pairs, and then one or two.
std::optional<std::vector<Row>> byShape(const std::vector<Row> &rows)
{
    const auto isPair = [](const Row &row) { return row.filledCount() == 2; };
    if (rows.front().filledCount() != 1 || rows.back().filledCount() > 2 ||
        !std::all_of(rows.begin() + 1, rows.end() - 1, isPair))
        return std::nullopt;
    std::vector<Row> ring;
    for (const Row &row : rows)
        ring.push_back({{row.trimmed().back()}, row.line});
    for (const Row &row : rows | std::views::reverse) {
        if (isPair(row))
            ring.push_back({{row.trimmed().front()}, row.line});
    }
    return ring;
}

} // namespace

std::optional<std::vector<Row>> unrolledRing(const std::vector<Row> &rows)
{
    constexpr std::size_t mostLines = 200; // A longer text is a list, and is spared the search.
    const auto isInside = [&](const Row &row) { return &row != &rows.front() && &row != &rows.back(); };
    if (rows.size() < 3 || rows.size() > mostLines || std::ranges::adjacent_find(rows, {}, &Row::line) != rows.end() ||
        std::ranges::any_of(rows, [&](const Row &row) {
            return row.isWorded || row.depth > 0 || (isInside(row) && row.filledCount() > 2 && row.filledCount() != 4);
        }))
        return std::nullopt;
    std::vector<Spot> spots = spotsOf(rows);
    const auto [left, right] = std::ranges::minmax(spots, {}, &Spot::x);
    const double centre = (left.x + right.x) / 2;
    const double radius = (right.x - left.x) / 2;
    const double middle = (rows.front().line + rows.back().line) / 2.0;
    const double height = middle - rows.front().line;
    // A ring is wider than two numbers side by side, and hollow.
    const auto isOnRing = [&](const Spot &spot) {
        return std::hypot((spot.x - centre) / radius, (spot.line - middle) / height) > 0.6;
    };
    const bool isTable = std::ranges::all_of(rows, [](const Row &row) { return row.filledCount() == 2; }) &&
                         std::ranges::all_of(spots, [&, from = left.x, to = right.x](const Spot &spot) {
                             return spot.x < from + 2 || spot.x > to - 2;
                         });
    if (radius < 4 || isTable || !std::ranges::all_of(spots, isOnRing) ||
        std::ranges::any_of(
            rows, [](const Row &row) { return row.filledCount() > 5; }) ||
        std::ranges::all_of(rows, [](const Row &row) { return row.filledCount() == 4; }))
        return byShape(rows);
    // The top is the first line's middle number, or the one just right of its middle.
    const Spot top = spots[rows.front().filledCount() / 2];
    const auto angleOf = [&](const Spot &spot) {
        return std::atan2((spot.x - centre) / radius, (middle - spot.line) / height);
    };
    std::ranges::stable_sort(spots, {}, [&](const Spot &spot) {
        return std::fmod(angleOf(spot) - angleOf(top) + 2 * std::numbers::pi, 2 * std::numbers::pi);
    });
    std::vector<Row> ring;
    for (const Spot &spot : spots)
        ring.push_back({{spot.cell}, spot.line});
    return ring;
}

} // namespace clockslide::io::reader
