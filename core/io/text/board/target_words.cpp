#include "core/io/text/board/target_words.h"

#include "core/io/text.h"
#include "core/io/text/lexer/chunks.h"
#include "core/io/text/lexer/forms.h"
#include "core/io/text/parser/labels.h"

#include <QRegularExpression>

namespace clockslide::io::reader {

using namespace sliding;

namespace {

/// Words that may describe the target.
struct Description {
    QStringView whole;
    QStringView value;
    bool isLabelled = false;
};

/// Words that say where tiles or the blank stand.
bool speaksOfPlaces(QStringView text)
{
    static const QRegularExpression places = caseless(
        R"((?<![a-z])(spiral|snail|snake|clockwise|revers|descending|backward|decreasing|col(umn)?s?\b|corner|cent(er|re))"
        R"(|middle|top|bottom|upper|lower|first|a?range ?\(|sorted ?\(|zig)|左上|右上|左下|中央|中心|中间|真ん中|螺旋|渦巻)");
    return text.toString().contains(places);
}

/// "Goal: solve it in the fewest moves" sets a task, and `goal = None` sets nothing.
bool describesNoBoard(QStringView value)
{
    static const QRegularExpression task = caseless(
        R"(\b(solve|find|reach|implement|write|learn|practi[sc]e|compute|)"
        R"(fewest|shortest|minim\w+|optimal|moves|steps|seconds|minutes|reachable|unreachable|reached|found)\b(?!\()|)"
        R"(^\W*(none|null|nil|true|false|yes|no)\W*$|最少|最短|最小|步|手)");
    static const QRegularExpression elsewhere =
        caseless(R"(\b(like|as (in|shown|on)|picture|figure|image|same|except|but)\b)");
    const QString text = value.toString();
    return text.contains(task) && !text.contains(elsewhere) && !speaksOfPlaces(value);
}

/// The text of a string, or what stands before the next label.
QStringView valueIn(QStringView rest)
{
    const QStringView value = rest.trimmed();
    if (value.size() > 1 && (value.front() == u'"' || value.front() == u'\'') && value.indexOf(value.front(), 1) > 0)
        return value.first(value.indexOf(value.front(), 1) + 1);
    const qsizetype colon = std::max(value.indexOf(u':'), value.indexOf(u'='));
    return colon > 0 && value.first(colon).contains(u',') ? value.first(value.first(colon).lastIndexOf(u',')) : value;
}

/// Under a heading, the value is the next line; or, in a comment, the rows that follow it there.
QStringView valueBelow(const Prose &prose, const Clause &heading)
{
    static const QRegularExpression nextLine(R"(\A[\s;.]*[^\n]*)");
    static const QRegularExpression commentedRows(R"(\A(?:\s*\n\W*\d[^\n\p{L}]*)*)");
    const QStringView rest = QStringView(heading.text.end(), prose.source().text().constEnd()).left(1000);
    return rest.first((heading.isComment ? commentedRows : nextLine).match(rest.toString()).capturedLength());
}

std::vector<Description> labelledDescriptions(const Prose &prose)
{
    static const QRegularExpression link(
        R"((?<=[\p{L}\d"'*)\]])(?: *(?::=|<-|=>|->|→|:(?!:)|=(?!=))| (?:-|–|—|is|are|has|should be|must be|will be) )"
        R"(|は|为|是|(?<=\p{L})(?= *\r?(?:\n|$))))");
    const QString &text = prose.source().text();
    std::vector<Description> found;
    if (!hasLetters(text))
        return found;
    qsizetype previous = 0;
    // No puzzle comes with so many, and each takes a look at the vocabulary.
    for (int labelsLeft = 20'000; const QRegularExpressionMatch &match : link.globalMatch(text)) {
        if (--labelsLeft == 0)
            throw Error(Text::tr("There are too many words round the board. Keep only the start and the target."));
        QStringView label = QStringView(text).first(match.capturedStart()).sliced(previous).right(60);
        previous = match.capturedEnd();
        label = label.sliced(label.lastIndexOf(u'\n') + 1);
        const Firmness firmness = namesTheTarget(label);
        const std::optional<Clause> clause =
            firmness == Firmness::None ? std::nullopt : prose.clauseAt(label.end() - 1);
        if (!clause)
            continue;
        const QStringView rest(std::min(text.constData() + previous, clause->text.end()), clause->text.end());
        QStringView value = valueIn(rest);
        if (std::ranges::none_of(value, [](QChar c) { return c.isLetterOrNumber(); }) && !prose.leadsToCells(rest)) {
            if (wordsOfLabel(clause->text).size() > 2 || !meaningOf(clause->text).isOnlyALabel)
                continue;
            value = valueBelow(prose, *clause);
        }
        const bool isOfTheBoard =
            value.end() >= rest.trimmed().end() &&
            prose.leadsToCells(value.isEmpty() ? rest : QStringView(value.begin(), std::max(value.end(), rest.end())));
        const bool isIdle = clause->isRemote || (clause->isComment && value.isEmpty());
        if (!isOfTheBoard && !isIdle && (firmness == Firmness::Firm ? !describesNoBoard(value) : speaksOfPlaces(value)))
            found.push_back({{clause->text.begin() < label.begin() ? label.begin() : clause->text.begin(),
                              std::max(value.end(), label.end())},
                             value,
                             true});
    }
    return found;
}

/// Sentences that give the blank a place, or the tiles a pattern.
std::vector<Description> looseDescriptions(const Prose &prose)
{
    static const QRegularExpression subject =
        caseless("(?<![a-z])(" + QString(blankWords) +
                 R"(|zero|0(?= (goes|comes|first|in|at|should|must|ends|belongs|is (in|at)))|spiral|snail|)" +
                 "snake|descending|decreasing|(largest|highest|biggest) to)(?![a-z])|空格|空白|空き|空位|螺旋|渦巻");
    static const QRegularExpression place = caseless(
        R"((?<![a-z])(spiral|snail|snake|descending|decreasing|(largest|highest|biggest) to|corner|cent(er|re)|middle|(top|upper|bottom|lower)[ _-]?(left|right)|)"
        R"(first(?! (move|step|row|line|col))|at the (start|beginning|front|top)|(up|on) top|(ends?|finish\w*|belongs?|goal|target)\b.{0,20}\b(position|index|row|cell)|(before|ahead of) (the |tile )?1)(?![a-z])|)"
        R"(左上|右上|左下|中央|中心|中间|真ん中|最前|开头|先頭|螺旋|渦巻)");
    static const QRegularExpression step = caseless(R"(\b(up|down|left|right) first\b|\bfind\w* (the )?(blank|empty))");
    std::vector<Description> found;
    for (const Clause &clause : prose.clausesWith(subject)) {
        const QString text = clause.text.toString();
        if (!clause.isRemote && text.contains(place) && !text.contains(step))
            found.push_back({clause.text, clause.text});
    }
    return found;
}

Error unreadTarget(QStringView words)
{
    return Error(Text::tr("%1 may give a target, but is no board. In its place, write the target's numbers row by row, "
                          "or “goal:” and one of standard, blank-first, snake and spiral.")
                     .arg(quotedInFull(words)));
}

/// Code that tests a state against the numbers in rising order, or words that ask for those, put the 0 first.
void refuseOrderFromZero(const Prose &prose)
{
    static const QRegularExpression compared(
        R"([=!]= *(?:(?:list|tuple)\(|\[\*)?(?:sorted\(|range\((?:0, *)?[^,()]+\)))");
    static const QRegularExpression checksTheTiles(R"(\b(sorted|set|Counter)\(.*[=!]=)");
    for (const Clause &clause : prose.clausesWith(compared)) {
        if (!clause.text.toString().contains(checksTheTiles))
            throw unreadTarget(clause.text);
    }
    static const QRegularExpression fromZero = caseless(R"((?<![\w.])(0|zero) ?(to|through|thru|up to|\.\.+|…) ?\d)");
    static const QRegularExpression ordering =
        caseless(R"(\b(sort\w*|in (the )?order|ordered|(re)?arrange\w*|reads?|ascending|end up)\b)");
    for (const Clause &clause : prose.clausesWith(fromZero)) {
        if (!clause.isRemote && clause.text.toString().contains(ordering))
            throw unreadTarget(clause.text);
    }
}

bool speaksOfTheEnd(QStringView text)
{
    static const QRegularExpression end =
        caseless(R"(\b(go(es)?|comes?|should|must|ends?|belongs?|wants?|so that|solved?|goal|target|final\w*|)"
                 R"(finish\w*|home|needs?)\b|->|→|目标|目標|ゴール|最终|最終|完成)");
    return text.toString().contains(end);
}

/// Whether the words only say where the start has its blank.
bool isTrueOf(const Board &start, QStringView text)
{
    const Size size = start.size();
    const int row = size.row(start.blank());
    const int column = size.column(start.blank());
    const bool isInside = row > 0 && column > 0 && row < size.height - 1 && column < size.width - 1;
    const QString words = text.toString().toLower();
    const auto says = [&](const char *pattern) {
        return words.contains(QRegularExpression(QString::fromUtf8(pattern)));
    };
    if (speaksOfTheEnd(text) || says("spiral|snail|snake|descending|螺旋|渦巻") ||
        !says("\\b(is|starts?|begins?|sits|has|with|now)\\b|在|位于|あ[るり]"))
        return false;
    return says("cent|middle|中")
               ? isInside
               : !isInside && (!says("top|upper|first|上") || row == 0) && (!says("left|first|左") || column == 0) &&
                     (!says("bottom|lower|下") || row == size.height - 1) &&
                     (!says("right|右") || column == size.width - 1);
}

/// `list(range(9))` counts from the blank, and `list(range(1, 9)) + [0]` up to it.
std::optional<Preset> presetOfRange(QString code, const Board &start)
{
    static const QRegularExpression wrapping(
        R"(\.reshape\([^'"]*\)$|\b(list|tuple|np\.array|np\.(?=arange))|[][()\s;])");
    const QString cells = QStringLiteral(R"((?:%1|(\w+)\*\1|\w+\*\*2))").arg(start.size().cells());
    if (!code.contains(u"range") || start.numbering() != Numbering())
        return std::nullopt;
    code.remove(wrapping);
    if (code.contains(QRegularExpression(R"(^\*?a?range(?:0,)?)" + cells + '$')))
        return Preset::BlankFirst;
    return code.contains(QRegularExpression(R"(^\*?range1,)" + cells + "[+,]0,?$")) ? std::optional(Preset::Standard)
                                                                                    : std::nullopt;
}

} // namespace

