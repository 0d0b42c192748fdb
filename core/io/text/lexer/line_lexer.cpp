#include "core/io/text/lexer/line_lexer.h"

#include "core/io/text/lexer/chunks.h"

#include <QRegularExpression>

#include <algorithm>

namespace clockslide::io::reader {
namespace {

using Kind = Token::Kind;

enum class Punctuation : std::uint8_t { None, Space, Quote, Delimiter, Open, Close, Assign, Arrow, Slash };

Punctuation lookUpPunctuation(QChar c)
{
    constexpr std::array<std::pair<QStringView, Punctuation>, 8> kinds{{{u"\"'`“”‘’«»「」", Punctuation::Quote},
                                                                        {u",;|&\t、・│┃║", Punctuation::Delimiter},
                                                                        {u"[{(【", Punctuation::Open},
                                                                        {u"]})】", Punctuation::Close},
                                                                        {u":=", Punctuation::Assign},
                                                                        {u"→⇒⟶↓⇓➔➜", Punctuation::Arrow},
                                                                        {u"/\\", Punctuation::Slash},
                                                                        {u"。", Punctuation::Space}}};
    for (const auto &[characters, kind] : kinds) {
        if (characters.contains(c))
            return kind;
    }
    return c.isSpace() ? Punctuation::Space : Punctuation::None;
}

Punctuation punctuationOf(QChar c)
{
    static const auto ascii = [] {
        std::array<Punctuation, 128> table{};
        for (std::size_t code = 0; code < table.size(); ++code)
            table[code] = lookUpPunctuation(static_cast<char16_t>(code));
        return table;
    }();
    return c.unicode() < ascii.size() ? ascii[c.unicode()] : c.isLetter() ? Punctuation::None : lookUpPunctuation(c);
}

bool isStop(QChar c)
{
    return c == u'.' || c == u'?' || c == u'!';
}

bool isUnspaced(QChar c)
{
    return c.unicode() >= 0x3000 && c.isLetter();
}

class LineLexer {
public:
    LineLexer(QStringView line, bool &isInComment, std::vector<Token> &tokens)
        : m_line(line), m_isInComment(isInComment), m_tokens(tokens), m_first(tokens.size())
    {
        for (m_lastLetter = line.size() - 1; m_lastLetter >= 0 && !line[m_lastLetter].isLetter();)
            --m_lastLetter;
        while (m_at < line.size()) {
            if (const qsizetype length = m_isInComment ? 0 : placeholderLength(rest()); length > 0)
                add(Kind::Sign, length);
            else if (!takeComment() && !takeMarkup())
                takeToken();
        }
    }

private:
    QStringView rest() const { return m_line.sliced(m_at); }
    QChar at(qsizetype index) const { return index >= 0 && index < m_line.size() ? m_line[index] : QChar(u' '); }
    bool isAtStart() const { return m_tokens.size() == m_first; }
    bool follows(Kind kind) const { return !isAtStart() && m_tokens.back().kind == kind; }
    bool touchesLast() const { return !isAtStart() && m_tokens.back().text.end() == rest().begin(); }

    void add(Kind kind, qsizetype length)
    {
        m_tokens.push_back({rest().first(length), kind});
        m_at += length;
    }

    /// In the middle of a row, `#` may be the blank and `//` the end of a row. There it takes a word to make a comment.
    bool takeComment()
    {
        const QChar c = m_line[m_at];
        if (!m_isInComment && !QStringView(u"#%/;-").contains(c))
            return false;
        const bool opensBlock = rest().startsWith(u"/*") &&
                                (isAtStart() || at(m_at - 1).isSpace() || follows(Kind::Close)) &&
                                !isDigit(at(m_at + 2)) && at(m_at + 2) != u'/';
        if (m_isInComment || opensBlock) {
            const qsizetype end = rest().indexOf(u"*/");
            m_isInComment = end < 0;
            add(Kind::Comment, end < 0 ? rest().size() : end + 2);
            return true;
        }
        const bool hasWords = m_lastLetter > m_at;
        const bool isMark = c == u'#' || c == u'%' || rest().startsWith(u"//") ||
                            (hasWords && (rest().startsWith(u";;") ||
                                          (isAtStart() && (rest().startsWith(u"-- ") || rest().startsWith(u"; ")))));
        const bool isLoneBlank = c == u'#' && m_line.size() <= 2;
        if (!isMark || isLoneBlank ||
            !(hasWords || isAtStart() || follows(Kind::Close) || (c == u'/' && follows(Kind::Delimiter))) ||
            (c == u'#' && punctuationOf(at(m_at - 1)) == Punctuation::Quote))
            return false;
        if ((follows(Kind::Close) || follows(Kind::Word) || follows(Kind::Sign)) && isAnOperator())
            return false;
        add(Kind::Comment, rest().size());
        return true;
    }

