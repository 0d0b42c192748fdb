#include "ui/guide/state/board_guide.h"

namespace clockslide::ui {

using sliding::Board;
using sliding::Click;

BoardGuide::BoardGuide(SlidingSession &session) : m_session(session)
{
    m_session.planner().hold();
    m_beat.setSingleShot(true);
    m_beat.setTimerType(Qt::PreciseTimer);
    connect(&m_beat, &QTimer::timeout, this, &BoardGuide::beat);
    connect(&session, &Activity::changed, this, &BoardGuide::changed);
    connect(&session, &Activity::gameReplaced, this, &BoardGuide::pause);
    connect(&session, &Activity::gameReplaced, this, &BoardGuide::beginIfFree, Qt::QueuedConnection);
}

void BoardGuide::end()
{
    m_beat.stop();
    if (!std::exchange(m_hasEnded, true))
        m_session.planner().release();
}

void BoardGuide::begin()
{
    if (!m_hasEnded && (!m_session.isSearching() || m_session.game().showing() != Showing::Solution ||
                        m_session.planner().countsOtherwise()))
        m_session.showSolution();
}

void BoardGuide::beginIfFree()
{
    if (!m_session.isRecordAtStake())
        begin();
}

bool BoardGuide::isReady() const
{
    return m_session.game().showsPlan() && (!m_session.isSearching() || m_session.game().planStep() > 0);
}

std::vector<Click> BoardGuide::clicksAhead() const
{
    const Board &board = m_session.puzzle().board;
    return isReady() ? clicksOf(board.size(), board.blank(), m_session.game().movesAhead()) : std::vector<Click>();
}

std::vector<Click> BoardGuide::clicksMade() const
{
    if (!isReady())
        return {};
    const Board start = m_session.boardBeforeMovesInView();
    return clicksOf(start.size(), start.blank(),
                    std::span(m_session.game().plan()->moves).first(m_session.game().planStep()));
}

std::vector<Click> BoardGuide::nextClicks() const
{
    std::vector<Click> clicks = clicksAhead();
    clicks.resize(std::min(clicks.size(), mostClicksShown));
    return clicks;
}

Activity::Progress BoardGuide::progress() const
{
    const int made = static_cast<int>(clicksMade().size());
    return {made, made + static_cast<int>(clicksAhead().size())};
}

void BoardGuide::step(int way)
{
    pause();
    if (isReady())
        advance(way);
    else if (way > 0)
        begin();
}

void BoardGuide::advance(int way)
{
    if (const std::vector<Click> clicks = way > 0 ? clicksAhead() : clicksMade(); !clicks.empty())
        m_session.stepBy(way > 0 ? clicks.front().length : -clicks.back().length);
}

void BoardGuide::togglePace()
{
    if (isPacing() || clicksAhead().empty()) {
        pause();
        return;
    }
    m_countdown = leadInSeconds + 1;
    beat();
}

void BoardGuide::pause()
{
    m_beat.stop();
    m_countdown = 0;
    emit changed();
}

void BoardGuide::beat()
{
    if (m_countdown > 0)
        --m_countdown;
    else
        advance(1);
    if (const std::vector<Click> clicks = clicksAhead(); !clicks.empty()) {
        // With keys, a run takes a press for each of its tiles.
        const bool isByKeys = m_session.settings().followsBy() != static_cast<int>(FollowBy::Clicks);
        const double presses = isByKeys ? 0.6 + 0.4 * clicks.front().length : 1;
        m_beat.start(m_countdown > 0 ? 1000 : qRound(m_session.settings().paceMs() * presses));
    }
    emit changed();
}

std::optional<Board> BoardGuide::guess(std::span<const int> firstTiles) const
{
    if (!isReady())
        return likeliestBoard(m_session.puzzle().board, {}, 0, firstTiles);
    return likeliestBoard(m_session.boardBeforeMovesInView(), m_session.game().plan()->moves,
                          m_session.game().planStep(), firstTiles);
}

void BoardGuide::arriveAt(const Board &board)
{
    if (board == m_session.puzzle().board)
        return;
    pause();
    if (isReady()) {
        const Moves way = m_session.game().plan()->moves;
        Board onTheWay = m_session.boardBeforeMovesInView();
        std::optional<int> found = onTheWay == board ? std::optional(0) : std::nullopt;
        for (int step = 0; step < std::ssize(way); ++step) {
            onTheWay.slide(way[step]);
            found = onTheWay == board ? step + 1 : found;
        }
        if (found) {
            m_slips = std::max(m_slips - 1, 0);
            m_session.seek(*found);
            return;
        }
    }
    for (const sliding::Detour &detour : detoursFrom(m_session.puzzle().board, 2)) {
        if (detour.board != board)
            continue;
        // The way back from a slip or two is nearly as short as any, and needs no waiting.
        constexpr int mostSlipsRetraced = 2;
        const bool keepsPlan = isReady() && ++m_slips <= mostSlipsRetraced;
        m_session.stray(detour.moves, keepsPlan);
        if (!keepsPlan) {
            m_slips = 0;
            m_session.showSolution();
        }
        return;
    }
    m_slips = 0;
    sliding::Puzzle next{board, m_session.puzzle().target};
    next.board.setNumbering(next.target.numbering());
    m_session.startFrom(next);
    begin();
}

} // namespace clockslide::ui
