#include "ui/widgets/records.h"

#include "ui/widgets/controls.h"

namespace clockslide::ui {
namespace {

QString recordText(const Kind &kind, const io::Summary &summary)
{
    if (summary.wins == 0)
        return RecordLabel::tr("No records yet for this kind of game.");
    const QString best = resultText(kind, summary.best);
    return (kind.isClock ? RecordLabel::tr("Best: %1.").arg(best)
                         : RecordLabel::tr("Best time %1, fewest moves %2.")
                               .arg(best, QString::number(summary.fewestMoves.value_or(0)))) +
           u'\n' +
           RecordLabel::tr("Average of 5: %1. Of 12: %2.")
               .arg(resultText(kind, summary.averages[0].latest), resultText(kind, summary.averages[1].latest));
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
        return RecordLabel::tr("Games with hints set no records.");
    if (!wasRanked && !session.game().attempt().kind)
        return RecordLabel::tr("Press New for a puzzle that sets records.");
    if (!wasRanked || (receipt && !receipt->counts))
        return RecordLabel::tr("Only first tries at new puzzles set records.");
    return receipt ? recordText(session.referee().kind(), receipt->summary) : QString();
}

bool isNewBest(const Session &session)
{
    const Referee::Verdict *verdict = session.referee().verdict();
    return verdict && verdict->receipt && verdict->receipt->isBest;
}

RecordLabel::RecordLabel(const Session &session) : m_session(session)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setRole(this, "caption");
    connect(&session, &Activity::gameReplaced, this, &RecordLabel::refresh);
    connect(session.referee().logbook(), &Logbook::changed, this, &RecordLabel::refresh);
}

void RecordLabel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void RecordLabel::refresh()
{
    if (!isVisible())
        return;
    if (!m_session.game().attempt().kind && !m_session.game().tally().category) {
        setText(tr("Press New for a puzzle that sets records."));
        return;
    }
    const Kind kind = m_session.referee().kind();
    m_session.referee().logbook()->ask(
        this, [kind](const io::GameLog &log) { return log.summary(kind); },
        [this, kind](const io::Summary &summary) { setText(io::kindName(kind) + u'\n' + recordText(kind, summary)); },
        true);
}

} // namespace clockslide::ui