    /// After a value, `% 9` is a remainder and `%>%` a pipe.
    bool isAnOperator() const
    {
        static const QRegularExpression code(
            R"(\A(%[>*%]|% ?\w+ for \w+ in |% ?(\d+|\w|\(.*\)|len\(.*\))[ ;)]*(#.*)?$))");
        return rest().startsWith(u'%') && rest().left(80).toString().contains(code);
    }

    /// Terminal colours, the tags of a table, LaTeX, quoting, bullets, emphasis, and the stop that ends a clause.
    bool takeMarkup()
    {
        constexpr qsizetype longestTag = 200;
        const QChar c = m_line[m_at];
        const auto skip = [this](qsizetype length) {
            m_at += length;
            return true;
        };
        if (c == u'\x1b' && at(m_at + 1) == u'[') {
            qsizetype end = m_at + 2;
            while (isDigit(at(end)) || at(end) == u';')
                ++end;
            return at(end) == u'm' && skip(end + 1 - m_at);
        }
        if (c == u'<')
            return takeTag(rest().left(longestTag));
        if (c == u'\\' && isLatinLetter(at(m_at + 1)) && isLatinLetter(at(m_at + 2)) && isLatinLetter(at(m_at + 3))) {
            for (++m_at; isLatinLetter(at(m_at));)
                ++m_at;
            return true;
        }
        const bool isBullet = (c == u'-' || c == u'*' || c == u'•') && at(m_at + 1) == u' ' &&
                              (at(m_at + 2) == u'[' || at(m_at + 2) == u'-' || at(m_at + 2) == u'*' ||
                               (at(m_at + 2).isLetter() && at(m_at + 3).isLetter()));
        if ((isAtStart() && (c == u'>' || c == u'$' || isBullet)) || (c == u'+' && !isDigit(at(m_at + 1))))
            return skip(1);
        if (touchesLast() && (follows(Kind::Close) || follows(Kind::Assign)) && rest().startsWith(u"**"))
            return skip(2);
        const bool isDash = QStringView(u"-–—").contains(c) && at(m_at + 1) == u' ' && at(m_at + 2) != u'[';
        if (isDash && follows(Kind::Close) && m_lastLetter > m_at + 2) {
            add(Kind::Word, 1); // A remark follows.
            return true;
        }
        const bool followsAString = !isAtStart() && punctuationOf(at(m_at - 1)) == Punctuation::Quote &&
                                    m_tokens.back().text.end() + 1 == rest().begin() &&
                                    punctuationOf(at(m_at + 1)) != Punctuation::Quote;
        if (!isStop(c) || !((touchesLast() && follows(Kind::Close)) || followsAString))
            return false;
        return skip(std::find_if_not(rest().begin(), rest().end(), isStop) - rest().begin());
    }

    bool takeTag(QStringView text)
    {
        constexpr std::array<QStringView, 11> tags{u"td",    u"th",  u"tr",   u"br",  u"table", u"tbody",
                                                   u"thead", u"pre", u"code", u"div", u"span"};
        const bool closes = text.startsWith(u"</");
        const QStringView inside = text.sliced(closes ? 2 : 1);
        const QStringView name = inside.first(std::ranges::find_if_not(inside, isLatinLetter) - inside.begin());
        const qsizetype tag = indexAmong(tags, name);
        const qsizetype length = tag >= 0 ? text.indexOf(u'>') + 1 : 0;
        if (length == 0)
            return false;
        if (tag < 2 && closes)
            add(Kind::Delimiter, length);
        else if (tag == 2 || tag == 3)
            add(Kind::RowEnd, length);
        else
            m_at += length;
        return true;
    }

