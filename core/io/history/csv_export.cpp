#include "core/io/history/csv_export.h"

#include "core/io/days.h"
#include <QDateTime>
#include <QRegularExpression>

namespace clockslide::io {
namespace {

struct ExportStopped {};

/// A spreadsheet would run a field that begins like a formula. An apostrophe tells it that this is text.
QString textField(QString text)
{
    static const QRegularExpression formula(R"(^(\s*[-=+@＝＋－＠]|[\t\r]))",
                                            QRegularExpression::UseUnicodePropertiesOption);
    if (text.contains(formula))
        text.prepend(u'\'');
    return text.isEmpty() ? text : u'"' + text.replace(u'"', "\"\"") + u'"';
}

/// The puzzles, the cells moved and their times, each with a bar between legs.
std::array<QString, 3> legTexts(const std::vector<AnyGame> &legs)
{
    std::array<QStringList, 3> lists;
    for (const AnyGame &leg : legs) {
        const auto *board = std::get_if<SlidingGame>(&leg);
        Moves cells;
        std::ranges::transform(asGame(leg).history().steps, std::back_inserter(cells), &History::Step::cell);
        lists[0] += board ? puzzleLine(board->start()) : clockLine(std::get<ClockGame>(leg).start().clock());
        lists[1] += joined(cells, " ");
        lists[2] += joined(asGame(leg).attempt().moveMs, " ");
    }
    return {lists[0].join(" | "), lists[1].join(" | "), lists[2].join(" | ")};
}

/// Takes from the front of a text as much as a spreadsheet's cell holds, and parts no number.
QString takeCell(QString &text)
{
    constexpr qsizetype longest = 32'000; // Excel cuts a cell off at 32,767 characters.
    const qsizetype afterSpace = text.size() > longest ? text.lastIndexOf(u' ', longest - 1) + 1 : 0;
    const QString cell = text.left(afterSpace > 0 ? afterSpace : longest);
    text.remove(0, cell.size());
    return textField(cell);
}

bool hasLostMoves(const Entry &entry, const std::vector<AnyGame> &legs)
{
    return entry.moves && std::ssize(legs) < std::max(1, entry.legs);
}

/// One line, unless the moves need more cells than one.
QByteArray csvLines(const Entry &entry, const std::vector<AnyGame> &legs)
{
    constexpr std::array outcomes{"unfinished", "won", "lost"};
    const std::optional<double> pace = entry.movesASecond();
    QStringList fields{entry.began ? QDateTime::fromMSecsSinceEpoch(*entry.began).toString(Qt::ISODate) : QString(),
                       textField(kindText(entry.kind)),
                       outcomes.at(static_cast<std::size_t>(entry.outcome)),
                       entry.counts ? "1" : "0",
                       entry.isAssisted ? "1" : "0",
                       QString::number(entry.seconds, 'f', 3),
                       entry.moves ? QString::number(*entry.moves) : QString(),
                       pace ? QString::number(*pace, 'f', 2) : QString(),
                       QString::number(entry.legs),
                       dateOfDay(entry.day).toString(Qt::ISODate),
                       textField(entry.note)};
    std::array<QString, 3> texts = legTexts(legs);
    if (hasLostMoves(entry, legs))
        texts[0] += legs.empty() ? "damaged" : " | damaged";
    QByteArray lines;
    do {
        lines +=
            (fields + QStringList{takeCell(texts[0]), takeCell(texts[1]), takeCell(texts[2])}).join(u',').toUtf8() +
            "\r\n";
        fields[2] = QStringLiteral("continued");
        std::fill(fields.begin() + 3, fields.end(), QString());
    } while (!std::ranges::all_of(texts, &QString::isEmpty));
    return lines;
}

} // namespace

std::optional<int> exportCsv(const GameLog &log, std::span<const Entry> entries, const QString &path,
                             const std::stop_token &stop, const std::function<void(std::size_t)> &progress)
{
    constexpr std::size_t batchSize = 500; // Between two batches, another window can store a game.
    int damagedGames = 0;
    bool metDamage = false;
    const auto produce = [&](const WritePart &write) {
        // Without the byte-order mark, Excel would not read it as UTF-8.
        write("\xEF\xBB\xBF"
              "began,kind,outcome,counts,assisted,seconds,moves,moves_a_second,solved,day,note,puzzle,cells,ms\r\n");
        for (std::size_t done = 0; done < entries.size();) {
            if (stop.stop_requested())
                throw ExportStopped();
            const GameLog::Batch batch = log.legsOf(entries.subspan(done, std::min(batchSize, entries.size() - done)));
            QByteArray lines;
            for (const std::vector<AnyGame> &legs : batch.legs) {
                damagedGames += hasLostMoves(entries[done], legs) ? 1 : 0;
                lines += csvLines(entries[done++], legs);
            }
            // The file that this would replace may have the only copy of those moves.
            metDamage |= batch.metDamage;
            if (metDamage && damagedGames > 0)
                throw Error(
                    Text::tr("Nothing was exported, as the history was damaged. Export again for what was saved."));
            write(lines);
            if (progress)
                progress(done);
        }
    };
    try {
        writeInParts(path, produce);
    } catch (const ExportStopped &) {
        return std::nullopt;
    }
    return damagedGames;
}

} // namespace clockslide::io
