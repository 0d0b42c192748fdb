#pragma once

#include "core/sliding/size.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace clockslide::sliding {

/// What a solution is to have few of. A click slides a whole straight run.
enum class Fewest { Moves, Clicks };

/// The homes of the blank that an Estimator has learned. Most know one, by its rows and columns before the last cell.
struct Scope {
    int rows = 0;
    int columns = 0;

    static constexpr Scope corner() { return {}; }

    /// The rest of that quarter of the board, but for the cells beside the last.
    static constexpr Scope inner() { return {-1, -1}; }

    /// The inner scope has no one home, and gives the last cell.
    int homeOn(Size size) const { return size.cells() - 1 - std::max(0, rows * size.width + columns); }

    auto operator<=>(const Scope &) const = default;
};

/// The NNUE that needs no pattern databases. It estimates what a position on a square board still costs.
/// It is not admissible: it may rank positions, but never prove anything.
///
/// The estimate has two parts. A hidden layer over the features "this tile is in this cell" sees the board as a whole.
/// A sum of local terms sees what that is too coarse for: which ways tiles near each other have to go.
struct Estimator {
    static constexpr int units = 256;
    static constexpr int largestSide = 10;

    // Fixed-point scales.
    static constexpr int inputOne = 2048;
    static constexpr int activationOne = inputOne * inputOne >> 15;
    static constexpr int outputWeightOne = 2048;
    static constexpr int outputOne = activationOne * outputWeightOne;
    static constexpr int localOne = 256;

    struct Offset {
        int rows;
        int columns;

        bool operator==(const Offset &) const = default;
    };

    /// From a tile to those that it forms a pair with. The opposite of each stands next to it.
    static constexpr std::array<Offset, 12> offsets{
        {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {0, 2}, {0, -2}, {2, 0}, {-2, 0}}};

    /// A heading is a tile's way home, cut to this many cells along each axis. The blank's is 0.
    static constexpr int reach = 3;
    static constexpr int headings = (2 * reach + 1) * (2 * reach + 1) + 1;

    struct alignas(64) Row : std::array<std::int16_t, units> {};
    using Pairs = std::array<std::array<std::int16_t, headings>, offsets.size()>;

    /// All weights are zero.
    explicit Estimator(int boardSide)
        : side(boardSide), input(features()), output(cells()), direct(features()), pairs(headings)
    {
    }

    Size size() const { return {side, side}; }
    int cells() const { return side * side; }
    int features() const { return cells() * cells(); }
    int feature(int home, int cell) const { return home * cells() + cell; }

    /// A smaller board lies in the last rows and columns.
    int cellFor(Size board, int cell) const
    {
        return size().cell(board.row(cell) + side - board.height, board.column(cell) + side - board.width);
    }

    static int headingOf(Offset wayHome)
    {
        const auto cut = [](int cells) { return std::clamp(cells, -reach, reach) + reach; };
        return 1 + cut(wayHome.rows) * (2 * reach + 1) + cut(wayHome.columns);
    }

    int heading(int home, int cell) const { return headingOf({home / side - cell / side, home % side - cell % side}); }

    /// The weights as a file holds them, and back again. See weights_file.h. Beyond 8x8, that rounds the input's.
    std::vector<std::byte> bytes() const;
    static std::optional<Estimator> fromBytes(int boardSide, std::span<const std::byte> bytes);

    /// The name of the weights' file, without its suffix.
    static std::string nameOf(int boardSide, Fewest fewest, Scope scope);

    int side;
    std::vector<Row> input; ///< By feature. Zero for a tile at home. The blank has no feature.
    Row bias{};
    std::vector<Row> output;          ///< By the blank's cell.
    std::vector<std::int16_t> direct; ///< By feature.
    std::vector<Pairs> pairs;         ///< By a tile's heading, the offset, and the heading of the tile there.
    std::int16_t conflict = 0;        ///< For two tiles in their home line, but in the wrong order.
};

/// The estimators for one side of board, by their Scope. Any may be missing, but none serves without the corner's.
struct Estimators {
    /// In moves from the last cell to the blank's home. A detour of one move costs next to nothing.
    static constexpr int leastInner = 2;

    std::shared_ptr<const Estimator> corner;
    std::map<Scope, std::shared_ptr<const Estimator>> others{};

    /// The one that has learned this home of the blank, or null.
    const Estimator *forHome(Scope home) const;
};

} // namespace clockslide::sliding