    qsizetype arrowLength(qsizetype index) const
    {
        const QChar c = at(index);
        if (c != u'-' && c != u'=')
            return 0;
        return at(index + 1) == u'>' ? 2 : at(index + 1) == c && at(index + 2) == u'>' ? 3 : 0;
    }

    void takeToken()
    {
        if (const qsizetype length = arrowLength(m_at); length > 0)
            return add(Kind::Arrow, length);
        const QChar c = m_line[m_at];
        switch (punctuationOf(c)) {
        case Punctuation::None:
            return takeChunk();
        case Punctuation::Quote:
            return takeQuote();
        case Punctuation::Delimiter:
            return add(Kind::Delimiter, 1);
        case Punctuation::Open:
            if (touchesLast() && follows(Kind::Sign) && m_tokens.back().text.front().isLetter())
                m_tokens.back().kind = Kind::Word; // It is a function or an array.
            return add(Kind::Open, 1);
        case Punctuation::Close:
            return add(Kind::Close, 1);
        case Punctuation::Assign:
            if (!isAtStart() && m_tokens.back().isCell())
                m_tokens.back().kind = follows(Kind::Number) && !namesTheNumberBefore() ? Kind::Index : Kind::Word;
            return add(Kind::Assign, 1);
        case Punctuation::Arrow:
            return add(Kind::Arrow, 1);
        case Punctuation::Slash:
            return add(Kind::RowEnd, c == u'\\' && at(m_at + 1) == u'n' ? 2 : 1);
        case Punctuation::Space:
            ++m_at;
        }
    }

    bool namesTheNumberBefore() const
    {
        return m_tokens.size() > m_first + 1 && m_tokens[m_tokens.size() - 2].kind == Kind::Word;
    }

    void takeQuote()
    {
        const QChar quote = m_line[m_at];
        qsizetype end = m_at + 1;
        while (end < m_line.size() && m_line[end] == u' ')
            ++end;
        const auto isEdge = [this](qsizetype index) {
            return punctuationOf(at(index)) != Punctuation::None && punctuationOf(at(index)) != Punctuation::Quote;
        };
        const qsizetype length = end + 1 - m_at;
        if (at(end) == quote && isEdge(m_at - 1) && isEdge(end + 1))
            add(length == m_line.size() ? Kind::Sign : Kind::NoText, length); // Alone, it is a column's empty cell.
        else
            m_at = end;
    }

    /// The length of `3x3` or `3 x 3` here, if a colon follows it; otherwise 0.
    qsizetype sizeLength() const
    {
        qsizetype end = m_at;
        const auto skipDigits = [&] {
            const qsizetype from = end;
            while (isDigit(at(end)))
                ++end;
            return end > from;
        };
        const auto skipSpace = [&] { end += at(end) == u' ' ? 1 : 0; };
        if (!skipDigits())
            return 0;
        skipSpace();
        if (!QStringView(u"xX×").contains(at(end++)))
            return 0;
        skipSpace();
        return skipDigits() && (at(end) == u':' || (at(end) == u' ' && at(end + 1) == u':')) ? end - m_at : 0;
    }

    /// Chinese and Japanese put no space between a word and a whole board in digits.
    bool isBesideARun(qsizetype index) const
    {
        constexpr qsizetype shortestRun = 5;
        const QStringView side =
            isUnspaced(at(index)) ? m_line.first(index).right(shortestRun) : m_line.mid(index, shortestRun);
        return side.size() == shortestRun && std::ranges::all_of(side, isDigit);
    }

    /// A stop or a question mark may be the blank. It ends a sentence instead if the cell is whole without it.
    QStringView withoutStops(QStringView chunk) const
    {
        const QStringView bare(chunk.begin(), std::find_if_not(chunk.rbegin(), chunk.rend(), isStop).base());
        if (bare.isEmpty() || bare.size() == chunk.size() || kindOfChunk(bare) == Kind::Word)
            return chunk;
        const bool isShortNumber = bare.size() <= 2 && isDigit(bare.front());
        if (chunk.size() > bare.size() + 1 || chunk.endsWith(u'!'))
            return bare;
        if (isShortNumber && chunk.endsWith(u'.'))
            return chunk; // It is a real number, or numbers a list.
        const bool lacksBlank =
            std::ranges::all_of(bare, [](QChar c) { return c.isLetterOrNumber() && c != u'0' && c != u'x'; });
        if (bare.size() > 4)
            return lacksBlank && (chunk.size() == 9 || chunk.size() == 16) && isDistinct(bare) ? chunk : bare;
        for (std::size_t back = 1; back <= std::min<std::size_t>(3, m_tokens.size()); ++back) {
            if (const Token &before = m_tokens[m_tokens.size() - back]; before.isCell())
                return before.text.size() == chunk.size() && (!isShortNumber || bare.size() == 2) ? chunk : bare;
        }
        return chunk;
    }

