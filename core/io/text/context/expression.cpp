#include "core/io/text/context/expression.h"

#include "core/io/text/context/calls.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace clockslide::io::reader {
namespace {

using Sort = Lexeme::Kind;

/// No expression that people write reaches further from a puzzle, and the bound keeps the time linear.
constexpr int farthestLexeme = 1500;

bool isOneOf(const Lexeme &lexeme, std::initializer_list<QStringView> texts)
{
    return std::ranges::find(texts, lexeme.text) != texts.end();
}

bool isOperand(const Lexeme &lexeme)
{
    return lexeme.kind == Sort::Name || lexeme.kind == Sort::Number;
}

/// A dash or a slash that words follow belongs to a sentence.
bool isArithmetic(const Statement &code, int at)
{
    if (code[at].isQuoted || !isOneOf(code[at], {u"+", u"++", u"-", u"−", u"*", u"/", u"%", u"^", u"@"}))
        return false;
    if (code[at].text == u"-" && code[at + 1].text == u"-")
        return false;
    const Lexeme &before = code[code[at - 1].text == u"." ? at - 2 : at - 1];
    const int next = code[at + 1].text == code[at].text ? at + 2 : at + 1;
    const bool leadsToWords =
        isOperand(code[next]) && code[next + 1].kind == Sort::Name && !isOneOf(code[next + 1], {u"for", u"if"});
    const bool isHyphen = code[at].text == u"-" && code.touches(at) && code.touches(at + 1) &&
                          code[next].kind == Sort::Name && code[next].text.size() > 2;
    return (isOperand(before) || before.kind == Sort::Close) && !leadsToWords && !isHyphen &&
           (isOperand(code[next]) || code[next].kind == Sort::Open);
}

bool isTransposition(const Statement &code, int at)
{
    const int mark = code[at].text == u"." || code[at].text == u"^" ? at + 1 : at;
    const bool isPrime = code[mark].kind == Sort::Mark && isOneOf(code[mark], {u"'", u"′"}) &&
                         (!code.touches(mark + 1) || code[mark + 1].kind != Sort::Name);
    return code.touches(at) && (isPrime || code[mark].text == u"T");
}

int closeOf(const Statement &code, int open)
{
    return code[open].partner >= 0 ? code[open].partner : code.size() - 1;
}

class Follower {
public:
    Follower(const Statement &code, int at, QStringView variable)
        : m_code(code), m_at(at), m_first(at), m_last(at), m_variable(variable), m_isCode(!variable.isEmpty())
    {
    }

    DataFlow follow()
    {
        constexpr int deepest = 40; // It bounds the time on brackets that are nested without end.
        for (int depth = 0; depth < deepest && !isSettled(); ++depth) {
            takeSuffixes();
            if (m_code[m_first].parent < 0)
                break;
            if (!isSettled())
                takeEnclosure(m_code[m_first].parent);
        }
        if (!isSettled() && m_isCode && !m_isHeld)
            scan(assignmentIn(m_code) < m_at ? assignmentIn(m_code) + 1 : 0, m_code.size() - 1);
        if (m_unknown && !m_isUsed && namesAPuzzle(m_variable))
            blame(*m_unknown, *m_unknown);
        return {m_change, !m_isUsed && !m_unknown};
    }

private:
    bool isSettled() const { return m_isUsed || !m_change.isEmpty(); }

    void blame(int first, int last)
    {
        if (m_change.isEmpty())
            m_change = m_code.textOf(first, last);
    }

    void takeSuffixes()
    {
        while (!isSettled() && m_last < m_at + farthestLexeme) {
            const int next = m_last + 1;
            const bool isWhole =
                m_code[m_last].kind == Sort::Close || m_code[m_last].kind == Sort::Quote || !m_code[m_last].isCell;
            if (m_code[next].kind == Sort::Quote && m_code[next].isQuoted && m_code.touches(next))
                m_last = next;
            else if (!isWhole || m_code[next].isCell || !takeSuffix(next))
                return;
        }
    }

