#include "ui/guide/state/board_guide.h"

namespace clockslide::ui {

using sliding::Board;
using sliding::Click;

BoardGuide::BoardGuide(SlidingSession &session, OtherGame &otherGame)
    : Guide(session, leadInSeconds), m_session(session), m_otherGame(otherGame)
{
    if (const Excerpt *seen = otherGame.board(session.start().size());
        seen && seen->finding.board() == session.start().board)
        otherGame.rememberTarget(session.start().target); // It may have been changed in the editor.
    connect(&session.settings(), &Settings::changed, this, &Guide::changed);
    m_session.planner().hold();
    connect(&session, &Activity::changed, this, &Guide::changed);
    connect(&session, &Activity::gameReplaced, this, &Guide::pause);
    connect(&session, &Activity::gameReplaced, this, &BoardGuide::beginIfFree, Qt::QueuedConnection);
}

void BoardGuide::end()
{
    if (std::exchange(m_hasEnded, true))
        return;
    const QSignalBlocker quiet(this); // Its views may be half gone.
    pause();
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
    // There would be nothing to follow from the end, and the other game has not been played along.
    if (std::exchange(m_isNew, false) && !m_hasEnded && m_session.isWon()) {
        if (m_session.game().showsPlan() && m_session.game().planStep() > 0)
            m_session.seek(0);
        else
            m_session.showSolutionFromStart();
    }
    if (!m_session.isRecordAtStake())
        begin();
}

bool BoardGuide::isReady() const
{
    return m_session.game().showsPlan() && (!m_session.isSearching() || m_session.game().planStep() > 0);
}

std::vector<Click> BoardGuide::clicks(int way) const
{
    if (!isReady())
        return {};
    const Game &game = m_session.game();
    const Board from = way > 0 ? m_session.puzzle().board : m_session.boardBeforeMovesInView();
    const std::span<const int> moves =
        way > 0 ? game.movesAhead() : std::span(game.plan()->moves).first(game.planStep());
    if (m_session.settings().followsBy() != static_cast<int>(FollowBy::SingleTiles))
        return clicksOf(from.size(), from.blank(), moves);
    std::vector<Click> singles;
    for (int blank = from.blank(); const int cell : moves)
        singles.push_back({cell, from.size().direction(std::exchange(blank, cell), cell).value(), 1});
    return singles;
}

std::vector<Click> BoardGuide::nextClicks() const
{
    std::vector<Click> next = showsHomes() ? std::vector<Click>() : clicks(1);
    next.resize(std::min(next.size(), mostMarks));
    return next;
}

std::vector<Guide::Step> BoardGuide::steps(int way) const
{
    std::vector<Step> those;
    for (const Click &click : clicks(way))
        those.push_back({click.cell, click.length});
    return those;
}

/// With keys, a run takes a press for each of its tiles.
int BoardGuide::paceMs(Step step) const
{
    const bool isByKeys = m_session.settings().followsBy() != static_cast<int>(FollowBy::Clicks);
    return qRound(m_session.settings().paceMs() * (isByKeys ? 0.6 + 0.4 * step.moves : 1));
}

void BoardGuide::step(int way)
{
    Guide::step(way);
    if (!isReady() && way > 0)
        begin();
}

std::optional<Board> BoardGuide::guess(std::span<const int> firstTiles) const
{
    if (!isReady())
        return likeliestBoard(m_session.puzzle().board, {}, 0, firstTiles);
    return likeliestBoard(m_session.boardBeforeMovesInView(), m_session.game().plan()->moves,
                          m_session.game().planStep(), firstTiles);
}

/// The last step of the solution that leads to this board.
std::optional<int> BoardGuide::stepOf(const Board &board) const
{
    if (!isReady())
        return std::nullopt;
    const Moves &way = m_session.game().plan()->moves;
    Board onTheWay = m_session.boardBeforeMovesInView();
    std::optional<int> found = onTheWay == board ? std::optional(0) : std::nullopt;
    for (int step = 0; step < std::ssize(way); ++step) {
        onTheWay.slide(way[step]);
        found = onTheWay == board ? step + 1 : found;
    }
    return found;
}

bool BoardGuide::isWithinReach(const Board &board) const
{
    const sliding::Puzzle between{m_session.puzzle().board, board};
    if (board.size() != between.size())
        return false;
    // A quick player makes several moves between two looks, while two shuffles are several times as far apart.
    const int reach = std::min(board.size().cells() / 2 + 1, 2 * (board.size().width + board.size().height));
    return stepOf(board) || (between.parity().solvable() && between.manhattan() <= reach);
}

bool BoardGuide::isDone() const
{
    return m_session.isWon() || !m_session.puzzle().parity().solvable() || (isReady() && clicks(1).size() <= 1);
}

void BoardGuide::aimAt(const Board &target)
{
    sliding::Puzzle next{m_session.puzzle().board, target};
    next.target.setNumbering(next.board.numbering());
    m_otherGame.rememberTarget(next.target);
    m_session.startFrom(next);
    begin();
}

void BoardGuide::arriveAt(const Board &board)
{
    if (board == m_session.puzzle().board)
        return;
    pause();
    if (const std::optional<int> step = stepOf(board)) {
        m_slips = std::max(m_slips - 1, 0);
        m_session.seek(*step);
        return;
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
