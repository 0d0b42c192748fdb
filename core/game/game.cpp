#include "core/game/game.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace clockslide {

int Game::runCount() const
{
    const auto made = std::span(m_history.steps).first(m_history.cursor);
    return static_cast<int>(std::ranges::count(made, false, &History::Step::continuesRun));
}

bool Game::play(int cell, bool continuesRun)
{
    const std::optional<int> wayBack = returnMove();
    if (!applyMove(cell))
        return false;
    const bool isOnPlan = !movesAhead().empty() && movesAhead().front() == cell;
    if (m_plan && !isOnPlan)
        leavePlan(wayBack);
    // Making the undone move again keeps the moves that followed it.
    const History::Step step{cell, continuesRun && canUndo(), isOnPlan && wantsPlan()};
    if (!canRedo() || m_history.steps[m_history.cursor].cell != cell ||
        m_history.steps[m_history.cursor].continuesRun != step.continuesRun) {
        m_history.steps.resize(m_history.cursor);
        m_history.steps.push_back(step);
        m_undonePlan.reset();
    } else if (step.isHinted && m_showing == Showing::Hint) { // A solution in view may be the player's own answer.
        m_history.steps[m_history.cursor].isHinted = true;
    }
    ++m_history.cursor;
    if (m_undonePlan && m_undonePlan->moveCount == m_history.cursor) {
        const Plan &undone = m_undonePlan->plan;
        if (!m_plan || undone.anchor + undone.length() <= m_plan->anchor + m_plan->length())
            m_plan = undone;
        m_undonePlan.reset();
    }
    return true;
}

/// The step back goes at the head of the plan, so that a valid hint is always at hand.
void Game::leavePlan(std::optional<int> wayBack)
{
    assert(m_plan);
    // Each costs a copy of the plan. The first and the latest are the ones that a player comes back to.
    constexpr std::size_t mostLeft = 64;
    if (m_leftPlans.size() == mostLeft)
        m_leftPlans.erase(m_leftPlans.begin() + 1);
    m_leftPlans.push_back({m_plan.value(), m_history.cursor});
    m_plan->shorter.clear();
    if (!wayBack) {
        m_plan.reset();
        return;
    }
    trimPlan();
    m_plan->moves.insert(m_plan->moves.begin(), *wayBack);
    m_plan->lowerBound = std::max(0, m_plan->lowerBound - 1);
    m_plan->clicksLowerBound = std::max(0, m_plan->clicksLowerBound - 1);
    ++m_plan->anchor;
}

void Game::undo()
{
    int count = std::max(0, m_history.cursor - 1);
    while (count > 0 && m_history.steps[count].continuesRun)
        --count;
    rewindTo(count);
}

void Game::redo()
{
    for (bool isFirst = true; canRedo(); isFirst = false) {
        const History::Step step = m_history.steps[m_history.cursor];
        if (!isFirst && !step.continuesRun)
            break;
        play(step.cell, step.continuesRun);
    }
}

void Game::replayUpTo(int count)
{
    assert(count >= 0 && count <= std::ssize(m_history.steps));
    resetPosition();
    for (const History::Step &step : std::span(m_history.steps).first(count))
        applyMove(step.cell);
}

void Game::rewindTo(int count)
{
    count = std::clamp(count, 0, m_history.cursor);
    if (m_plan && !m_undonePlan && !m_leftPlans.empty() && m_leftPlans.back().moveCount >= count)
        m_undonePlan = {*m_plan, m_history.cursor};
    m_history.cursor = count;
    replayUpTo(m_history.cursor);
    for (; !m_leftPlans.empty() && m_leftPlans.back().moveCount >= m_history.cursor; m_leftPlans.pop_back())
        m_plan = std::move(m_leftPlans.back().plan);
    if (m_plan && m_plan->anchor > m_history.cursor)
        extendPlanBackToHere();
}

/// The undone moves lead back to the plan, so they become its beginning, less any that it would only take back.
void Game::extendPlanBackToHere()
{
    assert(m_plan && m_plan->anchor > m_history.cursor);
    Moves moves;
    for (int i = m_history.cursor; i < m_plan->anchor; ++i)
        moves.push_back(m_history.steps[i].cell);
    const int undone = static_cast<int>(moves.size());
    auto rest = m_plan->moves.begin();
    if (const std::optional<int> wayBack = returnMove()) {
        for (; !moves.empty() && rest != m_plan->moves.end(); ++rest) {
            if (*rest != (moves.size() > 1 ? moves[moves.size() - 2] : *wayBack))
                break;
            moves.pop_back();
        }
    }
    moves.insert(moves.end(), rest, m_plan->moves.end());
    m_plan = Plan{m_history.cursor, std::move(moves), std::max(0, m_plan->lowerBound - undone)};
}

void Game::seekHistory(int count)
{
    if (count < m_history.cursor)
        rewindTo(count);
    while (m_history.cursor < count && canRedo())
        play(m_history.steps[m_history.cursor].cell, m_history.steps[m_history.cursor].continuesRun);
}

bool Game::restore(const History &history)
{
    dropPlan();
    m_history = {};
    resetPosition();
    const bool isLegal =
        history.cursor >= 0 && history.cursor <= std::ssize(history.steps) &&
        std::ranges::all_of(history.steps, [this](History::Step step) { return play(step.cell, step.continuesRun); });
    if (!isLegal)
        m_history = {};
    for (std::size_t index = 0; index < m_history.steps.size(); ++index)
        m_history.steps[index].isHinted = history.steps[index].isHinted;
    rewindTo(history.cursor);
    return isLegal;
}

