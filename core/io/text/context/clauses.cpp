#include "core/io/text/context/clauses.h"

#include "core/io/text/lexer/chunks.h"

#include <QRegularExpression>

namespace clockslide::io::reader {
namespace {

constexpr qsizetype longestClause = 200; // On each side of a word. It keeps the time linear on a line with no end.

/// The first stretch that ends after the place.
auto firstAfter(std::span<const QStringView> stretches, const QChar *place)
{
    return std::ranges::upper_bound(stretches, place, {}, &QStringView::end);
}

bool isCommentedOutCode(QStringView comment)
{
    static const QRegularExpression code(R"((=|<-)(?![\p{L} -]+ [\p{L} .-]+$)|\w\(\S|\w\[|: *\[|\w\.\w+(\(|$))");
    return comment.left(longestClause).toString().trimmed().contains(code);
}

bool endsAClause(const QChar *at, QStringView text)
{
    const bool isLast = at + 1 == text.end() || at[1].isSpace();
    return *at == u'\n' || *at == u'\r' || *at == u'。' || *at == u';' ||
           (isLast && (*at == u'.' || *at == u'?' || *at == u'!'));
}

bool isNear(QStringView between)
{
    return between.size() < 2 * longestClause && between.count(u'\n') <= 2;
}

} // namespace

std::optional<Clause> Prose::clauseAt(const QChar *place) const
{
    const QStringView text = m_source.text();
    const std::span<const QStringView> comments = m_source.found().comments;
    const auto comment = firstAfter(comments, place);
    const auto cells = firstAfter(m_cells, place);
    const bool isComment = comment != comments.end() && comment->begin() <= place;
    if (isComment ? isCommentedOutCode(*comment) : cells != m_cells.end() && cells->begin() <= place)
        return std::nullopt;
    const QChar *least = isComment ? comment->begin() : cells == m_cells.begin() ? text.begin() : cells[-1].end();
    const QChar *most = isComment ? comment->end() : cells == m_cells.end() ? text.end() : cells->begin();
    if (!isComment && comment != comments.end())
        most = std::min(most, comment->begin());
    const QChar *begin = place;
    const QChar *end = place;
    while (begin > least && place - begin < longestClause && !endsAClause(begin - 1, text))
        --begin;
    while (end < most && end - place < longestClause && !endsAClause(end, text))
        ++end;
    const bool isNearCells = (cells != m_cells.end() && (cells->begin() <= place || isNear({place, cells->begin()}))) ||
                             (cells != m_cells.begin() && isNear({cells[-1].end(), place}));
    return Clause{{begin, end}, isComment, isComment && !isNearCells && !m_cells.empty()};
}

std::vector<Clause> Prose::clausesWith(const QRegularExpression &pattern) const
{
    const QString &text = m_source.text();
    std::vector<Clause> clauses;
    if (!hasLetters(text))
        return clauses;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        const QChar *place = text.constData() + match.capturedStart();
        if (!clauses.empty() && place < clauses.back().text.end())
            continue;
        if (const std::optional<Clause> clause = clauseAt(place))
            clauses.push_back(*clause);
    }
    return clauses;
}

bool Prose::leadsToCells(QStringView stretch) const
{
    const auto cells = firstAfter(m_cells, stretch.begin());
    return cells != m_cells.end() && cells->begin() <= stretch.end();
}

} // namespace clockslide::io::reader
