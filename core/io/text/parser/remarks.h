#pragma once

#include "core/io/text/parser/blocks.h"

#include <QStringList>

namespace clockslide::io::reader {

/// Accounts for the numbers that are no part of the puzzle, and for what was guessed.
struct Remarks {
    QStringList notes;  ///< Left out for a reason that leaves no doubt.
    QStringList doubts; ///< Guesses. Each says how to write what is meant.
    QStringList blanks; ///< How each board wrote its blank.

    void add(const Remarks &more)
    {
        notes += more.notes;
        doubts += more.doubts;
        blanks += more.blanks;
    }

    void leaveOut(QStringView text);

    /// For numbers that may be a part of the puzzle.
    void doubt(QStringView text);

    /// Explains or names each of them. Throws Error if a numbering shows that an entry is missing.
    void account(const std::vector<Aside> &asides);

    /// Drops repeats, and sums up what is too much to read.
    void tidy();
};

QString skippedAsTitle(QStringView text);

/// Why text with numbers in it gave no block; empty if it has none.
QString whyNoBlock(const std::vector<Aside> &asides);

/// Where each filled cell stands in the text.
std::vector<QStringView> writtenCells(const std::vector<Row> &rows);

/// The filled cells, with spaces between them.
QString textOfRow(const Row &row);

/// `“1O” at row 3, column 2`.
QString quotedAt(const QString &text, qsizetype row, qsizetype column);
QString notANumber(const QString &quotedText);

} // namespace clockslide::io::reader
