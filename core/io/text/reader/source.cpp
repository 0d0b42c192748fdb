#include "core/io/text/reader/source.h"

#include "core/io/files.h"

namespace clockslide::io::reader {

Source::Source(const QString &text)
{
    checkPuzzleLength(text.size());
    m_text = normalised(text);
    checkPuzzleLength(m_text.size());
    m_found = blocksOf(tokensOf(m_text, Comments::Skipped));
    if (!m_found.blocks.empty() || std::ranges::count(m_found.asides, Aside::Kind::Comment, &Aside::kind) == 0)
        return;
    Blocks inComments = blocksOf(tokensOf(m_text, Comments::Read));
    m_isCommentedOut = !std::ranges::all_of(inComments.blocks, &Block::isShort);
    if (m_isCommentedOut)
        m_found = std::move(inComments);
}

} // namespace clockslide::io::reader