    /// False if nothing is attached here.
    bool takeSuffix(int next)
    {
        const bool hasName = m_code[next + 1].kind == Sort::Name;
        const bool isChained = m_code.touches(next) || m_code[next + 2].text == u"(";
        if (isTransposition(m_code, next)) {
            blame(next, m_code[next].text == u"." || m_code[next].text == u"^" ? next + 1 : next);
        } else if (hasName && ((m_code[next].text == u"." && m_code.touches(next + 1) && isChained) ||
                               isOneOf(m_code[next], {u"|>", u"%>%"}))) {
            takeMethod(next);
        } else if (isSubscript(next)) {
            takeSubscript(next);
        } else {
            const int mark = m_code[next].text == u"." ? next + 1 : next;
            const bool isSum = m_code[m_at].isCell && isArithmetic(m_code, mark) && !m_code[mark + 2].isCell &&
                               (m_code[mark + 1].kind != Sort::Name || m_code[mark + 2].text == u"(");
            if (isSum)
                blame(next, mark + 1);
            return false;
        }
        return true;
    }

    /// MATLAB writes one in round brackets.
    bool isSubscript(int open) const
    {
        if (m_code[open].kind != Sort::Open || !m_code.touches(open))
            return false;
        if (m_code[open].text == u"(")
            return m_code.textOf(open, closeOf(m_code, open)).left(40).contains(u':');
        return m_code[open].text == u"[" && (!m_code[open + 1].isCell || m_code[open - 1].text == u")");
    }

    void takeMethod(int mark)
    {
        int name = mark + 1;
        const bool isPiped = m_code[mark].text != u".";
        while (isPiped && m_code[name + 1].text == u"." && m_code[name + 2].kind == Sort::Name)
            name += 2;
        const bool isCalled = m_code[name + 1].text == u"(" && m_code.touches(name + 1);
        m_last = isCalled ? closeOf(m_code, name + 1) : name;
        const bool isCopy = m_code[name].text == u"slice" && m_last == name + 2;
        const Effect effect = isCopy ? Effect::Keeps : effectOfMethod(m_code[name].text);
        const bool isReshapedByColumns = isPiped && isOneOf(m_code[name], {u"matrix", u"reshape"});
        m_isCode |= isCalled || isPiped;
        // What is neither called nor known is a field of an object, or the first word of the next sentence.
        if (effect == Effect::Turns || isReshapedByColumns ||
            (effect == Effect::Changes && (isCalled || m_code[name].text.front().isLower())) ||
            (effect == Effect::Unknown && (isCalled || isPiped)))
            blame(mark, name);
        else if (effect != Effect::Keeps)
            use(m_first, mark - 1);
        if (isCalled)
            checkArguments(name + 1);
    }

    void takeSubscript(int open)
    {
        static const QRegularExpression chunk(R"(^\[\D[\w *]*:[\w *()]+\+[\w *()]+\]$)");
        m_last = closeOf(m_code, open);
        const QStringView inside = m_code.textOf(open, m_last);
        if (inside == u"[:]" || inside == u"[]")
            return;
        const bool isARow = inside.left(40).toString().contains(chunk);
        const bool isChanged = m_code[m_last + 1].text == u"." && m_code[m_last + 3].text == u"(" &&
                               changes(effectOfMethod(m_code[m_last + 2].text));
        if (m_code[m_at].isCell || isChanged ||
            (!isARow && (inside.contains(u':') || inside.contains(u"..") || namesAPuzzle(m_variable))))
            blame(open, isChanged ? m_last + 2 : m_last);
        m_isUsed = true;
    }

    void takeEnclosure(int open)
    {
        int name = open - 1;
        while (name > open - 4 && (isOneOf(m_code[name], {u"!", u"$", u"'"})))
            --name;
        const bool hasName = m_code[name].kind == Sort::Name && !m_code[name].isCell;
        const Effect effect = hasName ? effectOfFunction(m_code[name].text) : Effect::Keeps;
        const bool isCall = hasName && m_code.touches(open) && (m_code[open].text == u"(" || name < open - 1);
        if (effect == Effect::Turns && (isCall || m_code[name].text.size() > 1))
            blame(name, name);
        if (isCall)
            takeCall(name, open, effect);
        else if (!m_code[m_at].isCell && (m_code[m_first - 1].text == u"," || m_code[m_last + 1].text == u","))
            m_isHeld = true; // It is one part of a tuple.
        m_first = open;
        m_last = closeOf(m_code, open);
    }

