#include "core/io/text/lexer/lexer.h"

#include "core/io/text/lexer/chunks.h"
#include "core/io/text/lexer/line_lexer.h"

#include <algorithm>

namespace clockslide::io::reader {
namespace {

using Kind = Token::Kind;

/// Strokes and corners alone. A blank on a line of its own, as in a list of one cell a line, is no rule.
bool isRule(QStringView line)
{
    const auto isStroke = [](QChar c) {
        return QStringView(u"-=_*#~—").contains(c) || (c.unicode() >= 0x2500 && c.unicode() <= 0x257F);
    };
    const auto fits = [&](QChar c) { return c.isSpace() || c == u'+' || c == u'|' || c == u':' || isStroke(c); };
    const QStringView bare = line.trimmed();
    return std::ranges::all_of(line, fits) && std::ranges::any_of(line, isStroke) &&
           (bare.size() > 2 || !standsForBlank(bare) || bare == u"--");
}

/// What earlier lines tell of a line's marks.
struct Context {
    int openBrackets = 0;
    bool isInList = false; ///< The line before began with an index.
};

/// A number before a bracket that closes nothing, or with a stop that no other has, numbers a list.
void findIndices(std::span<Token> tokens, Context &context)
{
    constexpr std::size_t longLine = 8; // On a shorter one, a bracket or a dash may well belong to a row.
    const auto isOpen = [](const Token &token) { return token.kind == Kind::Open; };
    if (tokens.size() >= longLine && tokens[0].text == u'[' && tokens[1].kind == Kind::Number &&
        tokens[2].text == u']' && std::ranges::count_if(tokens, isOpen) == 1)
        tokens[1].kind = Kind::Index; // R prints a vector so.
    if (tokens.size() >= longLine && tokens[0].kind == Kind::Word && tokens[1].kind == Kind::Number &&
        tokens[2].text == u'-' && tokens[4].kind == Kind::Delimiter) {
        tokens[1].kind = Kind::Word; // As in "Stage 2 - 2,3,1".
        tokens[2].kind = Kind::Assign;
    }
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        Token &token = tokens[i];
        const Token next = i + 1 < tokens.size() ? tokens[i + 1] : Token();
        const bool isUnmatched =
            next.text == u')' && context.openBrackets == 0 && (i + 2 < tokens.size() || (i == 0 && context.isInList));
        const bool leadsOn =
            next.hasDigits() ? !next.text.contains(u'.')
                             : i == 0 && !next.text.isEmpty() && (next.kind == Kind::Open || next.kind == Kind::Word);
        if (token.isCell() && (isUnmatched || (token.kind == Kind::Number && token.text.endsWith(u'.') && leadsOn)))
            token.kind = token.kind == Kind::Number ? Kind::Index : Kind::Word;
        context.openBrackets = std::max(0, context.openBrackets + token.depthChange());
    }
    context.isInList = !tokens.empty() && tokens.front().kind == Kind::Index;
}

/// Some marks mean what they do only in the light of the whole line. Returns Line::hasDelimiter.
bool settleMarks(std::span<Token> tokens)
{
    const auto isMark = [](const Token &token, QChar mark) {
        return token.kind == Kind::Delimiter && token.text == mark;
    };
    const bool isFramed = tokens.size() > 3 && tokens.front().text == u'*' && tokens.back().text == u'*' &&
                          std::ranges::count(tokens, QStringView(u"*"), &Token::text) >
                              std::ranges::count_if(tokens, &Token::hasDigits) &&
                          std::ranges::count(tokens, Kind::Delimiter, &Token::kind) == 0;
    if (tokens.size() == 3 && tokens[0].text == tokens[2].text && tokens[0].hasDigits() &&
        QStringView(u"xX×").contains(tokens[1].text))
        tokens[1].kind = Kind::Word; // It is a size, as no row has a tile twice.
    bool hasDelimiter = false;
    bool hasOtherSeparator = false;
    bool isAfterCell = false;
    const bool hasTabs = std::ranges::any_of(tokens, [&](const Token &token) { return isMark(token, u'\t'); });
    for (Token &token : tokens) {
        if (isFramed && token.text == u'*')
            token.kind = Kind::Delimiter;
        hasDelimiter |=
            token.kind == Kind::Delimiter && !isMark(token, u'\t') && (!hasTabs || &token != &tokens.back());
        hasOtherSeparator |= token.isCell() && isAfterCell;
        isAfterCell = (token.isCell() || (isAfterCell && token.kind == Kind::Delimiter)) && !isMark(token, u';');
    }
    // Beside other separators, a semicolon ends a row, as in MATLAB.
    for (Token &token : tokens) {
        if (hasOtherSeparator && isMark(token, u';'))
            token.kind = Kind::RowEnd;
    }
    return hasDelimiter;
}

bool endsLine(QChar c)
{
    return (c >= u'\n' && c <= u'\r') || c == u'\x85' || c == QChar::LineSeparator || c == QChar::ParagraphSeparator;
}

} // namespace

Tokens tokenise(QStringView text)
{
    // Fresh memory is most of the cost of a long text, and a vector that grows takes twice as much.
    Tokens tokens;
    tokens.all.reserve(text.size());
    tokens.lines.reserve(text.count(u'\n') + 1);
    bool isInComment = false;
    Context context;
    for (int number = 1; !text.isEmpty(); ++number) {
        const qsizetype length = std::ranges::find_if(text, endsLine) - text.begin();
        Line line{text.first(length), number, false, tokens.all.size()};
        text = text.mid(length + (text.sliced(length).startsWith(u"\r\n") ? 2 : 1));
        if (!isInComment && isRule(line.text))
            continue;
        lexLine(line.text, isInComment, tokens.all);
        line.end = tokens.all.size();
        findIndices(std::span(tokens.all).subspan(line.first), context);
        line.hasDelimiter = settleMarks(std::span(tokens.all).subspan(line.first));
        if (line.end > line.first)
            tokens.lines.push_back(line);
    }
    return tokens;
}

} // namespace clockslide::io::reader
