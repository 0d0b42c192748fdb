#pragma once

#include "core/io/text/parser/source.h"

class QRegularExpression;

namespace clockslide::io::reader {

/// A sentence or a line, less any cells that it holds.
struct Clause {
    QStringView text;
    bool isComment = false;
    bool isRemote = false; ///< It is a comment over two lines from the puzzle, and so is likely about something else.
};

/// The words round a puzzle. `cells` are the stretches of the text that hold the puzzle, in their order.
class Prose {
public:
    Prose(const Source &source, std::span<const QStringView> cells) : m_source(source), m_cells(cells) {}

    const Source &source() const { return m_source; }

    /// Those in which the pattern is found. Code that is commented out has none.
    std::vector<Clause> clausesWith(const QRegularExpression &pattern) const;

    /// The clause that a place of the text lies in; nothing within cells, or within code that is commented out.
    std::optional<Clause> clauseAt(const QChar *place) const;

    /// Whether a puzzle's cells begin in the stretch, or just at its end.
    bool leadsToCells(QStringView stretch) const;

private:
    const Source &m_source;
    std::span<const QStringView> m_cells;
};

} // namespace clockslide::io::reader
