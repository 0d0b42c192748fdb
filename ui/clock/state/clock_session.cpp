#include "ui/clock/state/clock_session.h"

#include "core/io/wording/clock_wording.h"
#include "ui/game/deals.h"

namespace clockslide::ui {

using namespace clocks;

namespace {

io::AnyGame firstGame(const std::optional<io::AnyGame> &saved)
{
    constexpr int gentleSize = 6;
    if (saved)
        return *saved;
    Random random(Random::freshSeed());
    // It sets no record, so that no timer runs while a newcomer reads the rules.
    return io::newGame(deal(gentleSize, Difficulty::Easy, random).clock);
}

} // namespace

ClockSession::ClockSession(Settings &settings, const std::optional<io::AnyGame> &saved, Logbook *logbook)
    : Session(settings, Playback::clockStepMs, firstGame(saved), logbook)
{
    connect(&m_dealer, &Runner::failed, this, &Activity::failure);
    positionChanged();
    publish();
}

Order ClockSession::route() const
{
    return showing() == Showing::Hint ? Order()
                                      : game().movesInView(); // A clock's plan always begins at its first pick.
}

int ClockSession::nextPick() const
{
    return !isCoaching() || (m_hint && m_hint->tellsMove()) ? plannedPick() : -1;
}

void ClockSession::tellStep(int step)
{
    m_wantedStep = std::max(step, 0);
    if (isCoaching() && m_hint) {
        m_hint->step = m_wantedStep = std::min(m_wantedStep, m_hint->count());
        Pencil &marks = editableGame().pencil();
        const std::span<const Step> told = m_hint->stepsTold();
        for (; m_strokesBeforeStep.size() > told.size(); m_strokesBeforeStep.pop_back()) {
            while (marks.strokes().size() > m_strokesBeforeStep.back())
                marks.undo();
        }
        for (const Step &next : told.subspan(m_strokesBeforeStep.size())) {
            m_strokesBeforeStep.push_back(marks.strokes().size());
            for (const auto &[link, mark] : marksProvedBy(next, marks.marks()))
                marks.draw({link, mark, game().moveCount()});
        }
        m_strokesOfHint = marks.strokes();
        emit edited();
    }
    emit changed();
}

void ClockSession::hint()
{
    if (isCoaching() && nextPick() < 0 && !m_deadEnd && (isSearching() || plannedPick() >= 0)) {
        tellStep(m_wantedStep + 1);
    } else {
        m_wantedStep = 0;
        Session::hint();
    }
}

void ClockSession::draw(Pencil::Link link, Pencil::Mark mark)
{
    editableGame().pencil().draw({link, mark, game().moveCount()});
    emit edited();
    publish();
}

void ClockSession::cycleLink(int from, int to)
{
    const Clock &clock = position().clock();
    if (from != to && isStillOfUse({from, to}, Pencil::Mark::Certain, position()) &&
        (to == clock.target(from, Hand::Anticlockwise) || to == clock.target(from, Hand::Clockwise)))
        draw({from, to}, static_cast<Pencil::Mark>((static_cast<int>(pencil()->marks()[{from, to}]) + 1) % 3));
}

void ClockSession::cycleNode(int node)
{
    const Pencil::Link link{Link::outside, node};
    const Pencil::Mark mark = pencil()->marks()[link];
    const auto next = mark == Pencil::Mark::None       ? Pencil::Mark::Start
                      : mark == Pencil::Mark::NotStart ? Pencil::Mark::None
                                                       : static_cast<Pencil::Mark>(static_cast<int>(mark) + 1);
    if (!position().isCleared(node))
        draw(link, isStillOfUse(link, next, position()) ? next : Pencil::Mark::None);
}

int ClockSession::plannedPick() const
{
    const Progress shown = progress().value_or(Progress());
    return shown.step < shown.length ? game().movesInView()[shown.step] : -1;
}

std::optional<Clock> ClockSession::lendClock()
{
    if (isRecordAtStake())
        return std::nullopt;
    if (game().attempt().outcome != Attempt::Outcome::Won)
        show(showing());
    return position().clock();
}

void ClockSession::tookUpGame()
{
    m_dealer.discard(); // A deal that is still under way must not replace this game in its turn.
}

void ClockSession::deal()
{

    if (const Mode mode = clockChoices.at(settings().clockMode()).mode; rulesOf(mode).hasSeveralLegs()) {
        replaceGame(dealtRun(mode));
        return;
    }
    const auto difficulty = static_cast<Difficulty>(settings().difficulty());
    m_dealer.start(
        [this, size = settings().clockSize(), difficulty](const std::stop_token &, const Runner::Post &post) {
            Random random(Random::freshSeed());
            post([this, dealt = clocks::deal(size, difficulty, random), difficulty] {
                replaceGame(dealtClock(dealt.clock, difficulty, settings().countdown()));
                if (const QString text = io::dealNotice(dealt, difficulty); !text.isEmpty())
                    emit notice(text);
            });
        });
}

bool ClockSession::retreat()
{
    const int moves = m_deadEnd ? m_deadEnd->winnableMoves : -1;
    if (moves < 0)
        return false;
    show(showing()); // Being told where the game was lost is help too.
    rewindTo(moves);
    return true;
}

Runner::Job ClockSession::searchJob(const io::AnyGame &from, Effort /*effort*/)
{
    return [this, start = std::get<io::ClockGame>(from).position()](const std::stop_token &stop,
                                                                    const Runner::Post &post) {
        post([this, start, prospect = Prospect::of(start, Budget(stop))] {
            if (start == position()) // A replay steps on while a search runs.
                m_deadEnd = prospect.deadEnd;
            if (!prospect.order.empty())
                takeOrder(prospect.order);
        });
    };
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
}

void ClockSession::positionChanged()
{
    m_explainer.discard();
    m_explainedPick = -1;
    m_reason.reset();
    m_hint.reset();
    m_wantedStep = 0;
    m_deadEnd.reset();
    if (position().isLost()) {
        if (!challenge().rules().isEndless())
            timing().stop();
        planner().search(Effort::Brief); // It finds the way back.
    } else if (m_warnsAtOnce && !game().plan() && game().moveCount() > 0 && !isWon()) {
        planner().search(Effort::Brief);
    }
}

void ClockSession::publish()
{
    // A hint rests on the marks. A player who changes them has taken over, and the next hint starts from theirs.
    if (m_explainedPick >= 0 && isCoaching() && pencil()->strokes() != m_strokesOfHint)
        editableGame().show(Showing::Nothing);
    const int hinted = showing() == Showing::Hint ? plannedPick() : -1;
    if (std::exchange(m_explainedPick, hinted) != hinted) {
        m_reason.reset();
        m_hint.reset();
        m_explainer.discard();
        if (hinted >= 0)
            explain(hinted);
    }
    emit changed();
}

void ClockSession::explain(int pick)
{
    m_strokesOfHint = pencil()->strokes();
    m_strokesBeforeStep.clear();
    m_explainer.start([this, from = position(), marks = pencil()->marks(), hardest = m_hardest,
                       pick](const std::stop_token &stop, const Runner::Post &post) {
        constexpr double patience = 2; // Only the largest dials come near it.
        post([this, reason = explainMove(from, pick, Budget(stop)),
              hint = HintInSteps::of(from, marks, hardest, Budget(stop, patience))] {
            m_reason = reason;
            m_hint = hint;
            tellStep(m_wantedStep);
        });
    });
}

} // namespace clockslide::ui
