#include "core/io/text/answer_text.h"

#include "core/io/text.h"
#include "core/io/text/lexer/chunks.h"
#include "core/io/text/move_text.h"

#include <QRegularExpression>

namespace clockslide::io {

using sliding::Direction;

namespace {

/// A run of digits, a run of letters, or any other sign.
struct Piece {
    QStringView text;

    bool isNumber() const { return reader::isDigit(text.front()); }
};

/// The pieces that may be steps, and the counts of steps that the text states.
struct Answer {
    std::vector<Piece> pieces;
    std::vector<QStringView> counts;
};

bool isAnyOf(QStringView word, std::initializer_list<QStringView> words)
{
    return reader::indexAmong(words, word) >= 0;
}

/// Whether `→` is a move depends on whether anything else could be one.
bool isSeparator(QStringView line, qsizetype at, bool areArrowsMoves)
{
    const QChar c = line[at];
    const auto isDigitAt = [&](qsizetype index) {
        return index >= 0 && index < line.size() && reader::isDigit(line[index]);
    };
    if (c == u'-')
        return isDigitAt(at - 1) || !isDigitAt(at + 1); // Otherwise it is a minus sign.
    if (c == u'.')
        return !isDigitAt(at - 1) || !isDigitAt(at + 1);
    return c.isSpace() || QStringView(u",;、。|/[](){}<>\"'“”‘’`*_#–—⇒").contains(c) || (c == u'→' && !areArrowsMoves);
}

void addPieces(QStringView line, bool areArrowsMoves, std::vector<Piece> &pieces)
{
    for (qsizetype at = 0, end = 1; at < line.size(); at = end++) {
        if (isSeparator(line, at, areArrowsMoves) || line[at] == u'=')
            continue;
        const bool isWord = reader::isLatinLetter(line[at]);
        const bool isNumber = reader::isDigit(line[at]) || line[at] == u'-';
        while (end < line.size() && (isWord ? reader::isLatinLetter(line[end])
                                            : isNumber && (reader::isDigit(line[end]) ||
                                                           (line[end] == u'.' && !isSeparator(line, end, false)))))
            ++end;
        pieces.push_back({line.sliced(at, end - at)});
    }
}

Answer answerIn(const BareAnswer &bare)
{
    const QStringView text = bare.steps;
    const bool hasOtherArrows = text.contains(u'↑') || text.contains(u'↓') || text.contains(u'←');
    const bool areArrowsMoves =
        hasOtherArrows || std::ranges::none_of(text, [](QChar c) { return c.isLetterOrNumber(); });
    Answer answer{{}, {bare.counts.begin(), bare.counts.end()}};
    addPieces(text, areArrowsMoves, answer.pieces);
    std::vector<Piece> steps;
    for (const Piece &piece : answer.pieces) {
        if (isAnyOf(piece.text, {u"moves", u"steps"}) && !steps.empty() && steps.back().isNumber()) {
            answer.counts.push_back(steps.back().text);
            steps.pop_back();
        } else if (!isAnyOf(piece.text, {u"move",     u"moves", u"slide", u"blank",    u"tile",   u"then", u"and",
                                         u"in",       u"the",   u"times", u"solution", u"answer", u"path", u"place",
                                         u"position", u"pos",   u"node",  u"index",    u"value",  u"向",   u"移"})) {
            steps.push_back(piece);
        }
    }
    answer.pieces = std::move(steps);
    return answer;
}

void checkCounts(const Answer &answer, std::size_t steps)
{
    for (const QStringView count : answer.counts) {
        if (count.toULongLong() != steps)
            throw Error(Text::tr("The answer says that it has %1 steps, but it has %2.")
                            .arg(quoted(count.toString()))
                            .arg(steps));
    }
}

std::vector<int> numbersOf(const Answer &answer, std::size_t numbersAStep)
{
    std::vector<int> numbers;
    for (const Piece &piece : answer.pieces) {
        bool fits = false;
        numbers.push_back(piece.text.toInt(&fits));
        if (!fits || !piece.isNumber())
            throw Error(Text::tr("%1 at step %2 is not a number that can be played.")
                            .arg(quoted(piece.text.toString()), QString::number(numbers.size())));
    }
    checkCounts(answer, numbers.size() / numbersAStep);
    return numbers;
}

/// Takes one direction off the front of the text, a whole word before a letter. `UpLeft` is two.
std::optional<Direction> takeDirection(QStringView &text)
{
    constexpr std::array<std::array<QStringView, 4>, 5> spellings{{{u"up", u"left", u"right", u"down"},
                                                                   {u"north", u"west", u"east", u"south"},
                                                                   {u"u", u"l", u"r", u"d"},
                                                                   {u"上", u"左", u"右", u"下"},
                                                                   {u"↑", u"←", u"→", u"↓"}}};
    const QChar initial = text.front().toLower();
    for (const auto &byDirection : spellings) {
        for (std::size_t index = 0; index < byDirection.size(); ++index) {
            if (initial == byDirection[index].front() &&
                (byDirection[index].size() == 1 || text.startsWith(byDirection[index], Qt::CaseInsensitive))) {
                text = text.sliced(byDirection[index].size());
                return sliding::allDirections[index];
            }
        }
    }
    return std::nullopt;
}

class DirectionReader {
public:
    /// If the answer begins with a count, as `2R 3D` does, every count stands before its move.
    std::vector<Direction> read(std::span<const Piece> pieces)
    {
        const bool countsComeFirst = !pieces.empty() && pieces.front().isNumber();
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            const Piece &piece = pieces[index];
            const bool isTimesSign = isAnyOf(piece.text, {u"x", u"×"}) && index > 0 &&
                                     (countsComeFirst ? pieces[index - 1].isNumber()
                                                      : index + 1 < pieces.size() && pieces[index + 1].isNumber());
            if (piece.isNumber() && countsComeFirst && m_waiting.isEmpty() && index + 1 < pieces.size())
                m_waiting = piece.text;
            else if (piece.isNumber() && (countsComeFirst || !std::exchange(m_mayRepeat, false)))
                throw noMove(piece.text.toString());
            else if (piece.isNumber())
                repeatLast(piece.text);
            else if (!isTimesSign)
                takeWord(piece.text);
        }
        return std::move(m_directions);
    }

private:
    Error noMove(const QString &text) const
    {
        return Error(
            Text::tr(
                "%1 at step %2 is not a move. Use U, D, L and R or up, down, left and right, with counts such as R3.")
                .arg(quoted(text), QString::number(m_directions.size() + 1)));
    }

