#include "core/io/text/context/changes.h"

#include "core/io/text.h"
#include "core/io/text/context/calls.h"
#include "core/io/text/context/expression.h"
#include "core/io/text/context/statements.h"
#include "core/io/text/parser/labels.h"

#include <QSet>

namespace clockslide::io::reader {
namespace {

bool isName(const Lexeme &lexeme)
{
    return lexeme.kind == Lexeme::Kind::Name;
}

/// The index of the name that is assigned to, past any keyword and before any type; or -1.
int variableOf(const Statement &code, int assignment)
{
    int variable = -1;
    for (int at = 0; at < assignment; ++at) {
        const bool isType = code[at - 1].text == u":" && variable >= 0 && code[at + 1].text != code[assignment].text;
        if (isType)
            break;
        if (isName(code[at]) && code[at].parent < 0)
            variable = at;
    }
    return variable;
}

/// A solver's own functions move tiles about, which says nothing of the puzzle that they are given.
bool beginsAFunction(const Statement &code)
{
    static const WordList keywords("def class function fn func fun sub struct impl");
    static const WordList types("void int bool boolean auto static public private inline vector string std");
    const QString first = code[0].text.toString();
    if (!keywords.has(first) && !types.has(first))
        return false;
    const auto open = std::ranges::find(code.lexemes, QStringView(u"("), &Lexeme::text);
    if (open != code.lexemes.end() && open[-1].text == u"main")
        return false;
    return keywords.has(first) ||
           (open != code.lexemes.end() && assignmentIn(code) < 0 && code[code.size() - 1].text == u")");
}

/// The statement, with its numbers left out.
QString outlineOf(const Statement &code)
{
    constexpr qsizetype longest = 200;
    QString outline;
    for (int at = 0; at < code.size() && outline.size() < longest; ++at) {
        if (code[at].isCell && code[at - 1].isCell)
            continue;
        outline += code.touches(at) ? u"" : u" ";
        outline += code[at].isCell ? u"…" : code[at].text.left(longest);
    }
    return outline;
}

class ChangeFinder {
public:
    void visit(const Statement &code)
    {
        const bool hasCells = std::ranges::any_of(code.lexemes, &Lexeme::isCell);
        if (hasCells || code.indent <= m_functionIndent)
            m_functionIndent = -1;
        if (!hasCells && (m_variables.isEmpty() || m_functionIndent >= 0))
            return;
        if (!hasCells && beginsAFunction(code)) {
            m_functionIndent = code.indent;
            return;
        }
        m_indent = hasCells ? code.indent : m_indent;
        const int assignment = assignmentIn(code);
        const QStringView variable = code[variableOf(code, assignment)].text;
        bool isKept = hasCells && followCells(code, variable);
        if (code[0].text != u"assert" && code[0].text != u"if" && code[0].text != u"while")
            isKept |= followVariables(code, assignment, variable);
        if (!hasCells && assignment >= 0)
            checkAssignment(code, assignment, isKept);
        if (code[0].text == u"del" && holdsThePuzzle(code, 1))
            refuse(code, code.textOf(0, 1));
        if (isKept && !variable.isEmpty())
            (hasCells ? m_variables : m_copies).insert(variable);
        if (code[0].text == u"for")
            noteLoop(code);
    }

private:
    [[noreturn]] static void refuse(const Statement &code, QStringView change)
    {
        throw Error(Text::tr("In %1, %2 may change the puzzle, and Clockslide does not run code. Write the numbers "
                             "as they stand after it: a board row by row, and a clock clockwise from the top.")
                        .arg(quotedInFull(outlineOf(code)), quotedInFull(change)));
    }

    /// In a loop or a branch, a copy is the position that a search has come to.
    bool holdsThePuzzle(const Statement &code, int at) const
    {
        return m_variables.contains(code[at].text) || (code.indent <= m_indent && m_copies.contains(code[at].text));
    }

