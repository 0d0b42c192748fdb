#pragma once

#include "core/io/text/parser/rows.h"
#include "core/sliding/size.h"

#include <QStringList>

namespace clockslide::io {

/// A board's cells in reading order, still as text. A blank that was an empty cell or a gap is empty.
struct Grid {
    sliding::Size size;
    QStringList cells;
};

/// Parts sections that hold two boards, and spells out runs of digits such as `103425786`.
/// Throws Error unless that leaves one board or two.
std::vector<Section> boardSections(std::vector<Section> sections);

/// Finds a board's shape. A flat list takes the `expected` size if it has that many cells. Throws Error.
Grid layOut(const Section &section, std::optional<sliding::Size> expected);

} // namespace clockslide::io
