#include "core/io/text/answer_labels.h"

#include "core/io/files.h"
#include "core/io/text/lexer/characters.h"
#include "core/io/text/parser/labels.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace clockslide::io {
namespace {

using reader::caseless;

std::optional<BareAnswer> answerInJson(const QString &text)
{
    const QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
    if (object["status"].toString() == u"unsolvable")
        return BareAnswer{{}, {}, true};
    for (const char *key : {"order", "moves", "solution", "path"}) {
        const QJsonValue steps = object[QLatin1StringView(key)];
        if (steps.isString())
            return BareAnswer{steps.toString()};
        if (steps.isArray())
            return BareAnswer{QString::fromUtf8(QJsonDocument(steps.toArray()).toJson(QJsonDocument::Compact))};
    }
    return std::nullopt;
}

/// Numbers with a colon, a stop or a bracket of their own are no steps, if they count up.
QString withoutStepNumbers(const QString &text)
{
    static const QRegularExpression index = caseless(
        R"((?<![^\s,;>→])(?:(?:step|move) ?#?|#|第)?(?:\((\d{1,7})\)(?= ?\w)|(\d{1,7})(?: ?[:)]|\.(?!\d)|步:?|手目:?)(?=[ \t]*\S)))");
    QString rest;
    qsizetype done = 0;
    int count = 0;
    int depth = 0;
    for (int expected = -1; const QRegularExpressionMatch &match : index.globalMatch(text)) {
        const int number = match.captured(match.lastCapturedIndex()).toInt();
        const QStringView between = QStringView(text).first(match.capturedStart()).sliced(done);
        depth += static_cast<int>(between.count(u'(') - between.count(u')'));
        if (depth > 0 || (expected < 0 ? number > 1 : number != expected))
            return text;
        expected = number + 1;
        rest.append(between).append(u' ');
        done = match.capturedEnd();
        ++count;
    }
    return count > 1 ? rest.append(QStringView(text).sliced(done)) : text;
}

/// "Length: 5" is one only beside something else, as "Moves: 5" alone slides that tile.
void takeCounts(BareAnswer &answer)
{
    static const QRegularExpression count = caseless(
        R"((?:\b(?:(?:number|no\.?) of |total )?(?:moves|steps|length|count|cost\w{0,10})|步数|手数) ?[:=] ?(\d+))"
        R"((?! ?[-,>→ ]{0,4}\d| ?[[(]| ?[udlr]\b))");
    const QString rest = QString(answer.steps).replace(count, " ");
    if (std::ranges::none_of(rest, [](QChar c) { return c.isLetterOrNumber() || c.isSymbol(); }))
        return;
    for (const QRegularExpressionMatch &match : count.globalMatch(answer.steps))
        answer.counts += match.captured(1);
    answer.steps = rest;
}

/// A line's label ends at its last colon.
QString withoutLabels(const QString &text)
{
    static const QRegularExpression steps(
        R"(\b[UDLR]{2,}\b|\b[udlr]{3,}\b|(?i:\b([udlr]|up|down|left|right)\W{1,4}([udlr]|up|down|left|right)\b)|)"
        R"(\d\W{1,4}\d+\W{1,4}\d|[:=] ?(\d|[UDLR]\b)|[←↑↓])");
    QString rest;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        qsizetype colon = std::max(line.lastIndexOf(u':'), line.lastIndexOf(u'='));
        colon = colon >= 0 && line.sliced(colon).startsWith(u"=>") ? line.lastIndexOf(u':') : colon;
        if (const QString label = line.first(colon + 1).toString(); label.contains(steps))
            throw Error(Text::tr("%1 may be a label, or hold steps. Write only the steps, in their order.")
                            .arg(quoted(label.trimmed())));
        rest.append(line.sliced(colon + 1)).append(u'\n');
    }
    return rest;
}

} // namespace

BareAnswer bareAnswer(const QString &text)
{
    static const QRegularExpression none = caseless(
        R"(\A\W*((answer|solution|output|result)\W+)?((it|this|the puzzle|there) (is|has) )?(none|null|no solutions?( exists?| found)?|)"
        R"(unsolvable|not solvable|impossible|(?<=-)1|无解|無解|解なし|解けない)\W*\z)");
    checkPuzzleLength(text.size());
    const QString plain = normalised(text).replace(u'\r', u'\n').trimmed();
    constexpr qsizetype longestVerdict = 80;
    if (plain.size() < longestVerdict && plain.contains(none))
        return {{}, {}, true};
    if (std::optional<BareAnswer> answer = answerInJson(plain))
        return *answer;
    static const QRegularExpression pair(R"((?<![\w ]\s|\w)(\d+)[:=@](\d+)\b|(?<=\d )(\d+)[:=@](\d+)\b)");
    BareAnswer answer{withoutStepNumbers(plain).replace(pair, R"(\1\3(\2\4))")};
    takeCounts(answer);
    answer.steps = withoutLabels(answer.steps.replace("; ", "\n"));
    const auto isStep = [](QChar c) { return c.isLetterOrNumber() || c.isSymbol(); };
    if (std::ranges::none_of(answer.steps, isStep) && std::ranges::any_of(plain, isStep) &&
        !answer.counts.contains(u"0"))
        throw Error(Text::tr("There is no step in %1.").arg(quoted(plain)));
    return answer;
}

} // namespace clockslide::io
