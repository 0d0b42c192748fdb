#include "core/io/text/parser/row_builder.h"

#include "core/io/text/lexer/chunks.h"

namespace clockslide::io::reader {
namespace {

using Kind = Token::Kind;

} // namespace

void RowBuilder::add(const Line &line, std::span<const Token> stretch, bool isWorded, std::vector<Row> &rows)
{
    constexpr std::size_t mostEmptyCells = 2'000; // A spreadsheet may pad a row with thousands, which tell no more.
    std::size_t emptyCells = 0;
    m_row = {{}, line.number, line.hasDelimiter};
    m_row.isWorded = isWorded || std::ranges::count(stretch, Kind::Word, &Token::kind) > 0;
    m_hasCell = isWorded; // The delimiter after a label leaves no cell empty.
    for (const Token &token : stretch) {
        const auto offset = static_cast<int>(token.text.begin() - line.text.begin());
        if (token.isCell() || token.kind == Kind::Word) {
            addCell(token.kind == Kind::Number ? plainNumber(token.text) : token.text.toString(), offset, token.text);
            emptyCells = 0;
        } else if (token.kind == Kind::NoText && m_depth > 0) {
            addCell("\"\"", offset, token.text); // In a spreadsheet's file, it is only an empty cell.
        } else if (token.kind == Kind::Delimiter && !(token.text == u'\t' && line.hasDelimiter)) {
            if (!std::exchange(m_hasCell, false) && ++emptyCells <= mostEmptyCells)
                m_row.cells.push_back({{}, offset});
            m_endsInDelimiter = &token == stretch.data() || (&token)[-1].kind != Kind::Close;
        } else if (token.kind == Kind::RowEnd || token.kind == Kind::Arrow) {
            endRow(rows);
            m_hasArrow |= token.kind == Kind::Arrow && (!isWorded || !rows.empty());
        } else if (token.kind == Kind::Open) {
            if (m_row.cells.size() <= emptyCells)
                endRow(rows);
            m_cellsBeforeBracket = m_row.cells.size();
            ++m_depth;
        } else if (token.kind == Kind::Close) {
            closeBracket(rows);
        }
    }
    endRow(rows);
}

void RowBuilder::pass(std::span<const Token> tokens)
{
    for (const Token &token : tokens) {
        m_depth = std::max(0, m_depth + token.depthChange());
        m_hasArrow |= token.kind == Kind::Arrow && &token == tokens.data(); // After a word, it only stands for a colon.
    }
}

void RowBuilder::addCell(QString text, int offset, QStringView written)
{
    m_row.cells.push_back({std::move(text), offset, written});
    m_hasCell = true;
    m_endsInDelimiter = false;
}

/// Brackets round several cells make them a row. Round a single cell they are only its frame.
void RowBuilder::closeBracket(std::vector<Row> &rows)
{
    const auto first =
        m_row.cells.begin() + static_cast<std::ptrdiff_t>(std::exchange(m_cellsBeforeBracket, m_row.cells.size()));
    if (std::count_if(first, m_row.cells.end(), std::mem_fn(&Cell::isFilled)) > 1) {
        std::vector<Cell> inside(std::make_move_iterator(first), std::make_move_iterator(m_row.cells.end()));
        m_row.cells.erase(first, m_row.cells.end());
        const bool endsInDelimiter = std::exchange(m_endsInDelimiter, false);
        --m_depth;
        endRow(rows);
        ++m_depth;
        m_row.cells = std::move(inside);
        m_endsInDelimiter = endsInDelimiter;
        endRow(rows);
    }
    m_depth = std::max(0, m_depth - 1);
}

void RowBuilder::endRow(std::vector<Row> &rows)
{
    if (std::ranges::any_of(m_row.cells, &Cell::isFilled)) {
        if (m_endsInDelimiter)
            m_row.cells.push_back({{}, m_row.cells.back().offset + 1});
        m_row.depth = m_depth;
        m_row.followsArrow = std::exchange(m_hasArrow, false);
        rows.push_back(std::move(m_row));
        m_row = {{}, rows.back().line, rows.back().hasDelimiter, 0, false, rows.back().isWorded};
    }
    m_row.cells.clear();
    m_cellsBeforeBracket = 0;
    m_hasCell = m_endsInDelimiter = false;
}

} // namespace clockslide::io::reader
