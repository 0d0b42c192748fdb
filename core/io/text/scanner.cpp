#include "core/io/text/scanner.h"

#include "core/io/files.h"
#include "core/io/text.h"

#include <QRegularExpression>

namespace clockslide::io {
namespace {

using Regex = QRegularExpression;

constexpr QStringView delimiters = u",;|、│┃║";
constexpr QStringView quotes = u"\"'`“”‘’«»「」";
constexpr QStringView openers = u"[{(【";
constexpr QStringView closers = u"]})】";

QStringList linesOf(const QString &text)
{
    static const Regex lineEnd(R"(\R)");
    return normalised(text).split(lineEnd);
}

bool isRule(const QString &line)
{
    static const Regex stroke(R"([-=─━═—]|___)");
    static const Regex other(R"([^-=+|:_\s—\x{2500}-\x{257F}])");
    return line.contains(stroke) && !line.contains(other);
}

/// Blanks out a label rather than cutting it off, so that the rest stays aligned with the lines below.
/// A title leaves nothing.
QString withoutLabel(QString line)
{
    static const Regex word(R"(^[\s"'`“”‘’«「\[{(【,;|│#/*]*+(?![xX]{1,2}(?!\p{L}))\p{L})");
    static const Regex labelEnd(R"([:=](?:\*\*)?+\s*+(?=["'`“‘]?(?:[-+]?\d|[\[{(【]|[_.*xX]{1,2}(?![\p{L}_.*]))))");
    if (!line.contains(word))
        return line;
    const qsizetype end = labelEnd.match(line).capturedEnd();
    return end < 0 ? QString() : line.replace(0, end, QString(end, u' '));
}

class LineScanner {
public:
    LineScanner(const QString &line, int number, std::vector<Row> &rows) : m_number(number), m_rows(rows)
    {
        // Beside commas, a tab is only padding.
        m_hasDelimiter = std::ranges::any_of(line, [](QChar c) { return delimiters.contains(c); });
        for (int offset = 0; offset < line.size(); ++offset)
            take(line[offset], offset);
        endRow();
    }

private:
    void take(QChar c, int offset)
    {
        const bool wasInCell = std::exchange(m_isInCell, false);
        if (delimiters.contains(c) || (c == u'\t' && !m_hasDelimiter)) {
            if (!m_hasCell)
                m_cells.push_back({{}, offset});
            m_hasCell = false;
            m_endsInDelimiter = true;
        } else if (c == u'/' || (closers.contains(c) && std::ssize(m_cells) > m_cellsBeforeBracket + 1)) {
            endRow(); // Brackets round a single cell are only its frame.
        } else if (openers.contains(c)) {
            if (m_filled == 0)
                endRow();
            m_cellsBeforeBracket = std::ssize(m_cells);
        } else if (!c.isSpace() && !quotes.contains(c) && !closers.contains(c)) {
            if (!wasInCell) {
                m_cells.push_back({{}, offset});
                ++m_filled;
            }
            m_cells.back().text += c;
            m_isInCell = m_hasCell = true;
            m_endsInDelimiter = false;
        }
    }

    void endRow()
    {
        if (m_endsInDelimiter)
            m_cells.emplace_back();
        if (m_filled > 0)
            m_rows.push_back({m_cells, m_number, m_hasDelimiter});
        m_cells.clear();
        m_filled = m_cellsBeforeBracket = 0;
        m_hasCell = m_endsInDelimiter = false;
    }

    int m_number;
    std::vector<Row> &m_rows;
    std::vector<Cell> m_cells;
    std::ptrdiff_t m_filled = 0;
    std::ptrdiff_t m_cellsBeforeBracket = 0;
    bool m_hasDelimiter = false;
    bool m_isInCell = false;
    bool m_hasCell = false;
    bool m_endsInDelimiter = false;
};

void scanPart(const QString &part, int line, std::vector<Section> &sections)
{
    static const Regex size(R"((?<!\d)(\d++ ?[xX×] ?\d++) ?:)");
    qsizetype begin = 0;
    for (const QRegularExpressionMatch &match : size.globalMatch(part)) {
        LineScanner(part.mid(begin, match.capturedStart() - begin), line, sections.back().rows);
        sections.push_back({match.captured(1), {}});
        begin = match.capturedEnd();
    }
    LineScanner(part.mid(begin), line, sections.back().rows);
}

} // namespace

QString normalised(QString text)
{
    static const Regex invisible(R"([\p{Cf}\p{M}])");
    return text.remove(invisible).normalized(QString::NormalizationForm_KC);
}

std::vector<Section> scan(const QString &text)
{
    static const Regex promisesTarget(R"(->|=>|[→⇒⟶]|target|goal)", Regex::CaseInsensitiveOption);
    // A second label on a line, as in JSON, parts two boards as an arrow does.
    static const Regex arrow(R"(-?->|=>|[→⇒⟶]|(?<=[\]})])[,;]? ?(?="?\p{L}{2,20}"? ?[:=]))");
    checkPuzzleLength(text.size());
    std::vector<Section> sections(1);
    QString promise;
    int number = 0;
    for (const QString &line : linesOf(text)) {
        ++number;
        if (line.isEmpty() || isRule(line))
            continue;
        const QStringList parts = withoutLabel(line).split(arrow);
        for (qsizetype i = 0; i < parts.size(); ++i) {
            if (i > 0 && !sections.back().rows.empty()) {
                sections.emplace_back();
                promise = line.contains(promisesTarget) ? u' ' + parts[i] : QString();
            }
            scanPart(withoutLabel(parts[i]), number, sections);
        }
    }
    if (!promise.isEmpty() && sections.back().rows.empty())
        throw Error(Text::tr("A target should follow, but %1 is no board. To name a preset, use --target.")
                        .arg(quoted(promise.trimmed())));
    std::erase_if(sections, [](const Section &section) { return section.rows.empty(); });
    return sections;
}

QString doubtAbout(const QString &text)
{
    static const Regex targetFirst(R"(\A\W*+(?:target|goal)\b.*\b(?:start|initial)\b)",
                                   Regex::CaseInsensitiveOption | Regex::DotMatchesEverythingOption);
    static const Regex twoNumbersLast(R"([\s,;|]\d++[\s,;|]++\d++[\s,;|]*+$)");
    for (const QString &line : text.size() <= maxPuzzleBytes ? linesOf(text) : QStringList()) {
        if (withoutLabel(line).isEmpty() && line.contains(twoNumbersLast))
            return Text::tr("%1 starts with a word, so it is skipped as a title.").arg(quoted(line));
    }
    return text.contains(targetFirst)
               ? Text::tr("The first board is taken as the start, though it is labelled as the target.")
               : QString();
}

bool isWholeNumber(const QString &text)
{
    return !text.isEmpty() && std::ranges::all_of(text, [](QChar c) { return c >= u'0' && c <= u'9'; });
}

bool isBlankMark(const QString &text)
{
    return (text.size() == 1 || (text.size() == 2 && text[0] == text[1])) && QStringView(u"_.xX*").contains(text[0]);
}

} // namespace clockslide::io