    static bool isDistinct(QStringView run)
    {
        return std::ranges::all_of(run, [&](QChar c) { return run.count(c) == 1; });
    }

    bool continuesChunk(qsizetype index) const
    {
        const QChar c = m_line[index];
        if (c == u':')
            return isDigit(at(index - 1)) && isDigit(at(index + 1)) && isDigit(m_line[m_at]); // A time of day.
        if (isUnspaced(c) != isUnspaced(at(index - 1)) && isBesideARun(index))
            return false;
        if (c == u'/')
            return at(index - 1).isLetter() && at(index + 1).isLetter(); // As in n/a.
        return punctuationOf(c) == Punctuation::None && arrowLength(index) == 0 && c != u'\x1b' &&
               (c != u'<' || (at(index + 1) != u'/' && !isDigit(at(index - 1))));
    }

    void takeChunk()
    {
        if (isDigit(m_line[m_at])) {
            if (const qsizetype length = sizeLength(); length > 0)
                return add(Kind::Size, length);
            if (const qsizetype length = dateLength(rest()); length > 0)
                return add(Kind::Word, length);
        }
        qsizetype end = m_at + 1;
        while (end < m_line.size() && continuesChunk(end))
            ++end;
        QStringView chunk = m_line.sliced(m_at, end - m_at);
        m_at = end;
        if (chunk.size() > 4 && chunk.startsWith(u"**") && chunk.endsWith(u"**"))
            chunk = chunk.sliced(2, chunk.size() - 4);
        chunk = withoutStops(chunk);
        if (isHyphenated(chunk.chopped(1)) && isStop(chunk.back()) && isDigit(chunk[chunk.size() - 2]))
            chunk.chop(1);
        if (!isHyphenated(chunk))
            return addChunk(chunk);
        for (const QStringView part : chunk.tokenize(u'-'))
            addChunk(part);
    }

    /// Chinese and Japanese put no space between a word and a number.
    void addChunk(QStringView chunk)
    {
        const auto digits = std::ranges::find_if_not(chunk, isDigit) - chunk.begin();
        if (digits > 0 && digits < chunk.size() && isUnspaced(chunk[digits]) && at(m_at) != u':' &&
            m_tokens.size() > m_first + 2 && !follows(Kind::Word)) {
            m_tokens.push_back({chunk.first(digits), Kind::Number});
            chunk = chunk.sliced(digits);
        }
        const auto wordEnd = chunk.rend() - std::find_if(chunk.rbegin(), chunk.rend(), isUnspaced);
        if (wordEnd > 1 && wordEnd < chunk.size() && !isDigit(chunk.front()) &&
            kindOfChunk(chunk.sliced(wordEnd)) == Kind::Number) {
            m_tokens.push_back({chunk.first(wordEnd), Kind::Word});
            chunk = chunk.sliced(wordEnd);
        }
        const bool beginsAPhrase = chunk.size() > 2 && isLatinLetter(chunk.front()) && standsForBlank(chunk) &&
                                   at(m_at) == u' ' && isLatinLetter(at(m_at + 1)) && isLatinLetter(at(m_at + 2)) &&
                                   !follows(Kind::Number) && !follows(Kind::Delimiter);
        m_tokens.push_back({chunk, beginsAPhrase ? Kind::Word : kindOfChunk(chunk)});
    }

    QStringView m_line;
    bool &m_isInComment;
    std::vector<Token> &m_tokens;
    std::size_t m_first;
    qsizetype m_at = 0;
    qsizetype m_lastLetter = -1;
};

} // namespace

void lexLine(QStringView line, bool &isInComment, std::vector<Token> &tokens)
{
    LineLexer(line, isInComment, tokens);
}

} // namespace clockslide::io::reader
