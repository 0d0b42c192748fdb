#include "ui/session/clock/clock_session.h"

#include "core/clock/solver.h"
#include "core/io/text.h"
#include "core/io/wording/clock_wording.h"

namespace clockslide::ui {

using namespace clocks;

namespace {

io::AnyGame firstGame(const std::optional<io::AnyGame> &saved)
{
    constexpr int gentleSize = 8;
    if (saved && std::get<io::ClockGame>(*saved).start().clock().size() <= ClockSession::mostNodes)
        return *saved;
    Random random(Random::freshSeed());
    return io::newGame(deal(gentleSize, Difficulty::Easy, random).clock);
}

} // namespace

ClockSession::ClockSession(Settings &settings, const std::optional<io::AnyGame> &saved)
    : Session(settings, firstGame(saved))
{
    connect(this, &Session::changed, this, &ClockSession::explainNextPick);
    connect(this, &Session::gameReplaced, &m_dealer, &Runner::discard);
    ClockSession::positionChanged();
}

void ClockSession::checkFitsDial(const Clock &clock)
{
    if (clock.size() > mostNodes)
        throw Error(tr("The dial holds up to 64 numbers, and this clock has %1. Solve it with “clockslide-cli clock”.")
                        .arg(clock.size()));
}

Order ClockSession::route() const
{
    if (showing() != Showing::Solution || !game().plan())
        return {};
    Order order = position().picks();
    std::ranges::copy(game().movesAhead(), std::back_inserter(order));
    return order;
}

int ClockSession::nextPick() const
{
    return showing() == Showing::Nothing || game().movesAhead().empty() ? -1 : game().movesAhead().front();
}

void ClockSession::deal()
{
    const auto difficulty = static_cast<Difficulty>(settings().difficulty());
    m_dealer.start(
        [this, size = settings().clockSize(), difficulty](const std::stop_token &, const Runner::Post &post) {
            Random random(Random::freshSeed());
            post([this, dealt = clocks::deal(size, difficulty, random), difficulty] {
                io::AnyGame fresh = io::newGame(dealt.clock);
                io::asGame(fresh).tally().countdown = settings().countdown();
                replaceGame(fresh);
                runCountdown();
                if (const QString text = io::dealNotice(dealt, difficulty); !text.isEmpty())
                    emit notice(text);
            });
        });
}

void ClockSession::restart()
{
    Session::restart();
    runCountdown();
}

/// The thinking is done before the first pick, so a countdown cannot wait for that.
void ClockSession::runCountdown()
{
    if (game().tally().countdown > 0)
        stopwatch().run();
}

void ClockSession::goBackToWinnable()
{
    if (!m_deadEnd || m_deadEnd->winnableMoves < 0)
        return;
    const int moves = m_deadEnd->winnableMoves;
    show(showing());
    rewindTo(moves);
}

void ClockSession::startSearch(const io::AnyGame &from, Effort /*effort*/)
{
    if (position().clock().size() == 0)
        return;
    runner().start([this, start = std::get<io::ClockGame>(from).position()](const std::stop_token &stop,
                                                                            const Runner::Post &post) {
        const Budget budget(stop);
        const Solution solution = clocks::solve(start, budget);
        if (solution.status == Solution::Status::Solved) {
            post([this, solution] { takeOrder(solution.order); });
        } else if (solution.status == Solution::Status::Unsolvable) {
            const int winnable = lastWinnableStep(start, budget);
            const DeadEnd found{explainImpossible(winnable < 0 ? Position(start.clock()) : start), winnable};
            if (!budget.stopped())
                post([this, found] { m_deadEnd = found; });
        }
    });
}

void ClockSession::takeOrder(const Order &order)
{
    // The plan is the whole order, so that playback can step back through the player's own picks.
    const int made = game().moveCount();
    if (!std::ranges::equal(position().picks(), std::span(order).first(made)))
        return;
    editableGame().dropPlan();
    editableGame().rewindTo(0);
    editableGame().propose(order, static_cast<int>(order.size()));
    editableGame().seek(made);
    emit changed();
}

void ClockSession::positionChanged()
{
    m_explainer.discard();
    m_explainedPick = -1;
    m_reason.reset();
    m_deadEnd.reset();
    if (position().isLost()) {
        stopwatch().pause();
        startSearch(anyGame(), Effort::Unasked);
    }
}

void ClockSession::explainNextPick()
{
    const int pick = nextPick();
    if (std::exchange(m_explainedPick, pick) == pick)
        return;
    m_reason.reset();
    m_explainer.discard();
    if (pick < 0)
        return;
    m_explainer.start([this, from = position(), pick](const std::stop_token &stop, const Runner::Post &post) {
        post([this, found = explainMove(from, pick, Budget(stop))] {
            m_reason = found;
            emit changed();
        });
    });
}

} // namespace clockslide::ui
