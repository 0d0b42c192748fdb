#pragma once

#include "core/io/text/reader/blocks.h"

#include <QStringList>

namespace clockslide::io::reader {

/// Accounts for the numbers that are no part of the puzzle, and for what was guessed.
struct Remarks {
    QStringList notes;  ///< Left out or guessed for a reason that leaves no doubt.
    QStringList doubts; ///< The user must see these.

    void add(const Remarks &more)
    {
        notes += more.notes;
        doubts += more.doubts;
    }

    void leaveOut(QStringView text);
    void skipAsTitle(QStringView text);

    /// Explains or names each of them. Throws Error if a numbering shows that an entry is missing.
    void account(const std::vector<Aside> &asides);

    /// Drops repeats, and sums up what is too much to read.
    void tidy();
};

/// Why text with numbers in it gave no block; empty if it has none.
QString whyNoBlock(const std::vector<Aside> &asides);

/// The filled cells, with spaces between them.
QString textOfRow(const Row &row);

/// `“1O” at row 3, column 2`.
QString quotedAt(const QString &text, qsizetype row, qsizetype column);
QString notANumber(const QString &quotedText);

} // namespace clockslide::io::reader