    void takeWord(QStringView word)
    {
        for (QStringView rest = word; !rest.isEmpty();) {
            const std::optional<Direction> direction = takeDirection(rest);
            if (!direction)
                throw noMove((std::ranges::none_of(word, [](QChar c) { return c.isLower(); }) ? rest.first(1) : word)
                                 .toString());
            m_directions.push_back(*direction);
            m_mayRepeat = true;
            repeatLast(m_waiting.isEmpty() ? u"1" : std::exchange(m_waiting, {}));
        }
    }

    void repeatLast(QStringView digits)
    {
        const Direction direction = m_directions.back();
        m_directions.pop_back();
        const int count = digits.size() == 1 ? digits.front().digitValue() : digits.toInt();
        if (count == 0 && (digits.count(u'0') == digits.size() || digits.contains(u'.')))
            throw noMove(letterOf(direction) + digits.toString());
        if (count == 0 || count > maxCheckedMoves - std::ssize(m_directions))
            throw Error(Text::tr("There are too many moves: the limit is 1,000,000."));
        m_directions.insert(m_directions.end(), count, direction);
    }

    std::vector<Direction> m_directions;
    QStringView m_waiting; ///< A count whose move is still to come.
    bool m_mayRepeat = false;
};

} // namespace

std::variant<std::vector<Direction>, std::vector<int>> readSlides(const BareAnswer &bare)
{
    const Answer answer = answerIn(bare);
    const auto isDirection = [](Piece piece) { return takeDirection(piece.text).has_value(); };
    if (!answer.pieces.empty() && answer.pieces.front().isNumber() && std::ranges::none_of(answer.pieces, isDirection))
        return numbersOf(answer, 1);
    std::vector<Direction> directions = DirectionReader().read(answer.pieces);
    checkCounts(answer, directions.size());
    return directions;
}

std::vector<std::pair<int, Direction>> readNumberedDirections(const BareAnswer &bare)
{
    const std::vector<Piece> pieces = answerIn(bare).pieces;
    std::vector<std::pair<int, Direction>> steps;
    for (std::size_t index = 0; index < pieces.size(); index += 2) {
        QStringView word = index + 1 < pieces.size() && pieces[index].isNumber() ? pieces[index + 1].text : u"?";
        const std::optional<Direction> direction = takeDirection(word);
        if (!direction || !word.isEmpty())
            return {};
        steps.emplace_back(pieces[index].text.toInt(), *direction);
    }
    return steps;
}

std::optional<BareAnswer> withCountFirst(const BareAnswer &bare)
{
    static const QRegularExpression count(R"(\A\W*(\d+)(?:[ ,]+(?!moves|steps)(?=\D*\z)|[ \t]*\n(?=\s*\D)))");
    const QRegularExpressionMatch match = count.match(bare.steps);
    if (!match.hasMatch() || bare.steps.sliced(match.capturedEnd()).trimmed().isEmpty())
        return std::nullopt;
    return BareAnswer{bare.steps.sliced(match.capturedEnd()), bare.counts + QStringList(match.captured(1))};
}

std::vector<int> readNumbers(const BareAnswer &bare, std::size_t numbersAStep)
{
    return numbersOf(answerIn(bare), numbersAStep);
}

} // namespace clockslide::io
