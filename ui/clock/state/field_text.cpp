#include "ui/clock/state/field_text.h"

#include "core/io/text/lexer/characters.h"
#include "ui/clock/state/dial_source.h"

#include <QRegularExpression>

namespace clockslide::ui {
namespace {

bool isOneNodeADigit(const QString &text)
{
    static const QRegularExpression twoNumbers(R"(\p{Nd}\P{Nd}+\p{Nd})");
    static const QRegularExpression longGroup(R"(\p{Nd}{3})");
    static const QRegularExpression notDigitOrSpace(R"([^\p{Nd}\p{Zs}])");
    return !text.contains(twoNumbers) || (text.contains(longGroup) && !text.contains(notDigitOrSpace));
}

} // namespace

clocks::Clock clockInField(const QString &text)
{
    const QString plain = isOneNodeADigit(text) ? io::normalised(text).remove(u' ') : text;
    if (io::isWholeNumber(plain) && plain.contains(u'0'))
        throw Error(Text::tr("A clock has no 0. For numbers above 9, type commas between them."));
    clocks::Clock clock = plain.isEmpty() ? clocks::Clock() : io::readClock(plain);
    DialSource::checkFits(clock);
    return clock;
}

QList<std::pair<int, int>> numberSpans(const QString &text)
{
    static const QRegularExpression number(R"(\p{Nd}+)");
    static const QRegularExpression digit(R"(\p{Nd})");
    QList<std::pair<int, int>> spans;
    for (const QRegularExpressionMatch &match : (isOneNodeADigit(text) ? digit : number).globalMatch(text))
        spans.emplace_back(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()));
    return spans;
}

QString fieldText(const clocks::Clock &clock)
{
    const bool areDigits = std::ranges::all_of(clock.values(), [](int value) { return value < 10; });
    return areDigits ? joined(clock.values(), "") : io::clockLine(clock);
}

} // namespace clockslide::ui