bool Game::restorePlan(const Plan &plan)
{
    if (plan.anchor < 0 || plan.anchor > m_history.cursor || plan.lowerBound < 0 || plan.lowerBound > plan.length())
        return false;
    const int step = m_history.cursor - plan.anchor;
    const std::span moves(plan.moves);
    if (step > plan.length() || !isSolvedBy(moves.subspan(step)) ||
        !std::ranges::equal(std::span(m_history.steps).subspan(plan.anchor, step), moves.first(step), {},
                            &History::Step::cell))
        return false;
    m_plan = Plan{plan.anchor, plan.moves, plan.lowerBound, plan.isSettled, {}, plan.clicksLowerBound};
    return plan.shorter.empty() || offer(plan.shorter, 0);
}

std::span<const int> Game::movesAhead() const
{
    assert(!m_plan || (planStep() >= 0 && planStep() <= m_plan->length())); // The position lies on the plan.
    return m_plan ? std::span(m_plan->moves).subspan(planStep()) : std::span<const int>();
}

Moves Game::movesInView() const
{
    Moves moves = showsPlan() ? m_plan->moves : Moves();
    if (m_showing == Showing::OwnMoves)
        std::ranges::transform(m_history.steps, std::back_inserter(moves), &History::Step::cell);
    return moves;
}

bool Game::isBetter(std::span<const int> moves, std::span<const int> other) const
{
    const auto rank = [this](std::span<const int> way) {
        int clicks = 0;
        int blank = returnMove().value_or(0);
        int stride = 0;
        for (const int cell : way) {
            const int next = cell - std::exchange(blank, cell);
            clicks += std::exchange(stride, next) != next ? 1 : 0;
        }
        return std::pair(m_countsClicks ? clicks : 0, way.size());
    };
    return rank(moves) < rank(other);
}

bool Game::propose(const Moves &moves, int lowerBound)
{
    if (!isSolvedBy(moves))
        return false;
    const int knownBound = m_plan ? m_plan->lowerBound - planStep() : 0;
    if (!m_plan || isBetter(moves, movesAhead())) {
        const int clicksBound = m_plan ? m_plan->clicksLowerBound - planStep() : 0;
        m_plan = Plan{m_history.cursor, moves, std::max(lowerBound, knownBound)};
        raisePlanClicksBound(clicksBound);
        return true;
    }
    if (lowerBound > knownBound) {
        // The bound holds for here, and says nothing of the moves behind.
        trimPlan();
        m_plan->lowerBound = lowerBound;
    }
    return false;
}

bool Game::offer(const Moves &moves, int lowerBound)
{
    if (!m_plan)
        return false;
    replayUpTo(m_plan->anchor);
    const bool wins = isSolvedBy(moves);
    if (wins && isBetter(moves, m_plan->shorter.empty() ? m_plan->moves : m_plan->shorter))
        m_plan->shorter = moves;
    replayUpTo(m_history.cursor);
    if (wins)
        raisePlanBound(lowerBound);
    return wins;
}

void Game::takeOffer()
{
    if (m_plan && !m_plan->shorter.empty() && planStep() == 0)
        m_plan->moves = std::exchange(m_plan->shorter, {});
}

void Game::raisePlanBound(int lowerBound)
{
    if (m_plan)
        m_plan->lowerBound = std::max(m_plan->lowerBound, lowerBound);
}

void Game::raisePlanClicksBound(int lowerBound)
{
    if (m_plan)
        m_plan->clicksLowerBound = std::max(m_plan->clicksLowerBound, lowerBound);
}

void Game::setCountsClicks(bool countsClicks)
{
    if (std::exchange(m_countsClicks, countsClicks) == countsClicks)
        return;
    const auto unsettle = [](Plan &plan) {
        plan.isSettled = false;
        plan.shorter.clear();
    };
    if (m_plan)
        unsettle(*m_plan);
    if (m_undonePlan)
        unsettle(m_undonePlan->plan);
    for (LeftPlan &left : m_leftPlans)
        unsettle(left.plan);
}

void Game::setPlanSettled(bool isSettled)
{
    if (m_plan)
        m_plan->isSettled = isSettled;
}

void Game::trimPlan()
{
    takeOffer();
    if (!m_plan)
        return;
    const std::span<const int> ahead = movesAhead();
    const int clicksBound = m_plan->clicksLowerBound - planStep();
    m_plan = Plan{m_history.cursor, {ahead.begin(), ahead.end()}, std::max(0, m_plan->lowerBound - planStep())};
    raisePlanClicksBound(clicksBound);
}

void Game::dropPlan()
{
    m_plan.reset();
    m_leftPlans.clear();
    m_undonePlan.reset();
}

void Game::seek(int step)
{
    if (!m_plan)
        return;
    step = std::clamp(step, 0, m_plan->length());
    if (step < planStep())
        rewindTo(m_plan->anchor + step);
    while (planStep() < step) {
        const int cell = movesAhead().front();
        const bool isRedo = canRedo() && m_history.steps[m_history.cursor].cell == cell;
        play(cell, isRedo && m_history.steps[m_history.cursor].continuesRun);
    }
}

} // namespace clockslide