    static bool follow(const Statement &code, int at, QStringView variable)
    {
        const DataFlow flow = dataFlowOf(code, at, variable);
        if (!flow.change.isEmpty())
            refuse(code, flow.change);
        return flow.isKept;
    }

    static bool followCells(const Statement &code, QStringView variable)
    {
        if (const QStringView change = changeAmongCells(code); !change.isEmpty())
            refuse(code, change);
        bool isKept = false;
        for (int at = 0; at < code.size(); ++at) {
            if (code[at].isCell && (!code[at - 1].isCell || !code[at + 1].isCell))
                isKept |= follow(code, at, variable);
        }
        return isKept;
    }

    bool followVariables(const Statement &code, int assignment, QStringView variable)
    {
        bool isKept = false;
        for (int at = assignment + 1; at < code.size() && m_mentionsLeft > 0; ++at) {
            if (!isName(code[at]) || code[at].isQuoted || code[at].isCell || code[at + 1].text == u"=")
                continue;
            if (holdsThePuzzle(code, at)) {
                --m_mentionsLeft;
                isKept |= follow(code, at, variable);
            } else if (m_rows.contains(code[at].text) && code[at + 1].text == u"." && code[at + 3].text == u"(" &&
                       changes(effectOfMethod(code[at + 2].text))) {
                refuse(code, code.textOf(at, at + 2));
            }
        }
        if (m_mentionsLeft == 0)
            throw Error(Text::tr("There is too much code to tell what becomes of the puzzle. Keep only its numbers."));
        return isKept;
    }

    /// The variable may be given a copy of itself, and its object a field. Anything else makes another puzzle of it.
    void checkAssignment(const Statement &code, int assignment, bool isKept) const
    {
        const bool isPlain = code[assignment].text == u"=" || code[assignment].text == u"<-";
        for (int at = 0; at < assignment; ++at) {
            const bool isRow = m_rows.contains(code[at].text) && code[at + 1].text == u"[";
            if (!isRow && (!holdsThePuzzle(code, at) || isAKey(code, at)))
                continue;
            const bool isField = code[at + 1].text == u"." && code[assignment - 1].kind != Lexeme::Kind::Close;
            const bool isPart = code[at + 1].kind == Lexeme::Kind::Open || code[at].parent >= 0;
            const bool isWhole = at + 1 == assignment || code[at + 1].text == u"," || code[at + 1].text == u".";
            const bool isExchange = code[at + 1].text == u"," || code[at - 1].text == u",";
            if (!isField && (isPart || isExchange || (isWhole && !(isKept && isPlain))))
                refuse(code, code.textOf(0, code.size() - 1));
        }
    }

    /// As in `seen[start] = True`.
    static bool isAKey(const Statement &code, int at)
    {
        int outermost = code[at].parent;
        for (int depth = 0; depth < 4 && code[outermost].parent >= 0; ++depth)
            outermost = code[outermost].parent;
        return code[outermost].text == u"[" && isName(code[outermost - 1]);
    }

    void noteLoop(const Statement &code)
    {
        for (int at = 2; at + 1 < code.size(); ++at) {
            const bool isOver = code[at].text == u"in" || code[at].text == u"of" || code[at].text == u":";
            if (isOver && holdsThePuzzle(code, at + 1) && isName(code[at - 1])) {
                m_rows.insert(code[at - 1].text);
                followVariables(code, at, {});
                return;
            }
        }
    }

    QSet<QStringView> m_variables;
    QSet<QStringView> m_copies;
    qsizetype m_indent = 0;   ///< Of the statement that holds the cells.
    QSet<QStringView> m_rows; ///< The variables of loops over the puzzle.
    qsizetype m_functionIndent = -1;
    int m_mentionsLeft = 2000; ///< Each may cost a look at a whole statement.
};

} // namespace

void refuseChanges(const Source &source, std::span<const QStringView> cells)
{
    ChangeFinder finder;
    forEachStatement(source.text(), cells, source.found().comments, [&](const Statement &code) { finder.visit(code); });
}

} // namespace clockslide::io::reader
