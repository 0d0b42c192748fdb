#include "core/io/text/board/roles.h"

#include "core/io/text.h"
#include "core/io/text/lexer/chunks.h"
#include "core/io/text/lexer/size_text.h"

namespace clockslide::io::reader {

using namespace sliding;

namespace {

bool isUsualTarget(const Board &board)
{
    return std::ranges::any_of(std::array{Preset::Standard, Preset::BlankFirst, Preset::Spiral},
                               [&](Preset preset) { return board == board.arranged(preset); });
}

bool endsIn(QStringView words, const QRegularExpression &pattern)
{
    constexpr qsizetype longest = 80; // Words further off are about something else.
    return words.right(longest).toString().contains(pattern);
}

/// "Reach A from B", "I want A, but I have B".
bool isSaidBackwards(const FoundBoard &first, const FoundBoard &second)
{
    static const QRegularExpression reach =
        caseless(R"(\b(reach|get|obtain|make|arrive|achieve|produce|build|create|derive|want|need|to)\b[^\d.]{0,25}$)");
    static const QRegularExpression from = caseless(R"(\b(from|out of|have|having|given)\b[^\d.]{0,25}$)");
    static const QRegularExpression reached = caseless(R"(\b(reach\w+|obtain\w+|made|starting) from\b[^\d.]{0,25}$)");
    static const QRegularExpression forward = caseless(R"(\b(to|into)\W*$)");
    static const QRegularExpression goalLetter(R"(\b[gt] ?[=:]\W*$)");
    static const QRegularExpression startLetter(R"(\bs ?[=:]\W*$)");
    return (!endsIn(second.before, forward) &&
            ((endsIn(first.before, reach) && endsIn(second.before, from)) || endsIn(second.before, reached))) ||
           (endsIn(first.before, goalLetter) && endsIn(second.before, startLetter)) ||
           second.after.left(4).contains(u"から");
}

/// Whether words with no known role may yet put the target first.
bool mayBeSaidBackwards(const FoundBoard &first, const FoundBoard &second)
{
    static const QRegularExpression backward =
        caseless(R"((\b(from|out of|have(?! to)|got|now|currently|mine|was|came)\b[^\d.]{0,25}|[从由]\W*)$)");
    static const QRegularExpression label(R"((?:^|[\n,;.])[^\p{L}\n]*(\p{L}+) ?[:=][^\p{L}]*$)");
    static const WordList neutral("board state puzzle grid matrix array arr tiles second two other next then row "
                                  "line new to and config* position layout");
    const QString word = label.match(second.before.right(80).toString()).captured(1).toLower();
    const bool isAssignedAgain = !word.isEmpty() && second.before.contains(u'=') &&
                                 label.match(first.before.right(80).toString()).captured(1).toLower() == word &&
                                 std::ranges::none_of(second.before.right(80), [](QChar c) { return c.isDigit(); });
    static const QRegularExpression wish =
        caseless(R"(\b(should|supposed to|meant to|must) (look|be|end)\b[^\d]{0,30}$)");
    static const QRegularExpression aim =
        caseless(R"(\b(reach|arrive at|get to|end up (with|at|as)|obtain|achieve|aim\w* (for|at))\W*$)");
    return isAssignedAgain || endsIn(first.before, wish) || endsIn(first.before, aim) ||
           (!isUsualTarget(second.board) &&
            (endsIn(second.before, backward) || (word.size() > 1 && !neutral.has(word))));
}

/// Words elsewhere that take the boards in the other order: "the first is the goal", `solve(b, a)`.
QString wordsThatTurn(const FoundBoard &first, const FoundBoard &second)
{
    static const QRegularExpression ordinal = caseless(
        R"(\b((first|top|upper|left|former)( one| board| grid| list| line)? is (the |my )?(goal|target|solved|final)|)"
        R"((second|bottom|lower|right|latter)( one| board| grid| list| line)? is (the |my )?(start|initial)|)"
        R"((goal|target)( is| comes)? first(?! ?\w)|second( one| board)? (in)?to the first)\w*)");
    static const QRegularExpression name(R"((\w+) ?(?:=|:|<-)[^\n=:]*$)");
    const QString after = second.after.left(2000).toString();
    if (const auto match = ordinal.match(first.before.right(500).toString() + u'\n' + after); match.hasMatch())
        return match.captured();
    const QString a = name.match(first.before.right(80).toString().trimmed()).captured(1);
    const QString b = name.match(second.before.right(80).toString().trimmed()).captured(1);
    if (a.isEmpty() || b.isEmpty() || a == b || first.meaning.role != Role::None || second.meaning.role != Role::None)
        return {};
    const QString pattern =
        QStringLiteral(R"(\w*\W?\b%2(, ?| (in)?to | ?-> ?)%1\b\)?|\b(?i:start|init)\w* ?[=:] ?%2\b|)"
                       R"(\b(?i:goal|target)\w* ?[=:] ?%1\b|\b%1 (is the (goal|target)|from %2\b))");
    return after.contains(a) ? QRegularExpression(pattern.arg(a, b)).match(after).captured() : QString();
}

/// Whether a role's word above two bare boards is only a title's, as in "Final exam" or "Distance to the goal".
bool isStrayWord(const FoundBoard &first, const FoundBoard &second)
{
    static const QRegularExpression meant = caseless(R"((?<!to |to the |from |from the )\b(goal|target)\b(?! is to))");
    return !first.meaning.isOnlyALabel && !hasLetters(second.before) && !endsIn(first.before, meant);
}

bool isTargetFirst(const FoundBoard &first, const FoundBoard &second, Remarks &remarks)
{
    const Meaning &a = first.meaning;
    const Meaning &b = second.meaning;
    if (a.role == b.role && a.role != Role::None && a.isPlain == b.isPlain && !second.followsArrow) {
        throw Error(a.role == Role::Start
                        ? Text::tr("Both boards are labelled as starts. For separate puzzles, use --batch.")
                        : Text::tr("Both boards are labelled as targets."));
    }
    // Where the labels disagree, the plainer one decides.
    const bool firstDecides = a.role != Role::None && (a.isPlain || !b.isPlain);
    const bool saysSo = firstDecides ? a.role == Role::Target : b.role == Role::Start;
    const bool isSaidOfBoth =
        a.role != Role::None && b.role != Role::None && a.role != b.role && !second.isRoleFromProse;
    const Meaning &decider = firstDecides ? a : b;
    // One label alone may be a title's stray word. Then it takes a first board that looks like a target too.
    const bool isSure = decider.isOnlyALabel && (decider.isPlain || (firstDecides && decider.isTerse));
    const bool looksSo = isUsualTarget(first.board) && !isUsualTarget(second.board);
    const bool isUnsaid = a.role == Role::None && b.role == Role::None && !second.followsArrow;
    const bool isFree = !second.isRoleFromProse && !second.followsArrow;
    if (saysSo && isSaidOfBoth)
        return true;
    if (isFree && (((saysSo || isUnsaid) && isSaidBackwards(first, second)) ||
                   (saysSo && (isSure || (decider.isOnlyALabel && looksSo))))) {
        remarks.notes += Text::tr("By the labels, the first board is the target and the second the start.");
        return true;
    }
    // A label's stray word is only a title's if the boards themselves are in the usual order.
    const bool isTitle =
        firstDecides && !looksSo && (isStrayWord(first, second) || (!a.isOnlyALabel && b.role == Role::Target));
    if ((saysSo && !isTitle) || (isUnsaid && mayBeSaidBackwards(first, second))) {
        const QStringView words = firstDecides && !isUnsaid ? first.before : second.before;
        remarks.doubts += unclearRoles(words.right(100));
        return saysSo && isFree && (looksSo || !firstDecides);
    }
    if (const QString words = second.followsArrow ? QString() : wordsThatTurn(first, second); !words.isEmpty())
        remarks.doubts += unclearRoles(words);
    else if (looksSo && isUnsaid)
        remarks.notes += Text::tr("The first board is taken as the start, and the second as the target.");
    return false;
}

} // namespace

QString unclearRoles(QStringView words)
{
    return Text::tr("%1 leaves it unclear which board is the start. Label them “start” and “target”.")
        .arg(quotedInFull(words));
}

Puzzle assignRoles(const FoundBoard &first, const FoundBoard &second, Remarks &remarks)
{
    Puzzle puzzle{first.board, second.board};
    if (isTargetFirst(first, second, remarks))
        std::swap(puzzle.board, puzzle.target);
    checkSameTiles(puzzle);
    return puzzle;
}

void checkSameTiles(const Puzzle &puzzle)
{
    const auto &[start, target] = puzzle;
    if (start.size() != target.size())
        throw Error(
            Text::tr("The start is %1, but the target is %2.").arg(sizeText(start.size()), sizeText(target.size())));
    if (start.numbering() == target.numbering())
        return;
    const auto firstLacked = [&](const Board &having, const Board &lacking) {
        int tile = 1;
        while (lacking.numbering().tileOf(having.numbering().numberOf(tile), start.size().cells()))
            ++tile;
        return having.numbering().numberOf(tile);
    };
    throw Error(
        Text::tr("The start has a tile %1, but the target has a tile %2 instead. Both must have the same tiles.")
            .arg(firstLacked(start, target))
            .arg(firstLacked(target, start)));
}

} // namespace clockslide::io::reader