std::optional<Preset> presetDescribed(QStringView text, const Board &start)
{
    static const QRegularExpression spiral(R"(\b(clockwise )?(spiral|snail)\b|螺旋形?|渦巻き?|らせん)");
    static const QRegularExpression snake(R"(\bsnake\b|蛇形)");
    static const QRegularExpression blank("\\b(" + QString(blankWords) + "|zero|0)\\b|空格|空白|空き|空位");
    static const QRegularExpression first(
        R"(\b((top|upper) left|first|beginning|front|at the start)\b|左上|最前|开头|先頭)");
    static const QRegularExpression last(R"(\b((bottom|lower) right|last|(at|in) the end|then)\b|右下|最后|最後|末尾)");
    static const QRegularExpression named(R"(\b(standard|usual|default|normal|classic|^ ?solved ?$)\b|标准|標準)");
    static const QRegularExpression rising(
        R"(\b(in order|ordered|(ascending|increasing|numerical) order|ascending)\b|顺序|順番)");
    static const QRegularExpression filler(
        R"(\b(the|an?|one|in|at|on|of|to|with|and|is|be|it|that|so|have|has|goes|go|comes|should|must|ends?|up|belongs|)"
        R"(tiles?|numbers|square|cell|corner|hand|position|state|goal|target|order|pattern|layout|solved?|all|other|rest)\b|)"
        R"(\b(sort|arrange|rearrange|put|get|slide|move|them|into|back)\b|)"
        R"(目标|目標|ゴール|状态|状態|位于|マス|です|[在角放はがをにの隅为是按 ])");
    if (text.size() > 200)
        return std::nullopt;
    if (const std::optional<Preset> preset = presetOfRange(text.toString().trimmed(), start))
        return preset;
    static const QRegularExpression punctuation(R"([\s"'`*_,.:;!、。#%/()>→-]+)");
    static const QRegularExpression camel("(?<=[a-z])(?=[A-Z])|(?<=blank)(?=first)");
    QString words = text.toString().replace(camel, " ").toLower().replace(punctuation, " ");
    const auto take = [&](const QRegularExpression &pattern) {
        return words.contains(pattern) && !words.replace(pattern, " ").isNull();
    };
    const bool isCounted =
        take(QRegularExpression(QStringLiteral("\\b1 (to |through )?%1\\b").arg(start.size().cells() - 1)));
    const bool isRising = take(rising) || isCounted;
    const std::array says{take(spiral), take(snake), take(first), take(last)};
    const bool hasBlank = take(blank);
    const bool isNamed = take(named);
    const auto count = std::ranges::count(says, true);
    if (!words.remove(filler).isEmpty() || count > 1 || hasBlank != (says[2] || says[3]))
        return std::nullopt;
    // With a number passed over, "in order" may leave the blank in that number's place, or last.
    if (count == 0)
        return isNamed || (isRising && start.numbering().absent == 0) ? std::optional(Preset::Standard) : std::nullopt;
    return says[0] ? Preset::Spiral : says[1] ? Preset::Snake : says[2] ? Preset::BlankFirst : Preset::Standard;
}

std::optional<Board> targetInWords(const Prose &prose, const Board &start)
{
    static const QRegularExpression code = caseless(
        R"(\((setq|setf|def\w*) \*?(goal|target)|\biota\((goal|target)|\b(goal|target)_(blank|empty|zero)\w* ?=)");
    for (const Clause &clause : prose.clausesWith(code)) {
        if (!prose.leadsToCells(clause.text))
            throw unreadTarget(clause.text);
    }
    std::optional<Board> target;
    const auto take = [&](const Description &description, std::optional<Preset> preset) {
        if (!preset || (target && *target != start.arranged(*preset)))
            throw unreadTarget(description.whole);
        target = start.arranged(*preset);
    };
    const std::vector<Description> labelled = labelledDescriptions(prose);
    constexpr std::size_t mostDescriptions = 50; // Each costs a dozen patterns.
    const std::vector<Description> loose = looseDescriptions(prose);
    if (labelled.size() + loose.size() > mostDescriptions)
        throw unreadTarget((labelled.empty() ? loose : labelled).front().whole);
    for (const Description &description : labelled) {
        const Board usual = start.arranged(Preset::Standard);
        const QString digits = description.value.toString().removeIf([](QChar c) { return !isDigit(c); });
        const bool isUsual = wordsOfLabel(description.value).isEmpty() && digits == joined(usual.numbers(), {});
        take(description, isUsual ? Preset::Standard : presetDescribed(description.value, start));
    }
    for (const Description &description : loose) {
        const bool isLabelled = std::ranges::any_of(labelled, [&](const Description &other) {
            return other.value.begin() < description.whole.end() && description.whole.begin() < other.value.end();
        });
        const std::optional<Preset> preset = presetDescribed(description.value, start);
        const bool isUsual = description.value.contains(u"right") &&
                             (description.value.contains(u"bottom") || description.value.contains(u"lower"));
        if (!isLabelled && !isUsual && !isTrueOf(start, description.whole))
            take(description, speaksOfTheEnd(description.whole) ? preset : std::nullopt);
    }
    if (!target)
        refuseOrderFromZero(prose);
    return target;
}

void refuseSecondTarget(const Prose &prose, const Puzzle &puzzle)
{
    const std::vector<Description> labelled = labelledDescriptions(prose);
    for (const Description &description : std::span(labelled).first(std::min<std::size_t>(labelled.size(), 50))) {
        const std::optional<Preset> preset = presetDescribed(description.value, puzzle.board);
        if (preset && puzzle.board.arranged(*preset).blank() != puzzle.target.blank())
            throw Error(Text::tr("There are two targets: %1, and the second board. Take one out.")
                            .arg(quotedInFull(description.whole)));
    }
}

bool speaksOfATarget(const Prose &prose)
{
    const auto hasValue = [](const Description &description) { return !description.value.trimmed().isEmpty(); };
    return std::ranges::any_of(labelledDescriptions(prose), hasValue) || !looseDescriptions(prose).empty();
}

} // namespace clockslide::io::reader
