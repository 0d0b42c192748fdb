#pragma once

#include <optional>

namespace clockslide::sliding {

/// The numbers that a game prints on its tiles. The rules and the solvers know the tiles as 1 to N - 1, in the same
/// order, so only what a user reads or types goes through this.
struct Numbering {
    int first = 1;  ///< 1, or 0.
    int absent = 0; ///< The number that is passed over, as in a game with the tiles 2 to 16; or 0 for none.

    bool operator==(const Numbering &) const = default;

    /// To pass over the last number is to pass over none, which has only one form.
    bool suits(int cells) const { return (first == 0 || first == 1) && absent >= 0 && absent < first + cells - 1; }

    /// The tile must not be the blank.
    int numberOf(int tile) const
    {
        const int number = tile - 1 + first;
        return absent > 0 && number >= absent ? number + 1 : number;
    }

    /// Nothing if no tile of a board with so many cells has that number.
    std::optional<int> tileOf(int number, int cells) const
    {
        if (number < first || number > cells || (absent > 0 && number == absent))
            return std::nullopt;
        const int tile = number + 1 - first - (absent > 0 && number > absent ? 1 : 0);
        return tile < cells ? std::optional(tile) : std::nullopt;
    }
};

} // namespace clockslide::sliding
