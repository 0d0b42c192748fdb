#include "core/io/text/parser/source.h"

#include "core/io/files.h"
#include "core/io/text/lexer/characters.h"
#include "core/io/text/lexer/chunks.h"

namespace clockslide::io::reader {
namespace {

/// A `#` that begins a line is the blank, and no comment, if it fills that line up to the width of a row beside it.
void markHashesAsBlanks(QString &text)
{
    constexpr qsizetype longestRow = 200;
    if (!text.contains(u'#'))
        return;
    const QString whole = text;
    const QList<QStringView> lines = QStringView(whole).split(u'\n');
    const auto isRow = [&](qsizetype index) {
        const QStringView line = lines.value(index);
        return line.size() < longestRow && !hasLetters(line);
    };
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QStringView line = lines[index].trimmed();
        if (!line.startsWith(u'#') || line.size() < 3 || isDigit(line[1]) || !isRow(index))
            continue;
        const std::vector<int> numbers = numbersIn(line);
        const auto fills = [&](qsizetype other) {
            const QStringView row = lines.value(other);
            if (!isRow(other) || row.trimmed().startsWith(u'#'))
                return false;
            const std::vector<int> beside = numbersIn(row);
            const bool isNew = std::ranges::count(beside, numbers.front()) == 0 || beside.size() > 5;
            return isNew && std::ranges::count(beside, 0) == 0 &&
                   std::ssize(beside) + row.count(u'#') == std::ssize(numbers) + line.count(u'#');
        };
        if (!numbers.empty() && std::ranges::count(numbers, 0) == 0 && (fills(index - 1) || fills(index + 1))) {
            for (const QChar &c : line)
                text[&c - whole.constData()] = c == u'#' ? u'_' : c;
        }
    }
}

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
    markHashesAsBlanks(m_text);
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
