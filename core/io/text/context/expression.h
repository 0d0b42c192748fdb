#pragma once

#include "core/io/text/context/statements.h"

namespace clockslide::io::reader {

/// The data flow of a puzzle through one statement.
struct DataFlow {
    QStringView change = {}; ///< The first call, slice or operator that is not known to leave it as it is.
    bool isKept = false;     ///< The statement's value is still the puzzle.
};

/// Follows a puzzle outwards from the lexeme `at`, which is one of its cells or a variable that holds it.
/// `variable` is the name that the statement assigns to, if any.
DataFlow dataFlowOf(const Statement &statement, int at, QStringView variable);

/// An operator or a transposition that stands among a puzzle's cells, as in `[1, 2, 3, 4] - 1`.
QStringView changeAmongCells(const Statement &statement);

/// The index of the `=` or its like that stands outside all brackets, or -1.
int assignmentIn(const Statement &statement);

} // namespace clockslide::io::reader
