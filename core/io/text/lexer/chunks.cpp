#include "core/io/text/lexer/chunks.h"

#include "core/io/text/lexer/forms.h"

#include <QRegularExpression>

#include <algorithm>
#include <bitset>
#include <cmath>

namespace clockslide::io::reader {
namespace {

bool looksLikeNumber(QStringView chunk)
{
    const QStringView body = chunk.startsWith(u'-') || chunk.startsWith(u'+') ? chunk.sliced(1) : chunk;
    if (body.isEmpty() || !isDigit(body.front()))
        return false;
    const auto digits = std::ranges::count_if(body, isDigit);
    if (digits == body.size())
        return true;
    // Without its sign, an exponent cannot be told from a row with e for the blank.
    const bool hasExponent = body.contains(u'+') || body.contains(u'-');
    const bool isDottedRun = !hasExponent && body.size() == 9 && body.count(u'0') == 0;
    bool isReal = false;
    if (hasExponent || (digits + 1 == body.size() && body.contains(u'.')))
        (void)body.toDouble(&isReal);
    return isReal && !isDottedRun;
}

/// Tiles of one character each never repeat, which tells a whole board in letters from nearly any word.
bool isBoardInLetters(QStringView chunk)
{
    if (chunk.size() != 9 && chunk.size() != 16 && chunk.size() != 25)
        return false;
    std::bitset<128> seen;
    for (const QChar c : chunk) {
        const char16_t lower = c.toLower().unicode();
        const bool isTile = isDigit(c) || (isLatinLetter(c) && lower - u'a' < chunk.size() - 1);
        if (lower >= seen.size() || seen[lower] || !(isTile || blankMarks.contains(c)))
            return false;
        seen.set(lower);
    }
    return true;
}

bool isRun(QStringView chunk)
{
    const auto digits = std::ranges::count_if(chunk, isDigit);
    const auto isHex = [](QChar c) { return isDigit(c) || QStringView(u"abcdefABCDEF_").contains(c); };
    const bool isName = chunk.size() == 2 && chunk.front().isLetter(); // Such as Q1.
    if (digits > 0 && digits + 1 == chunk.size() && !isName)
        return std::ranges::none_of(chunk, [](QChar c) { return c.isLetter() && !isLatinLetter(c) && c != u'空'; });
    return (chunk.size() == 4 && (digits > 0 || std::ranges::none_of(chunk, [](QChar c) { return c.isLower(); })) &&
            std::ranges::all_of(chunk, isHex)) ||
           isBoardInLetters(chunk.startsWith(u"0x") ? chunk.sliced(2) : chunk);
}

} // namespace

Token::Kind kindOfChunk(QStringView chunk)
{
    if (looksLikeNumber(chunk))
        return Token::Kind::Number;
    const bool isLoneSign = chunk.size() == 1 && (isLatinLetter(chunk.front()) || !chunk.front().isLetter());
    if (isLoneSign || standsForBlank(chunk))
        return Token::Kind::Sign;
    const bool isSquareSize = chunk.size() == 3 && chunk[0] == chunk[2] && !isDigit(chunk[1]);
    return isRun(chunk) && !isSquareSize ? Token::Kind::Run : Token::Kind::Word;
}

QString plainNumber(QStringView chunk)
{
    constexpr double largestExact = 1e15;
    const bool isPlain = std::ranges::all_of(chunk, isDigit);
    const double value = isPlain ? 0 : chunk.toDouble();
    const bool isWhole = !isPlain && value == std::floor(value) && std::abs(value) < largestExact;
    return isWhole ? QString::number(static_cast<qint64>(value)) : chunk.toString();
}

qsizetype indexAmong(std::span<const QStringView> words, QStringView word)
{
    const auto found = std::ranges::find_if(words, [&](QStringView known) {
        return known.size() == word.size() && known.compare(word, Qt::CaseInsensitive) == 0;
    });
    return found == words.end() ? -1 : found - words.begin();
}

bool standsForBlank(QStringView chunk)
{
    if (chunk == u"\"\"")
        return true;
    if (chunk.size() == 1 || (chunk.size() == 2 && chunk[0] == chunk[1]))
        return blankMarks.contains(chunk.front());
    return indexAmong(blankSpellings, chunk) >= 0;
}

qsizetype placeholderLength(QStringView text)
{
    const QChar initial = text.front().toLower();
    for (const QStringView word : placeholders) {
        if (initial == word.front() && text.startsWith(word, Qt::CaseInsensitive) &&
            (text.size() == word.size() || !text[word.size()].isLetterOrNumber()))
            return word.size();
    }
    return 0;
}

qsizetype dateLength(QStringView text)
{
    static const QRegularExpression date(
        R"(\A(?:(?:19|20)\d\d([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:19|20)\d\d)(?!\d))");
    constexpr qsizetype longest = 11;
    const QStringView head = text.left(longest);
    const auto marks = std::ranges::count_if(head, [](QChar c) { return c == u'-' || c == u'/' || c == u'.'; });
    const bool hasYear =
        marks >= 2 && (head.contains(u"19") || head.contains(u"20")); // It spares most numbers the match.
    return hasYear ? date.match(head.toString()).capturedLength() : 0;
}

bool isHyphenated(QStringView chunk)
{
    if (chunk.count(u'-') < 2)
        return false;
    return std::ranges::all_of(chunk.tokenize(u'-'), [](QStringView part) {
        return !part.isEmpty() && part.size() <= 4 && kindOfChunk(part) != Token::Kind::Word;
    });
}

bool isNumbering(const QStringList &cells)
{
    const auto valueOf = [](const QString &text) {
        return isDigit(text.front()) ? text.toInt() : text.size() == 1 ? text.front().toLower().unicode() - u'a' : -1;
    };
    if (cells.size() < 2)
        return false;
    if (!isDigit(cells.front().front()) && cells.count(cells.front()) == cells.size())
        return true;
    const int first = valueOf(cells.front());
    return (first == 0 || first == 1) && std::ranges::all_of(cells, [&, next = first](const QString &text) mutable {
               return valueOf(text) == next++;
           });
}

bool hasLetters(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.isLetter(); });
}

std::vector<int> numbersIn(QStringView text)
{
    constexpr int cap = 100'000'000; // Any larger number is as far from being a tile or a size.
    std::vector<int> numbers;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (!isDigit(text[i]))
            continue;
        if (i == 0 || !isDigit(text[i - 1]))
            numbers.push_back(0);
        numbers.back() = std::min(cap, 10 * numbers.back() + text[i].digitValue());
    }
    return numbers;
}

} // namespace clockslide::io::reader
