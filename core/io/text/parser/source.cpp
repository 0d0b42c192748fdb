#include "core/io/text/parser/source.h"

#include "core/io/files.h"
#include "core/io/text/lexer/characters.h"
#include "core/io/text/lexer/chunks.h"
#include "core/io/text/lexer/forms.h"

namespace clockslide::io::reader {
namespace {

/// Spaces take the place of the marks, so that the columns stay aligned.
QString uncommented(const QString &text, const std::vector<QStringView> &comments)
{
    QString plain = text;
    for (const QStringView comment : comments) {
        const QStringView bare = comment.trimmed();
        const auto isMark = [](QChar c) { return QStringView(u"/*#%;-!").contains(c); };
        const qsizetype at = bare.begin() - text.constData();
        std::fill_n(plain.begin() + at, std::ranges::find_if_not(bare, isMark) - bare.begin(), u' ');
        if (bare.endsWith(u"*/"))
            std::fill_n(plain.begin() + at + bare.size() - 2, 2, u' ');
    }
    return plain;
}

bool holdsNoPuzzle(const Blocks &found)
{
    return std::ranges::all_of(found.blocks, &Block::isShort);
}

} // namespace

Source::Source(const QString &text)
{
    checkPuzzleLength(text.size());
    m_text = normalised(text);
    checkPuzzleLength(m_text.size());
    if (hasLetters(m_text))
        m_namedBlanks = takeNamedBlanks(m_text);
    rewriteForms(m_text);
    m_found = blocksOf(tokenise(m_text));
    const auto isSetting = [](const Block &block) { return block.isShort() && block.section.rows.front().isWorded; };
    if (m_found.blocks.size() > 4 || !std::ranges::all_of(m_found.blocks, isSetting) ||
        std::ranges::count(m_found.asides, Aside::Kind::Comment, &Aside::kind) == 0)
        return;
    QString plain = uncommented(m_text, m_found.comments);
    Blocks inComments = blocksOf(tokenise(plain));
    m_isCommentedOut = !holdsNoPuzzle(inComments);
    if (m_isCommentedOut) {
        m_text = std::move(plain);
        m_found = std::move(inComments);
    }
}

} // namespace clockslide::io::reader
