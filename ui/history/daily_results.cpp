#include "ui/history/daily_results.h"

#include "core/io/days.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

QString dailyResult(std::span<const io::Entry> entries, int day, bool isBoard)
{
    int tries = 0;
    bool hadHelp = false;
    for (const io::Entry &entry : entries) {
        if (entry.day != day || entry.kind.isClock == isBoard)
            continue;
        ++tries;
        hadHelp |= entry.isAssisted;
        if (!entry.isWon())
            continue;
        QStringList parts(timeText(entry.seconds, true));
        if (isBoard)
            parts += Text::tr("%n move(s)", nullptr, entry.moves.value_or(0));
        if (tries > 1)
            parts += Text::tr("try %1").arg(tries);
        if (hadHelp)
            parts += Text::tr("with help");
        return parts.join(" · ");
    }
    return tries > 0 ? Text::tr("Not solved yet") : QString();
}

QString sharedResult(std::span<const io::Entry> entries, int day)
{
    QStringList lines("Clockslide " + io::dateOfDay(day).toString(Qt::ISODate));
    for (const bool isBoard : {false, true}) {
        if (const QString result = dailyResult(entries, day, isBoard); !result.isEmpty())
            lines += (isBoard ? Text::tr("Board: %1") : Text::tr("Clock: %1")).arg(result);
    }
    if (const int days = io::streakOf(entries, io::dateOfDay(day)).current; days > 1)
        lines += Text::tr("Streak: %n day(s)", nullptr, days);
    return lines.join(u'\n');
}

} // namespace clockslide::ui
