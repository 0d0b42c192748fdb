#pragma once

#include "core/io/text/parser/remarks.h"

namespace clockslide::io::reader {

// Almost any numbers make a clock, so these look for signs that other numbers were meant.

/// Whether each digit is a value that the game could deal on a clock of that many nodes.
bool areDealtDigits(const QString &digits);

/// People break a long run of digits into even groups. As values, those would be far beyond any that the game deals.
/// Brackets say that they are values all the same.
bool mayBeGroupsOfDigits(const std::vector<Row> &rows);

/// A word that only a space parts from the list may be one of its numbers, misspelt, or may own the first.
void doubtLooseWords(const Block &block, Remarks &remarks);

/// The doubt for a first number that may belong to the title before it.
QString firstMayBeATitles(const QString &text);

} // namespace clockslide::io::reader
