#pragma once

#include "ui/figures/document.h"
#include "ui/figures/subject.h"

// A sheet of puzzles to hand out. Its puzzles are of one kind and size, and boards share their target.

namespace clockslide::ui {

/// How many puzzles like this one fit a page.
int puzzlesPerPage(const io::AnyPuzzle &like);

/// How many a sheet may have: 100, or 10 boards with a side above 9, whose answers take pages each.
int mostOnWorksheet(const io::AnyPuzzle &like);

/// Throws Error for no puzzles, or for more than that.
void checkWorksheetSize(const io::AnyPuzzle &like, quint64 count);

/// Solves the puzzles. A board gets a quarter of a second, or a large one a second. No table is built or read.
/// Throws ExportStopped on a stop.
std::vector<Subject> withAnswers(const std::vector<io::AnyPuzzle> &puzzles, const Progress &progress);

/// Numbered puzzles with a line on how to play, and on later pages the answers of those that have one.
/// Throws Error as checkWorksheetSize() and checkDrawable() do.
Document worksheetOf(const std::vector<Subject> &subjects);

} // namespace clockslide::ui
