#include "ui/widgets/records.h"

#include "ui/widgets/controls.h"

namespace clockslide::ui {
namespace {

/// Empty until there are five games.
QString averagesText(const Kind &kind, const io::Summary &summary)
{
    QStringList parts;
    for (const std::size_t index : {0, 1}) {
        if (const std::optional<double> average = summary.averages[index].latest)
            parts += RecordLabel::tr("Average of your last %1: %2.")
                         .arg(io::averagedCounts[index])
                         .arg(resultText(kind, average));
    }
    return parts.join(u' ');
}

QString standingText(const Kind &kind, const Logbook::Receipt &receipt)
{
    if (!receipt.bestBefore)
        return RecordLabel::tr("That is your first win of this kind. Now try to beat it.");
    const auto games = static_cast<int>(receipt.lastTen.size());
    const auto beaten = std::ranges::count_if(receipt.lastTen, [&](double other) { return receipt.result < other; });
    const QString rank = beaten == 0 ? QString()
                         : beaten == games
                             ? RecordLabel::tr("Better than your last %n game(s).", nullptr, games)
                             : RecordLabel::tr("Better than %1 of your last %2 games.").arg(beaten).arg(games);
    const QString best = (receipt.isBest() ? RecordLabel::tr("Your best was %1.") : RecordLabel::tr("Your best is %1."))
                             .arg(resultText(kind, receipt.bestBefore));
    return QStringList{rank, best, averagesText(kind, receipt.summary)}.join(u' ').trimmed();
}

} // namespace

QString resultText(const Kind &kind, std::optional<double> result)
{
    if (!result)
        return QStringLiteral("–");
    if (*result == io::didNotFinish)
        return RecordLabel::tr("unfinished");
    if (!kind.rules().isEndless())
        return timeText(*result, true);
    return *result == qRound(*result) ? RecordLabel::tr("%n clock(s)", nullptr, -qRound(*result))
                                      : RecordLabel::tr("%1 clocks").arg(-*result, 0, 'f', 1);
}

QString verdictText(const Session &session)
{
    if (!session.referee().verdict())
        return {};
    const auto &[key, wasRanked, receipt] = *session.referee().verdict();
    if (receipt && !receipt->failure.isEmpty())
        return RecordLabel::tr("This game is not in the history yet.");
    if (session.game().tally().isAssisted)
        return RecordLabel::tr("You had help, so this game sets no record.");
    if (!wasRanked && !session.game().attempt().kind)
        return RecordLabel::tr("The next puzzle counts for your records.");
    if (!wasRanked || (receipt && !receipt->counts))
        return RecordLabel::tr("This was practice. Only a first try sets a record.");
    return receipt ? standingText(session.referee().kind(), *receipt) : QString();
}

const Logbook::Receipt *countedReceipt(const Session &session)
{
    const Referee::Verdict *verdict = session.referee().verdict();
    return verdict && verdict->receipt && verdict->receipt->counts ? &*verdict->receipt : nullptr;
}

RecordLabel::RecordLabel(Logbook &logbook, Detail detail) : m_logbook(logbook), m_detail(detail)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setRole(this, "caption");
    connect(&logbook, &Logbook::changed, this, &RecordLabel::refresh);
}

void RecordLabel::setKind(const std::optional<Kind> &kind)
{
    if (std::exchange(m_kind, kind) == kind)
        return;
    clear();
    refresh();
}

void RecordLabel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void RecordLabel::refresh()
{
    if (!isVisible() || !m_kind)
        return;
    const auto show = [this, kind = *m_kind](const io::Summary &summary) {
        if (kind != m_kind || summary.wins == 0)
            return clear();
        const QString best = resultText(kind, summary.best);
        if (m_detail == Detail::Best)
            return setText(tr("Your best: %1").arg(best));
        const QString fewest = kind.isClock ? QString() : tr("Fewest moves: %1.").arg(summary.fewestMoves.value_or(0));
        setText(
            QStringList{tr("Your best is %1.").arg(best), fewest, averagesText(kind, summary)}.join(u' ').simplified());
    };
    m_logbook.ask(this, [kind = *m_kind](const io::GameLog &log) { return log.summary(kind); }, show, true);
}

} // namespace clockslide::ui