    void takeCall(int name, int open, Effect effect)
    {
        m_isCode = true;
        const bool hasOwner = m_code[name - 1].text == u"." && m_code.touches(name);
        const bool isOfALibrary = hasOwner && isArrayLibrary(m_code[name - 2].text);
        if (effect == Effect::Changes || (effect == Effect::Unknown && isOfALibrary) ||
            (!hasOwner && fillsByColumns(name, open)))
            blame(hasOwner ? name - 2 : name, name);
        checkArguments(open);
        if (effect == Effect::Unknown)
            m_unknown = name;
        if (m_unknown && (effect == Effect::Uses || (effect == Effect::Holds && *m_unknown == open + 1)))
            blame(*m_unknown, *m_unknown);
        if (effect == Effect::Keeps)
            return;
        const auto isComma = [&](int at) { return m_code[at].text == u"," && m_code[at].parent == open; };
        int first = m_first;
        int last = m_last;
        while (first > std::max(open + 1, m_at - farthestLexeme) && !isComma(first - 1))
            --first;
        while (last + 1 < std::min(closeOf(m_code, open), m_at + farthestLexeme) && !isComma(last + 1))
            ++last;
        if (!std::exchange(m_isHeld, true))
            scan(first, last);
        m_isUsed = effect == Effect::Uses || effect == Effect::Shows;
    }

    void use(int first, int last)
    {
        if (!m_isHeld)
            scan(first, last);
        m_isUsed = true;
    }

    /// R, MATLAB, Julia and Fortran pour a flat list into a matrix column by column. NumPy goes by rows.
    bool fillsByColumns(int name, int open) const
    {
        const QString call = m_code.textOf(open, closeOf(m_code, open)).right(200).toString().remove(u' ');
        if (call.contains(u"byrow=T"))
            return false;
        const bool isOfR =
            m_code[open + 1].text == u"c" || call.contains(u"nrow") || call.contains(u"ncol") || call.contains(u"dim=");
        return m_code[name].text == u"reshape" || (m_code[name].text == u"array" && isOfR) ||
               (m_code[name].text == u"matrix" && m_code[open + 1].text != u"[");
    }

    /// Another argument may give the order, or work a target out.
    void checkArguments(int open)
    {
        if (m_code[open - 1].text == u"map")
            checkMapping(open);
        const bool takesAnOrder = effectOfFunction(m_code[open - 1].text) == Effect::Keeps;
        const int end = std::min(closeOf(m_code, open), m_at + farthestLexeme);
        for (int at = std::max(open + 1, m_at - farthestLexeme); at < end; ++at) {
            const Lexeme &lexeme = m_code[at];
            if (lexeme.kind != Sort::Name || lexeme.isCell)
                continue;
            const bool isSwitchedOn = m_code[at + 1].text == u"=" && isOneOf(m_code[at + 2], {u"True", u"true"});
            if (lexeme.isQuoted && lexeme.text == u"F" && takesAnOrder)
                blame(m_code[at - 2].text == u"=" ? at - 3 : at - 1, at + 1);
            else if (isSwitchedOn ? changes(effectOfFunction(lexeme.text)) : isARange(at) && at > m_last)
                blame(at, isSwitchedOn ? at + 2 : closeOf(m_code, at + 1));
        }
    }

    bool isARange(int at) const
    {
        return isOneOf(m_code[at], {u"range", u"arange"}) && m_code[at + 1].text == u"(" &&
               m_code[at - 1].text != u"in";
    }

    /// What is mapped over a puzzle gives each tile another number, unless it only converts it.
    void checkMapping(int open)
    {
        const int end = std::min(closeOf(m_code, open), m_at + farthestLexeme);
        for (int at = std::max(open + 1, m_at - farthestLexeme); at < end; ++at) {
            const Lexeme &name = m_code[at];
            if (name.kind == Sort::Name && !name.isCell && !name.isQuoted && name.text.size() > 1 && at != m_at &&
                name.text != u"lambda" && effectOfFunction(name.text) == Effect::Unknown)
                blame(at, at);
        }
    }

