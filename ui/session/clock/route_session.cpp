#include "ui/session/clock/route_session.h"

#include "core/io/text/puzzle_text.h"

namespace clockslide::ui {

using namespace clocks;

namespace {

constexpr double secondsToSurvey = 0.5;

/// The solution after `order` (or before, if `offset` is negative) among a position's, going round at the ends.
Order neighbourOf(const Order &order, const Position &position, int offset, const Budget &budget)
{
    Order found;
    bool isPast = false;
    const auto visit = [&](const Order &next) {
        if (offset < 0 && next == order && !found.empty())
            return false;
        if (offset < 0 || isPast || found.empty())
            found = next;
        return offset < 0 || !std::exchange(isPast, next == order);
    };
    listSolutions(position, visit, budget);
    return found;
}

} // namespace

RouteSession::RouteSession(Settings &settings, const std::optional<io::AnyGame> &saved)
    : ClockSession(settings, saved.value_or(io::newGame(Clock())))
{
    connect(this, &Session::gameReplaced, this, &RouteSession::keepRouteShown);
    connect(this, &Session::changed, this, &RouteSession::surveyRoute);
    keepRouteShown();
}

void RouteSession::keepRouteShown()
{
    if (showing() != Showing::Nothing || position().clock().size() == 0)
        return;
    show(Showing::Solution);
    rewindTo(game().moveCount());
}

void RouteSession::enter(const Clock &clock)
{
    if (clock == position().clock())
        return;
    if (clock.size() <= 1) { // The field was emptied or typed over.
        remember(position().clock());
        m_stepsTaken.clear();
    }
    showEntered(clock);
}

void RouteSession::showEntered(const Clock &clock)
{
    io::AnyGame entered = io::newGame(clock);
    for (const int node : m_stepsTaken) {
        if (!io::asGame(entered).play(node))
            break;
    }
    m_isEntering = true;
    setGame(entered, clock.size() == 0 ? Showing::Nothing : Showing::Solution);
    m_isEntering = false;
}

void RouteSession::clear()
{
    remember(position().clock());
    if (position().clock().size() > 0)
        replaceGame(io::newGame(Clock()));
}

void RouteSession::remember(const Clock &clock)
{
    constexpr qsizetype mostRemembered = 30;
    constexpr int fewestWorthIt = 4;
    if (clock.size() < fewestWorthIt)
        return;
    QStringList earlier = settings().earlierClocks();
    earlier.removeAll(io::clockLine(clock));
    earlier.prepend(io::clockLine(clock));
    settings().earlierClocks.set(earlier.mid(0, mostRemembered));
}

void RouteSession::stop()
{
    if (isPlaying())
        Session::stop();
}

void RouteSession::positionChanged()
{
    ClockSession::positionChanged();
    if (m_isEntering)
        return;
    m_stepsTaken = position().picks();
    if (m_stepsTaken.size() == 1)
        remember(position().clock());
}

void RouteSession::surveyRoute()
{
    const std::pair subject(position().clock(), route());
    if (m_surveyed == subject)
        return;
    if (std::exchange(m_surveyed, subject).first != subject.first || subject.second.empty())
        m_survey.reset();
    m_surveyor.discard();
    if (subject.second.empty())
        return;
    m_surveyor.start([this, subject](const std::stop_token &stop, const Runner::Post &post) {
        const Position start(subject.first);
        Survey found{countSolutions(start, Budget(stop, secondsToSurvey))};
        qint64 index = 0;
        const auto lookForRoute = [&](const Order &order) {
            found.index = order == subject.second ? index : -1;
            ++index;
            return found.index < 0;
        };
        listSolutions(start, lookForRoute, Budget(stop, secondsToSurvey));
        post([this, found] {
            m_survey = found;
            emit changed();
        });
    });
}

void RouteSession::browse(int offset)
{
    if (!m_survey || m_survey->count.solutions < 2)
        return;
    m_surveyor.start(
        [this, from = position(), shown = route(), offset](const std::stop_token &stop, const Runner::Post &post) {
            post([this, shown, order = neighbourOf(shown, from, offset, Budget(stop, secondsToSurvey))] {
                if (order.empty() || order == shown)
                    emit notice(
                        tr("No other solution begins with the steps taken. Go back to the start to browse them all."));
                else
                    takeOrder(order);
            });
        });
}

} // namespace clockslide::ui
