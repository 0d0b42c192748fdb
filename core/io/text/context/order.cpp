#include "core/io/text/context/order.h"

#include "core/io/text.h"
#include "core/io/text/parser/labels.h"

#include <QRegularExpression>

namespace clockslide::io::reader {
namespace {

/// The first clause with the pattern that speaks of the puzzle, and not of its moves or of a solver's work.
std::optional<Clause> clauseOnTheOrder(const Prose &prose, const QRegularExpression &pattern, bool mustBeNear)
{
    static const QRegularExpression otherMatter = caseless(
        R"(\b(path|moves?|moved|moving|solutions?|answer|route|steps?|hands?|jumps?|either|both|slides?|solv(e|ed|ing) (it |this )?)"
        R"((by|col|row)\w*|clockwise (or|and) \S+( ?clockwise)?|(not|no|never) (be )?(anti|counter|col|by col|transp|revers|flip|rotat|mirror))|(major|wise|transposed?|reversed)\W? *[:=] *false|指针|針[がはを])");
    for (const Clause &clause : prose.clausesWith(pattern)) {
        const QString text = clause.text.toString();
        if ((!clause.isRemote || !mustBeNear) && !text.contains(otherMatter))
            return clause;
    }
    return std::nullopt;
}

const QRegularExpression &backwardsPattern()
{
    static const QRegularExpression pattern = caseless(
        R"((?<![\w.])(reversed|in reverse|reverse order|backwards?|back to front|right[ -]to[ -]left|)"
        R"(last to first|mirror(ed| image)|flipped|rotated|turned (by|through|left|right|\d)|upside[ -]down|)"
        R"(transposed?|bottom[ -](to[ -]top|up|row first)|from the bottom(?! of)|boustrophedon|last row first)(?![\w(])|)"
        R"(\b(rotate|flip|mirror|reverse) (of|this|it|them|the (board|list|grid|rows|order|numbers))\b|)"
        R"(\b(but|then|now) (swap|exchange|switch)\b|)"
        R"(转置|転置|倒序|逆序(?![数对])|反序|逆順|翻转|反転|旋转|回転|从下[到往]上|从右[到往]左|下から|右から)");
    return pattern;
}

} // namespace

void refuseOtherBoardOrder(const Prose &prose)
{
    static const QRegularExpression byColumns = caseless(
        R"(col(umn)?s?[ _-]?(major|wise|first|order)|(?<!rows )\b(by|down( the| each)?|in|as) columns?\b(?! \d)|)"
        R"(\b(is|are) (a |one |the )?columns?\b|\bfortran[ -]order|\^\{?\\?(T|top|intercal)\b|\border\W{1,4}f\b|(?<![\w ,])col(umn)?s\W? *[:=][ \n]*[[(]+ *\d|)"
        R"((?m:^)\W*col(umn)? ?[1a] *[:=]|按列|列优先|列優先|列ごと|列順|每[一]?行是一列|縦に|竖着)");
    static const QRegularExpression byTiles = caseless(
        R"(\b(positions?|places?|locations?|cells?|index|indices) of ((each|every|the|that) tiles?|tiles)\b|\binverse permutation|)"
        R"(\bwhere (each |every )?tile \w* ?(is|sits|stands)\b|\btile ?(->|=>|to) ?(position|cell|index)|)"
        R"(\b(position|pos|location)s?_of\w* *= *[[({] *\d|\btile_(position|pos|location)s? *= *[[({] *\d)");
    for (const QRegularExpression *pattern : {&byColumns, &byTiles, &backwardsPattern()}) {
        if (const std::optional<Clause> clause = clauseOnTheOrder(prose, *pattern, pattern != &byColumns))
            throw Error(Text::tr("%1 may mean that the numbers are in another order. Write the board as it is seen, "
                                 "row by row from the top left, and take those words out.")
                            .arg(quotedInFull(clause->text)));
    }
}

void refuseOtherClockOrder(const Prose &prose)
{
    static const QRegularExpression otherWay =
        caseless(R"((anti|counter)[ _-]?clock|\b(ccw|acw|widdershins)\b|clockwise"? *[:=] *(false|no)\b|not clockwise|)"
                 R"(\b(from|(start|begin)\w* (at|on|with)|first \w* ?(is )?at) (the )?(bottom|(left|right)(?! to)|)"
                 R"(([1-9]|1[01]) ?o.?clock)|逆时针|逆時針|反時計|左回り)");
    for (const QRegularExpression *pattern : {&otherWay, &backwardsPattern()}) {
        if (const std::optional<Clause> clause = clauseOnTheOrder(prose, *pattern, pattern != &otherWay))
            throw Error(Text::tr("%1 may mean that the numbers are in another order. Write them clockwise from the "
                                 "top, and take those words out.")
                            .arg(quotedInFull(clause->text)));
    }
}

} // namespace clockslide::io::reader
