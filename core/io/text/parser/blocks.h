#pragma once

#include "core/io/text/lexer/lexer.h"
#include "core/io/text/parser/rows.h"

namespace clockslide::io::reader {

/// Rows with no word between them, and the words around them.
struct Block {
    Section section;
    QStringView text;                    ///< From its label on the same line, if any, to its last cell.
    std::array<QStringView, 3> labels{}; ///< The nearest first: what stands before it on its line, and the lines above.
    QStringView postscript = {};         ///< What follows its cells on their line.
    QStringView cells = {};              ///< From its first cell to its last.
    bool isLoose = false;                ///< It stands among words, with no colon or bracket to set it off.

    qsizetype cellCount() const;

    /// Too few cells to be a puzzle: a setting, such as `n = 3`.
    bool isShort() const;
};

/// Text that holds numbers, and is in no block.
struct Aside {
    enum class Kind { Title, Comment, Index };

    Kind kind = Kind::Title;
    int line = 0;
    QStringView text;
    bool hasList = false;  ///< Numbers stand side by side in it, as they would in a row.
    bool hasEntry = false; ///< For an index: cells follow it at once.
};

/// Every number of the text is in just one block or aside. All of it points into the text.
struct Blocks {
    std::vector<Block> blocks;
    std::vector<Aside> asides;
    std::vector<QStringView> comments;
    std::optional<QStringView> afterArrow; ///< What an arrow from the cells leads to, if that is no block.
    QStringView lastLabel;                 ///< The last line of words, if it follows the last block.
    QStringView lastWords;                 ///< The first words after the last block, on its line or below.
};

/// Throws Error if there are more numbers than any puzzle has.
Blocks blocksOf(const Tokens &tokens);

} // namespace clockslide::io::reader
