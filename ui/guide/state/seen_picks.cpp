#include "ui/guide/state/seen_picks.h"

#include <algorithm>

namespace clockslide::ui {

using namespace clocks;

namespace {

/// The game's clocks are small, and the budget only bounds the time for any other.
bool clearsJust(Position &position, const std::vector<bool> &isShown, std::size_t count, int &budget)
{
    if (position.picks().size() == count)
        return true;
    for (int node = 0; node < position.clock().size() && budget > 0; ++node) {
        if (Position next = position;
            !isShown[node] && next.play(node) && --budget > 0 && clearsJust(next, isShown, count, budget)) {
            position = next;
            return true;
        }
    }
    return false;
}

} // namespace

Order picksSeen(const Clock &clock, const std::vector<bool> &isShown, const Order &route)
{
    const auto gone = static_cast<std::size_t>(std::ranges::count(isShown, false));
    Order onRoute(route.begin(), std::ranges::find_if(route, [&](int node) { return isShown[node]; }));
    int budget = 20'000;
    // The way that keeps most of the route is the likeliest.
    for (auto kept = std::ssize(onRoute); kept >= 0 && gone >= 2 && gone > onRoute.size(); --kept) {
        Position position(clock);
        for (const int node : std::span(onRoute).first(kept))
            position.play(node);
        if ((kept > 0 || onRoute.empty()) && clearsJust(position, isShown, gone, budget))
            return position.picks();
    }
    return onRoute;
}

} // namespace clockslide::ui
