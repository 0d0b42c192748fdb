#include "ui/clock/state/typed_clock.h"

#include "core/io/text.h"
#include "ui/clock/state/field_text.h"

namespace clockslide::ui {

using namespace clocks;

TypedClock::TypedClock(Settings &settings, const std::optional<io::AnyGame> &saved) : Activity(settings)
{
    connect(&m_solver, &Runner::failed, this, &Activity::failure);
    connect(&m_solver, &Runner::finished, this, [this] {
        if (m_stepsWaiting != 0)
            walkTo(stepsTaken() + std::exchange(m_stepsWaiting, 0));
        if (m_waitsToPlay)
            solve();
        emit changed();
    });
    if (saved)
        setGame(*saved);
}

std::vector<Guide::Step> TypedClock::ClockGuide::steps(int way) const
{
    std::vector<Step> those;
    for (const int node : clock.route()) {
        if (clock.position().isCleared(node) == (way < 0))
            those.push_back({node});
    }
    return those;
}

void TypedClock::type(const QString &text)
{
    // The last step needs no Enter: once it is in view, the user is done here.
    const bool isDone =
        m_phase == Phase::Following && stepsTaken() > 0 && stepsTaken() >= m_position.clock().size() - 1;
    if (isDone && text.size() > m_text.size() && text.startsWith(m_text)) {
        const QString next = text.mid(m_text.size());
        clear();
        type(next);
        return;
    }
    m_text = text;
    m_remarks = {};
    m_isHeldBack = false;
    m_beforeSlip = kept();
    Clock clock;
    QString error;
    try {
        clock = clockInField(text);
    } catch (const Error &refusal) {
        error = refusal.message();
    }
    if (error.isEmpty() && clock.size() <= 1) { // The field was emptied or typed over.
        makeWay();
        m_steps.clear();
    }
    m_error = error;
    if (m_steps.empty())
        m_phase = Phase::Entering;
    pause();
    m_undone.clear();
    show(clock, m_steps);
}

void TypedClock::enter()
{
    if (std::exchange(m_phase, Phase::Following) == Phase::Following && !m_isHeldBack)
        stepBy(1);
    else
        reveal();
}

void TypedClock::receive(const Clock &clock, const Remarks &remarks, bool mayBePlayed)
{
    if (clock == m_doubted.first)
        m_doubted = {Clock(), {}};
    replaceGame(io::newGame(clock)); // The route comes later, from another thread.
    m_remarks = remarks;
    if (!remarks.doubts.isEmpty())
        m_doubted = {clock, remarks};
    m_isHeldBack = mayBePlayed || !remarks.doubts.isEmpty();
    emit changed();
}

void TypedClock::reveal()
{
    if (!std::exchange(m_remarks.doubts, {}).isEmpty())
        m_doubted = {Clock(), {}};
    m_isHeldBack = false;
    emit edited();
    emit changed();
}

/// False if a doubt stands in the way.
bool TypedClock::revealIfSure()
{
    if (m_isHeldBack && m_remarks.doubts.isEmpty())
        reveal();
    return !m_isHeldBack;
}

const Prospect &TypedClock::shown() const
{
    static const Prospect nothing;
    return m_isHeldBack ? nothing : m_prospect;
}

void TypedClock::borrow(const Clock &clock, bool holdsBack)
{
    if (clock != m_position.clock()) {
        replaceGame(io::newGame(clock));
        m_phase = Phase::Borrowed;
    }
    reveal();
    m_isHeldBack = holdsBack;
    emit changed();
}

/// Keeps the clock that is about to go, for Undo and under "Earlier".
void TypedClock::makeWay()
{
    if (m_phase == Phase::Borrowed || kept().clock().size() <= 2) // Deleting a clock leaves two digits at last.
        return;
    remember();
    archive().keep(snapshot());
}

void TypedClock::clear()
{
    replaceGame(io::newGame(Clock()));
}

io::AnyGame TypedClock::snapshot() const
{
    io::ClockGame game{Position(kept().clock())};
    game.tally().isAssisted = true;
    for (const int node : kept().picks())
        game.play(node);
    return game;
}

QJsonObject TypedClock::storedDraft() const
{
    QJsonObject stored = m_error.isEmpty() ? QJsonObject() : QJsonObject{{"text", m_text}};
    m_remarks.storeIn(stored);
    return stored;
}

void TypedClock::restoreDraft(const QJsonObject &stored)
{
    if (stored["text"].isString())
        type(stored["text"].toString());
    m_remarks = Remarks::storedIn(stored);
    m_isHeldBack = !m_remarks.isEmpty();
    m_doubted = {m_position.clock(), m_remarks};
}

void TypedClock::replaceGame(io::AnyGame game)
{
    makeWay();
    setGame(game);
}

void TypedClock::setGame(const io::AnyGame &game)
{
    const Position &position = std::get<io::ClockGame>(game).position();
    m_text = fieldText(position.clock());
    m_error.clear();
    m_remarks = position.clock() == m_doubted.first ? m_doubted.second : Remarks();
    m_isHeldBack = !m_remarks.isEmpty();
    m_steps = position.picks();
    m_phase = m_steps.empty() ? Phase::Entering : Phase::Following;
    m_undone.clear();
    pause();
    show(position.clock(), m_steps);
    emit gameReplaced();
}

/// Every change of clock or position passes through here.
void TypedClock::show(const Clock &clock, std::span<const int> steps)
{
    Position next(clock);
    for (std::size_t step = 0; step < steps.size() && next.play(steps[step]);)
        ++step;
    const Order &known = m_prospect.order;
    const bool isOnRoute = clock == m_position.clock() && !known.empty() &&
                           std::equal(next.picks().begin(), next.picks().end(), known.begin());
    m_position = next;
    m_stepsWaiting = 0;
    if (!isOnRoute) {
        m_solver.discard();
        takeProspect({});
    }
    if (!isOnRoute && clock.size() > 0) {
        m_solver.start([this, next](const std::stop_token &stop, const Runner::Post &post) {
            post([this, prospect = Prospect::of(next, Budget(stop))] { takeProspect(prospect); });
        });
    }
    emit edited();
    emit changed();
}

void TypedClock::takeProspect(const Prospect &prospect)
{
    m_prospect = prospect;
    m_surveyor.discard();
    if (prospect.order.empty()) {
        m_survey.reset();
        return;
    }
    m_surveyor.start([this, clock = m_position.clock(), order = prospect.order](const std::stop_token &stop,
                                                                                const Runner::Post &post) {
        post([this, survey = RouteSurvey::of(clock, order, stop)] {
            m_survey = survey;
            emit changed();
        });
    });
}

void TypedClock::browse(int offset)
{
    if (m_isHeldBack || !m_survey || m_survey->count.solutions < 2)
        return;
    m_surveyor.start(
        [this, from = m_position, shown = route(), offset](const std::stop_token &stop, const Runner::Post &post) {
            post([this, from, other = OtherRoute::beside(shown, from, offset, stop)] {
                if (other.order.empty())
                    emit notice(other.isSure
                                    ? tr("No other solution begins with the steps taken. Go back to the first step to "
                                         "see them all.")
                                    : tr("No other solution was found in a short search. There may still be one."));
                else if (from == m_position)
                    takeProspect({other.order, std::nullopt});
                emit changed();
            });
        });
}

void TypedClock::walk(const Order &steps)
{
    if (m_steps.empty())
        remember();
    m_steps = steps;
    m_phase = Phase::Following;
    show(m_position.clock(), steps);
}

/// Back along the steps taken, or on along the route if there is one.
void TypedClock::walkTo(int step)
{
    Order steps = route().empty() ? m_position.picks() : route();
    steps.resize(std::clamp(step, 0, static_cast<int>(steps.size())));
    m_undone.clear();
    walk(steps);
}

void TypedClock::pick(int node)
{
    Position next = m_position;
    if (!next.play(node))
        return;
    pause();
    m_undone.clear();
    walk(next.picks());
}

void TypedClock::arriveAt(const Order &picks)
{
    if (picks == m_position.picks())
        return;
    pause();
    m_undone.clear();
    walk(picks);
}

void TypedClock::goBackToWinnable()
{
    if (deadEnd() && deadEnd()->winnableMoves >= 0)
        seek(deadEnd()->winnableMoves);
}

std::optional<Activity::Progress> TypedClock::progress() const
{
    return route().empty() ? std::nullopt : std::optional(Progress{stepsTaken(), m_position.clock().size()});
}

Activity::Reach TypedClock::undoReach() const
{
    if (stepsTaken() > 0)
        return Reach::WithinGame;
    return kept().clock() != m_position.clock() || archive().hasOlder() ? Reach::OtherGame : Reach::Nowhere;
}

Activity::Reach TypedClock::redoReach() const
{
    return !m_undone.empty() ? Reach::WithinGame : archive().hasNewer() ? Reach::OtherGame : Reach::Nowhere;
}

void TypedClock::undo()
{
    pause();
    if (kept().clock() != m_position.clock()) {
        setGame(snapshot());
    } else if (Order steps = m_position.picks(); !steps.empty()) {
        m_undone.push_back(steps.back());
        steps.pop_back();
        walk(steps);
    } else if (archive().hasOlder()) {
        setGame(archive().back(snapshot()));
    }
}

void TypedClock::redo()
{
    pause();
    if (Order steps = m_position.picks(); !m_undone.empty()) {
        steps.push_back(m_undone.back());
        m_undone.pop_back();
        walk(steps);
    } else if (archive().hasNewer()) {
        setGame(archive().forward(snapshot()));
    }
}

void TypedClock::pause()
{
    m_waitsToPlay = false;
    m_guide.pause();
}

void TypedClock::solve()
{
    if (!revealIfSure())
        return;
    pause();
    m_waitsToPlay = isSearching();
    m_guide.togglePace();
    emit changed();
}

void TypedClock::stop()
{
    pause();
    emit changed();
}

void TypedClock::togglePlayback()
{
    if (isPlaying()) {
        stop();
        return;
    }
    if (isWon())
        walkTo(0);
    solve();
}

void TypedClock::seek(int step)
{
    pause();
    if (m_position.clock().size() > 0)
        walkTo(step);
}

void TypedClock::stepBy(int steps)
{
    if (m_isHeldBack)
        revealIfSure();
    else if (isSearching())
        m_stepsWaiting += steps;
    else
        seek(stepsTaken() + steps);
}

/// Adds the clock to those under "Earlier".
void TypedClock::remember()
{
    constexpr qsizetype mostRemembered = 30; // A menu of more would run off a small screen.
    constexpr int fewestWorthIt = 4;         // A shorter clock is as quickly typed again.
    if (kept().clock().size() < fewestWorthIt || kept().clock() == m_doubted.first)
        return;
    QStringList earlier = settings().earlierClocks();
    earlier.removeAll(io::clockLine(kept().clock()));
    earlier.prepend(io::clockLine(kept().clock()));
    settings().earlierClocks.set(earlier.mid(0, mostRemembered));
}

} // namespace clockslide::ui
