#pragma once

#include "core/picture/base/hungarian.h"
#include "core/picture/base/picture.h"

#include <map>

// A board of picture tiles, taken as a jigsaw of square pieces. A piece is known by the cell that it lies in. These are
// plain values, and need no OpenCV.

namespace clockslide::picture {

/// A larger board has pieces too small to tell, and more of them than the search keeps in one word.
inline constexpr int mostJigsawSide = 8;

/// All that is known of the pieces. Scores and costs are natural logarithms of odds.
struct Jigsaw {
    sliding::Size size;
    CostMatrix across;             ///< The score for the first piece being on the left of the second.
    CostMatrix down;               ///< The same for its being above it.
    std::vector<float> blankCosts; ///< Of taking each piece for the blank.
    std::vector<int> looks;        ///< As looksOf() gives them.

    Corners corners = {};
    int faceWidth = 0;
    int faceHeight = 0;
    std::vector<std::uint8_t> faces = {}; ///< One under another, with four bytes a pixel.
    bool hasRims = true;                  ///< Gaps or outlines part its tiles, also where they are in order.
    bool bearsSigns = false;              ///< Its tiles are plain but for their middles, and so are no picture.
    bool isShuffled = true;               ///< Its pieces make a better picture than they show as they lie.
    bool mayGoOn = false;                 ///< The board may have more rows or columns than were found.
    bool hasRival = false;                ///< The picture holds another board.

    Pixels face(int piece) const
    {
        const std::size_t bytesPerRow = 4 * static_cast<std::size_t>(faceWidth);
        return {&faces[piece * bytesPerRow * faceHeight], faceWidth, faceHeight, bytesPerRow};
    }
};

/// What the user has settled. No two pieces may have one home.
struct Pins {
    std::map<int, int> homes = {}; ///< By piece. Such a piece is the blank only if `blank` says so.
    int blank = -1;                ///< The piece that is the blank, if that is known.

    bool operator==(const Pins &) const = default;
};

/// A way to lay all of the pieces.
struct Arrangement {
    std::vector<int> pieces; ///< By home.
    int hole = 0;            ///< The home of the missing piece, where the blank lies.

    int blank() const { return pieces[hole]; }
    int homeOf(int piece) const { return static_cast<int>(std::ranges::find(pieces, piece) - pieces.begin()); }
};

/// The best arrangement that was found, and how far it can be trusted.
struct Assembly : Arrangement {
    std::vector<int> doubtful = {}; ///< In rising order: the pieces that fit badly, or that a close rival moves.
    bool isBlankPlain = true;
    std::vector<int> groups = {}; ///< By home. Pieces that are plainly joined have the same number.
};

} // namespace clockslide::picture
