#include "core/io/history/kinds.h"

#include "core/io/text/lexer/size_text.h"
#include "core/io/wording/clock_wording.h"

namespace clockslide::io {
namespace {

/// Empty for a full shuffle.
QString shuffleName(int distance)
{
    return distance == 0               ? QString()
           : distance == gentleShuffle ? Text::tr("gentle shuffle")
           : distance == mediumShuffle ? Text::tr("medium shuffle")
                                       : Text::tr("shuffled by %n move(s)", nullptr, distance);
}

/// Empty for a plain game.
QString modeName(const Kind &kind)
{
    return Text::tr(kind.isClock ? kind.rules().clockName : kind.rules().boardName)
        .replace("%1", QString::number(kind.legs));
}

} // namespace

Kind kindOf(const AnyGame &game)
{
    const Game &played = asGame(game);
    // A shuffle from release 1.0 has only its category.
    if (const std::optional<Kind> &kind = played.attempt().kind ? played.attempt().kind : played.tally().category)
        return *kind;
    if (const auto *board = std::get_if<SlidingGame>(&game))
        return {.width = board->start().size().width, .height = board->start().size().height};
    return {.isClock = true, .width = std::get<ClockGame>(game).start().clock().size()};
}

QString kindName(const Kind &kind)
{
    if (!kind.unknown.empty())
        return kindText(kind);
    // The player chooses no size for these.
    if (kind.rules().isOfADay || kind.rules().isEndless())
        return modeName(kind);
    if (kind.isClock)
        return kind.level ? Text::tr("Clock of %1 numbers · %2")
                                .arg(kind.width)
                                .arg(difficultyName(static_cast<clocks::Difficulty>(*kind.level)))
                          : Text::tr("Clock of %1 numbers").arg(kind.width);
    QStringList parts{sizeText({kind.width, kind.height}), shuffleName(kind.distance), modeName(kind),
                      kind.isPhoto ? Text::tr("photo") : QString()};
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace clockslide::io
