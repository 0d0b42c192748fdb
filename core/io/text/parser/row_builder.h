#pragma once

#include "core/io/text/lexer/lexer.h"
#include "core/io/text/parser/rows.h"

namespace clockslide::io::reader {

/// Makes rows of stretches of cells. It must see all tokens in order, as brackets and arrows reach across lines.
class RowBuilder {
public:
    /// Appends the rows of a stretch. A word in it is a cell too.
    void add(const Line &line, std::span<const Token> stretch, bool isWorded, std::vector<Row> &rows);

    /// Follows tokens that are no part of a row.
    void pass(std::span<const Token> tokens);

    int depth() const { return m_depth; }

    /// Whether an arrow has come since the last row.
    bool hasLooseArrow() const { return m_hasArrow; }

private:
    void addCell(QString text, int offset, QStringView written);
    void closeBracket(std::vector<Row> &rows);
    void endRow(std::vector<Row> &rows);

    int m_depth = 0;
    bool m_hasArrow = false;

    // These are of the row in hand.
    Row m_row;
    std::size_t m_cellsBeforeBracket = 0;
    bool m_hasCell = false; ///< Since the last delimiter.
    bool m_endsInDelimiter = false;
};

} // namespace clockslide::io::reader
