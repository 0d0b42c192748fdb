#include "core/sliding/search/beam/blank_potential.h"

#include <numeric>

namespace clockslide::sliding {

std::vector<int> blankPotential(Size size, std::span<const std::uint8_t> homes, int blank, const TileCost &costOf)
{
    // By the line that the blank enters from the one before. The tiles on both sides have a say.
    std::vector<int> ofRows(size.height + 1);
    std::vector<int> ofColumns(size.width + 1);
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (cell == blank)
            continue;
        const int row = size.row(cell);
        const int column = size.column(cell);
        const auto costAt = [&, home = int{homes[cell]}](int down, int right) {
            return costOf(home, std::min(std::abs(row + down - size.row(home)), size.height - 1),
                          std::min(std::abs(column + right - size.column(home)), size.width - 1));
        };
        const int here = costAt(0, 0);
        ofRows[row] += here - costAt(-1, 0);
        ofRows[row + 1] += costAt(1, 0) - here;
        ofColumns[column] += here - costAt(0, -1);
        ofColumns[column + 1] += costAt(0, 1) - here;
    }
    std::partial_sum(ofRows.begin(), ofRows.end(), ofRows.begin());
    std::partial_sum(ofColumns.begin(), ofColumns.end(), ofColumns.begin());
    std::vector<int> potential;
    for (int row = 0; row < size.height; ++row) {
        for (int column = 0; column < size.width; ++column)
            potential.push_back((ofRows[row] - ofRows[size.row(blank)]) / (2 * size.width) +
                                (ofColumns[column] - ofColumns[size.column(blank)]) / (2 * size.height));
    }
    return potential;
}

} // namespace clockslide::sliding
