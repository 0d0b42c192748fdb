#include "ui/sliding/state/reviewer.h"

namespace clockslide::ui {

using namespace sliding;

namespace {

Path movesOf(const Game &game)
{
    Path moves(game.moveCount());
    std::ranges::transform(std::span(game.history().steps).first(moves.size()), moves.begin(), &History::Step::cell);
    return moves;
}

} // namespace

Reviewer::Reviewer(const SlidingSession &session) : m_review(session.start(), movesOf(session.game()))
{
    constexpr double seconds = 4;
    connect(&m_runner, &Runner::finished, this, &Reviewer::changed);
    connect(&m_runner, &Runner::failed, &session, &Activity::failure);
    m_runner.start([this, start = session.start(), moves = m_review.moves(),
                    solver = session.solver()](const std::stop_token &stop, const Runner::Post &post) {
        const auto solve = [&](const Puzzle &puzzle, const Limits &limits) {
            return solver(puzzle, limits, false, stop, {});
        };
        reviewGame(start, moves, solve, Budget(stop, seconds), [&](const Review &review) {
            post([this, review] {
                m_review = review;
                emit changed();
            });
        });
    });
}

} // namespace clockslide::ui
