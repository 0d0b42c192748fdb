#pragma once

#include "core/io/text/parser/blocks.h"
#include "core/io/text/parser/named_blank.h"

namespace clockslide::io::reader {

/// A text, and the blocks that point into it. This is where the reader's flow begins:
///
///     text → tokens (lexer.h) → blocks with their labels (blocks.h) → a puzzle (board_reader.h, clock_reader.h)
///
/// No step goes back to an earlier one, and none throws a number away: each ends up in the puzzle, or in its remarks.
/// Then the code (changes.h) and the words (clauses.h) round the puzzle are understood, or the text is refused.
class Source {
public:
    /// Throws Error if the text is too long.
    explicit Source(const QString &text);
    Q_DISABLE_COPY_MOVE(Source)
    ~Source() = default;

    const QString &text() const { return m_text; }
    const Blocks &found() const { return m_found; }
    const std::vector<NamedBlank> &namedBlanks() const { return m_namedBlanks; }

    /// Whether all that could be a puzzle stands in comments, which were then read as text.
    bool isCommentedOut() const { return m_isCommentedOut; }

private:
    QString m_text;
    std::vector<NamedBlank> m_namedBlanks;
    Blocks m_found;
    bool m_isCommentedOut = false;
};

} // namespace clockslide::io::reader
