#include "ui/clock/state/route_survey.h"

namespace clockslide::ui {

using namespace clocks;

namespace {

constexpr double secondsToSurvey = 0.5; // The game's own clocks take microseconds. More would only keep a core busy.

} // namespace

RouteSurvey RouteSurvey::of(const Clock &clock, const Order &route, const std::stop_token &stop)
{
    const Position start(clock);
    RouteSurvey survey{countSolutions(start, Budget(stop, secondsToSurvey))};
    std::int64_t index = 0;
    const auto lookForRoute = [&](const Order &order) {
        survey.index = order == route ? index : -1;
        ++index;
        return survey.index < 0;
    };
    listSolutions(start, lookForRoute, Budget(stop, secondsToSurvey));
    return survey;
}

OtherRoute OtherRoute::beside(const Order &route, const Position &position, int offset, const std::stop_token &stop)
{
    Order found;
    bool isPast = false;
    const auto visit = [&](const Order &next) {
        if (offset < 0 && next == route && !found.empty())
            return false;
        if (next != route && (offset < 0 || isPast || found.empty()))
            found = next;
        return offset < 0 || !std::exchange(isPast, next == route);
    };
    const Count listed = listSolutions(position, visit, Budget(stop, secondsToSurvey));
    return {found, listed.isComplete};
}

} // namespace clockslide::ui
