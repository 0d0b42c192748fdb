#pragma once

#include <QString>

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

// The cells of a text as they were laid out, before anything says which puzzle they make.

namespace clockslide::io {

/// What stood between separators. Empty text is an empty cell, as between two commas.
struct Cell {
    QString text;
    int offset = 0;           ///< In characters from the start of the line, for finding a gap in an aligned grid.
    QStringView written = {}; ///< Where it stands in the text; for `4.0`, that is longer. Empty if unknown.

    bool isFilled() const { return !text.isEmpty(); }
};

/// The cells of a line, or of a part that `/` or brackets set off. At least one is not empty.
struct Row {
    std::vector<Cell> cells;
    int line = 0;              ///< From 1.
    bool hasDelimiter = false; ///< Commas or the like part its cells, so that an empty one would show.
    int depth = 0;             ///< How many brackets stand round it.
    bool followsArrow = false;
    bool isWorded = false; ///< Its line has words too.

    /// Less the empty cells at both ends.
    std::span<const Cell> trimmed() const
    {
        return {std::ranges::find_if(cells, &Cell::isFilled),
                std::find_if(cells.rbegin(), cells.rend(), std::mem_fn(&Cell::isFilled)).base()};
    }
    int filledCount() const { return static_cast<int>(std::ranges::count_if(cells, &Cell::isFilled)); }
};

/// The rows between two arrows.
struct Section {
    QString size; ///< The `WIDTHxHEIGHT` that began it, if any.
    std::vector<Row> rows;

    /// All cells, less the empty ones at the ends of rows.
    std::vector<Cell> flattened() const
    {
        std::vector<Cell> cells;
        for (const Row &row : rows)
            std::ranges::copy(row.trimmed(), std::back_inserter(cells));
        return cells;
    }
};

} // namespace clockslide::io
