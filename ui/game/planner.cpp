#include "ui/game/planner.h"

#include "core/sliding/clicks.h"

#include <cassert>

namespace clockslide::ui {

Planner::Planner(io::AnyGame &game, Settings &settings, Playback &playback, JobMaker makeJob)
    : m_game(game), m_settings(settings), m_playback(playback), m_makeJob(std::move(makeJob))
{
    connect(&settings, &Settings::changed, this, &Planner::followSettings);
    connect(&m_runner, &Runner::failed, this, &Planner::failed);
    connect(&m_runner, &Runner::finished, this, [this] {
        this->game().setPlanSettled(!m_runner.wasStopped());
        emit edited();
        emit finished(std::exchange(m_queuedHints, 0));
    });
}

bool Planner::isProved() const
{
    const std::optional<Plan> &plan = game().plan();
    return plan &&
           (game().countsClicks() ? clicksFromAnchor(plan->moves) == plan->clicksLowerBound : plan->isShortest());
}

bool Planner::wantsFewClicks() const
{
    return std::holds_alternative<io::SlidingGame>(m_game) &&
           (isHeld() ? m_settings.followsBy() == static_cast<int>(FollowBy::Clicks)
                     : m_settings.fewest() == static_cast<int>(sliding::Fewest::Clicks));
}

/// A held plan that has been begun stays, whatever it counts.
bool Planner::countsOtherwise() const
{
    return game().countsClicks() != wantsFewClicks() && (!isHeld() || game().planStep() == 0);
}

std::span<const int> Planner::offer() const
{
    return game().showsPlan() ? std::span<const int>(game().plan()->shorter) : std::span<const int>();
}

int Planner::clicksFromAnchor(std::span<const int> moves) const
{
    const sliding::Board &start = std::get<io::SlidingGame>(m_game).start().board;
    const int anchor = game().plan().value().anchor;
    const int blank = anchor > 0 ? game().history().steps[anchor - 1].cell : start.blank();
    return static_cast<int>(sliding::clicksOf(start.size(), blank, moves).size());
}

std::vector<int> Planner::cellsToClick() const
{
    constexpr std::size_t few = 3;
    const std::span<const int> ahead = game().movesAhead();
    const std::span<const int> near = ahead.first(std::min(ahead.size(), few * sliding::Size::maxSide));
    std::vector<int> cells(near.begin(), near.end());
    if (game().countsClicks()) {
        const sliding::Board &board = std::get<io::SlidingGame>(m_game).position().board;
        cells.clear();
        for (const sliding::Click &click : sliding::clicksOf(board.size(), board.blank(), near))
            cells.push_back(click.cell);
    }
    cells.resize(std::min(cells.size(), few));
    return cells;
}

bool Planner::needsSearch() const
{
    return !game().isWon() &&
           (!game().plan() || countsOtherwise() || (!isHeld() && !game().plan()->isSettled && !isProved()));
}

void Planner::search(Effort effort)
{
    game().setCountsClicks(wantsFewClicks());
    io::AnyGame from = m_game;
    io::asGame(from).seek(0);
    assert(!game().plan() || io::asGame(from).moveCount() == game().plan()->anchor);
    m_effort = effort;
    m_latest = {};
    cancelCatchUp();
    m_runner.start(m_makeJob(from, effort));
}

void Planner::searchFromHere(Effort effort)
{
    game().takeOffer();
    if (effort == Effort::Proof || needsSearch()) {
        discard();
        game().trimPlan();
        search(effort);
    }
    emit changed();
}

void Planner::searchAgain()
{
    game().setPlanSettled(false);
    if (game().showsPlan() && !isProved() && !isHeld())
        catchUp();
}

void Planner::deliver(const sliding::Answer &answer)
{
    assert(isSearching());
    m_latest = answer;
    if (answer.status != sliding::Answer::Status::Solved)
        return;
    // A player who is on the way along the plan may be following it in another game, so it is not changed under them.
    if (m_playback.state() == Playback::State::Playing || game().planStep() > 0) {
        game().offer(answer.moves, answer.lowerBound);
    } else {
        game().takeOffer();
        game().propose(answer.moves, answer.lowerBound);
    }
    game().raisePlanClicksBound(answer.clicksLowerBound);
    emit edited();
    emit changed();
}

void Planner::discard()
{
    m_runner.discard();
    m_queuedHints = 0;
}

/// With a plan at hand the search waits a moment, so that fast moves do not start one each.
void Planner::followPosition()
{
    if (!game().wantsPlan() || !needsSearch())
        cancelCatchUp();
    else if (!game().plan())
        search(Effort::Brief);
    else if (!m_catchUp.isActive())
        m_catchUp.start();
}

void Planner::followSettings()
{
    const std::pair counted(m_settings.fewest(), m_settings.followsBy());
    if (std::exchange(m_counted, counted) == counted || !game().wantsPlan() || game().isWon() || !countsOtherwise())
        return;
    m_playback.stop();
    searchFromHere(Effort::Brief);
}

/// A solution in view may be followed in another game, so it keeps its beginning, and a shorter one is only offered.
void Planner::catchUp()
{
    if (game().showing() == Showing::Hint) {
        searchFromHere(Effort::Brief);
    } else {
        search(isProving() ? Effort::Proof : Effort::Brief);
        emit changed();
    }
}

void Planner::stop()
{
    cancelCatchUp();
    m_runner.stop();
}

} // namespace clockslide::ui
