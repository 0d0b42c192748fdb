#include "ui/sliding/state/split_table.h"

#include "core/sliding/splits.h"

namespace clockslide::ui {
namespace {

std::vector<int> timesOfParts(const io::SlidingGame &game, sliding::Peeling peeling)
{
    const Attempt &attempt = game.attempt();
    Moves moves(std::min<std::size_t>(game.moveCount(), attempt.moveMs.size()));
    std::ranges::transform(std::span(game.history().steps).first(moves.size()), moves.begin(), &History::Step::cell);
    std::vector<int> times = sliding::splitsOf(game.start(), moves, peeling);
    for (int &made : times)
        made = made > 0 ? attempt.moveMs[made - 1] : attempt.challenge.msBefore;
    return times;
}

/// Indexed by leg; a leg that is not there, or not won, has none.
std::optional<int> endOfLeg(std::span<const io::AnyGame> legs, int leg)
{
    for (const io::AnyGame &whole : legs) {
        const Game &game = io::asGame(whole);
        if (game.attempt().challenge.leg == leg && game.isWon() && !game.attempt().moveMs.empty())
            return game.attempt().moveMs.back();
    }
    return std::nullopt;
}

} // namespace

SplitTable::SplitTable(const Session &session) : m_session(session)
{
    connect(&session, &Activity::gameReplaced, this, [this] {
        m_isStale = true;
        if (!m_session.referee().isUnderWay() || m_session.challenge().leg == 0)
            m_stored = {};
        ++m_loads;
        emit changed();
    });
}

void SplitTable::load()
{
    m_isStale = false;
    const auto query = [kind = m_session.referee().kind(),
                        key = QString::fromStdString(m_session.game().attempt().key)](const io::GameLog &log) {
        // The key of a game from release 1.0 is empty, as is that of a game not yet begun.
        return Stored{log.bestLegs(kind, key), key.isEmpty() ? std::vector<io::AnyGame>() : log.legsOfAttempt(key)};
    };
    m_session.referee().logbook()->ask(
        this, query,
        [this, number = m_loads](const Stored &stored) {
            if (number == m_loads) {
                m_stored = stored;
                emit changed();
            }
        },
        true);
}

std::vector<SplitTable::Row> SplitTable::rows()
{
    if (m_isStale)
        load();
    const io::AnyGame now = m_session.snapshot();
    const Challenge &challenge = m_session.challenge();
    std::vector<Row> rows;
    if (challenge.legs > 1) {
        for (int leg = 0; leg < challenge.legs; ++leg)
            rows.push_back(
                {endOfLeg(leg == challenge.leg ? std::span(&now, 1) : std::span<const io::AnyGame>(m_stored.own), leg),
                 endOfLeg(m_stored.best, leg)});
        if (challenge.leg > 0 && challenge.leg <= challenge.legs)
            rows[challenge.leg - 1].ms = challenge.msBefore;
        return rows;
    }
    const auto peeling = static_cast<sliding::Peeling>(m_session.settings().peeling());
    const auto &game = std::get<io::SlidingGame>(now);
    rows.resize(sliding::partsOf(game.start().target, peeling).size());
    const auto fill = [&](const io::SlidingGame &from, std::optional<int> Row::*column) {
        const std::vector<int> times = timesOfParts(from, peeling);
        for (std::size_t part = 0; part < std::min(times.size(), rows.size()); ++part)
            rows[part].*column = times[part];
    };
    fill(game, &Row::ms);
    if (const auto *best = m_stored.best.empty() ? nullptr : std::get_if<io::SlidingGame>(m_stored.best.data()))
        fill(*best, &Row::bestMs);
    return rows;
}

} // namespace clockslide::ui