    /// Looks through the rest of an expression, as a comprehension or a lambda may stand anywhere in it.
    void scan(int first, int last)
    {
        first = std::max(first, m_at - farthestLexeme);
        last = std::min(last, m_at + farthestLexeme);
        bool hasLoop = false;
        for (int at = first; at <= last; ++at)
            hasLoop |= m_code[at].text == u"for" && m_code[at].parent >= 0 && !m_code[at].isQuoted;
        for (int at = first; at <= last && m_change.isEmpty(); ++at) {
            const Lexeme &lexeme = m_code[at];
            if (lexeme.isCell || lexeme.isQuoted || lexeme.text == m_code[m_at].text)
                continue;
            const bool isIndexed = lexeme.text == u"[" && m_code.touches(at) && m_code[at - 1].kind == Sort::Name &&
                                   m_code.textOf(at, at + 2) != u"[:]";
            const bool isUnknownCall = hasLoop && lexeme.kind == Sort::Name && m_code[at + 1].text == u"(" &&
                                       m_code.touches(at + 1) && at < m_at &&
                                       effectOfFunction(lexeme.text) == Effect::Unknown;
            if (isArithmetic(m_code, at) && at > first && !isASize(at))
                blame(at, m_code[at + 1].kind == Sort::Open ? closeOf(m_code, at + 1) : at + 1);
            else if (hasLoop && (isIndexed || isUnknownCall || isOneOf(lexeme, {u"if", u"or"})))
                blame(at, isIndexed ? closeOf(m_code, at) : at + 3);
            else if (lexeme.text == u"?" && m_code[at - 2].text == u"==")
                blame(at - 3, at);
            else if (lexeme.kind == Sort::Name &&
                     (isARange(at) || (isApplied(at) && changes(effectOfFunction(lexeme.text)))))
                blame(at, at);
        }
    }

    /// As in `new int[N * N]`.
    bool isASize(int at) const
    {
        const int open = m_code[at].parent;
        return m_code[open].text == u"[" && m_code[open - 2].text == u"new";
    }

    /// Words that merely follow the puzzle are a remark on it.
    bool isApplied(int at) const
    {
        if (m_code[at + 1].text == u"(" || m_code[at - 1].text == u".")
            return m_code.touches(at + 1) || m_code.touches(at);
        return m_code[at].text.size() > 1 && m_code[at + 1].text != u"=" && !m_code[at].text.endsWith(u"led") &&
               (at < m_at || (m_code[at].parent >= 0 && m_code[at].parent < m_at));
    }

    const Statement &m_code;
    int m_at;
    int m_first; ///< From here to m_last is the part that has been followed.
    int m_last;
    QStringView m_variable;
    bool m_isCode;
    bool m_isUsed = false;
    bool m_isHeld = false; ///< It is an argument, and the others are not its concern.
    std::optional<int> m_unknown;
    QStringView m_change;
};

} // namespace

DataFlow dataFlowOf(const Statement &statement, int at, QStringView variable)
{
    return Follower(statement, at, variable).follow();
}

QStringView changeAmongCells(const Statement &statement)
{
    for (int at = 1; at < statement.size(); ++at) {
        const Lexeme &close = statement[at - 1];
        if (!statement[at].isCell || close.kind != Sort::Close || close.partner + 3 >= at)
            continue;
        if (isTransposition(statement, at))
            return statement.textOf(at, statement[at].text == u"." ? at + 1 : at);
        if (statement[at].text == u"[" && statement.touches(at) &&
            (statement[at + 1].text == u":" || close.text == u")"))
            return statement.textOf(at, closeOf(statement, at));
        const int number = statement[at].text == u"." ? at + 2 : at + 1;
        const bool isOnItsLine = !statement.textOf(at - 1, number).contains(u'\n');
        if (isOnItsLine && isArithmetic(statement, number - 1) && statement[number].kind == Sort::Number)
            return statement.textOf(at, number);
    }
    return {};
}

int assignmentIn(const Statement &statement)
{
    for (int at = 1; at < std::min(statement.size(), farthestLexeme) && !statement[at].isCell; ++at) {
        if (statement[at].parent < 0 && isOneOf(statement[at], {u"=", u"<-", u":=", u"+=", u"-=", u"*=", u"%=", u".="}))
            return at;
    }
    return -1;
}

} // namespace clockslide::io::reader
