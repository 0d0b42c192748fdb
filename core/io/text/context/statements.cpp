#include "core/io/text/context/statements.h"

#include "core/io/text/lexer/chunks.h"

#include <algorithm>
#include <array>

namespace clockslide::io::reader {
namespace {

bool isInName(QChar c)
{
    return isLatinLetter(c) || isDigit(c) || c == u'_';
}

qsizetype operatorLength(QStringView text)
{
    constexpr std::array<QStringView, 17> longer{u"%>%", u"<-", u"->", u"=>", u"==", u"!=", u"<=", u">=", u"|>",
                                                 u":=",  u"++", u"+=", u"-=", u"*=", u"%=", u".=", u"<<"};
    if (text.size() < 2 || !QStringView(u">-=+<").contains(text[1]))
        return 1;
    const auto found = std::ranges::find_if(longer, [&](QStringView mark) { return text.startsWith(mark); });
    return found == longer.end() ? 1 : found->size();
}

class StatementCutter {
public:
    using Kind = Lexeme::Kind;

    StatementCutter(QStringView text, std::span<const QStringView> cells, std::span<const QStringView> comments,
                    const std::function<void(const Statement &)> &visit)
        : m_rest(text), m_line(text.begin()), m_cells(cells), m_comments(comments), m_visit(visit)
    {
        while (!m_rest.isEmpty())
            step();
        finish();
    }

private:
    /// Drops the stretches that lie behind.
    bool isWithin(std::span<const QStringView> &stretches) const
    {
        while (!stretches.empty() && stretches.front().end() <= m_rest.begin())
            stretches = stretches.subspan(1);
        return !stretches.empty() && stretches.front().begin() <= m_rest.begin();
    }

    const Lexeme &last() const { return m_statement[m_statement.size() - 1]; }

    void step()
    {
        const QChar c = m_rest.front();
        const bool isCell = isWithin(m_cells);
        if (isWithin(m_comments)) {
            m_rest = {m_comments.front().end(), m_rest.end()};
        } else if (c.isSpace()) {
            m_rest = m_rest.sliced(1);
            m_line = c == u'\n' || c == u'\r' ? m_rest.begin() : m_line;
            if (m_line == m_rest.begin() && !isCell && !goesOn())
                finish();
        } else if (!isCell && m_open < 0 && (c == u';' || c == u'}' || (c == u'{' && opensABlock()))) {
            m_rest = m_rest.sliced(1);
            finish();
        } else {
            take(c, isCell);
        }
    }

    /// A bracket that prose leaves open must not tie all the lines below to it.
    bool goesOn() const
    {
        constexpr int mostLexemes = 5000;
        constexpr qsizetype deepestIndent = 80;
        const QStringView next = m_rest.left(deepestIndent).trimmed();
        const bool isChained = next.size() > 1 && (next.startsWith(u"|>") || (next[0] == u'.' && next[1].isLetter()));
        const QStringView mark = last().text;
        return m_statement.size() < mostLexemes && (m_open >= 0 || isChained || mark == u"=" || mark == u"<-" ||
                                                    mark == u"%>%" || mark == u"|>" || mark == u"\\");
    }

    bool opensABlock() const
    {
        if (last().kind == Kind::Name)
            return last().text.end() != m_rest.begin() && !beginsWithCells();
        return last().text == u")" || (last().kind == Kind::Nothing && !beginsWithCells());
    }

    bool beginsWithCells() const
    {
        constexpr qsizetype farthest = 80;
        const QStringView ahead = m_rest.left(farthest);
        const auto first = std::ranges::find_if(ahead, [](QChar c) { return !c.isSpace() && c != u'{'; });
        return first != ahead.end() && !isLatinLetter(*first);
    }

    /// An apostrophe after a letter or a bracket opens no string.
    Kind kindOfQuote(QChar c)
    {
        const bool isApostrophe = c == u'\'' && last().text.end() == m_rest.begin() &&
                                  (last().kind == Kind::Name || last().kind == Kind::Close || last().text == u".");
        if (m_quote.isNull() ? isApostrophe : m_quote != c)
            return Kind::Mark;
        m_quote = m_quote.isNull() ? c : QChar();
        return Kind::Quote;
    }

    void take(QChar c, bool isCell)
    {
        Lexeme lexeme{m_rest.first(1), Kind::Mark, isCell, !m_quote.isNull(), m_open};
        if (isInName(c)) {
            lexeme.text = {m_rest.begin(), std::ranges::find_if_not(m_rest, isInName)};
            lexeme.kind = isDigit(c) ? Kind::Number : Kind::Name;
        } else if (c == u'(' || c == u'[' || c == u'{') {
            lexeme.kind = Kind::Open;
            m_open = m_statement.size();
        } else if (c == u')' || c == u']' || c == u'}') {
            lexeme.kind = Kind::Close;
            lexeme.partner = m_open;
            if (m_open >= 0)
                m_statement.lexemes[m_open].partner = m_statement.size();
            lexeme.parent = m_open = m_statement[m_open].parent;
        } else if (c == u'"' || c == u'\'' || c == u'`') {
            lexeme.kind = kindOfQuote(c);
        } else {
            lexeme.text = m_rest.first(operatorLength(m_rest));
        }
        if (m_statement.lexemes.empty())
            m_statement.indent = m_rest.begin() - m_line;
        m_statement.lexemes.push_back(lexeme);
        m_rest = m_rest.sliced(lexeme.text.size());
    }

    void finish()
    {
        if (!m_statement.lexemes.empty())
            m_visit(m_statement);
        m_statement.lexemes.clear();
        m_open = -1;
        m_quote = {};
    }

    QStringView m_rest;
    const QChar *m_line;
    std::span<const QStringView> m_cells;
    std::span<const QStringView> m_comments;
    const std::function<void(const Statement &)> &m_visit;
    Statement m_statement;
    int m_open = -1;
    QChar m_quote;
};

} // namespace

const Lexeme &Statement::operator[](int index) const
{
    static const Lexeme nothing;
    return index >= 0 && index < size() ? lexemes[index] : nothing;
}

bool Statement::touches(int index) const
{
    return index > 0 && index < size() && lexemes[index - 1].text.end() == lexemes[index].text.begin();
}

QStringView Statement::textOf(int first, int last) const
{
    return {lexemes[std::clamp(first, 0, size() - 1)].text.begin(),
            lexemes[std::clamp(last, 0, size() - 1)].text.end()};
}

void forEachStatement(QStringView text, std::span<const QStringView> cells, std::span<const QStringView> comments,
                      const std::function<void(const Statement &)> &visit)
{
    StatementCutter(text, cells, comments, visit);
}

} // namespace clockslide::io::reader
