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

std::vector<bool> hintsOf(const Game &game)
{
    std::vector<bool> isHinted;
    for (const History::Step &step : std::span(game.history().steps).first(game.moveCount()))
        isHinted.push_back(step.isHinted);
    return isHinted;
}

} // namespace

std::vector<PlayedStage> scorecardOf(const io::SlidingGame &game, const std::stop_token &stop)
{
    return scorecardOf(game.start(), movesOf(game), hintsOf(game), stop);
}

Reviewer::Reviewer(const SlidingSession &session)
    : m_solver(session.solver()), m_legs{std::get<io::SlidingGame>(session.snapshot())}, m_review(session.start(), {})
{
    connect(&m_runner, &Runner::finished, this, &Reviewer::changed);
    connect(&m_runner, &Runner::failed, &session, &Activity::failure);
    chooseLeg(0);
    session.referee().askForLegs(this, [this](const std::vector<io::AnyGame> &legs) {
        m_legs.clear();
        for (const io::AnyGame &leg : legs)
            m_legs.push_back(std::get<io::SlidingGame>(leg));
        chooseLeg(0);
    });
}

void Reviewer::chooseLeg(int leg)
{
    constexpr double seconds = 4;

    m_review = Review(m_legs.at(leg).start(), movesOf(m_legs.at(leg)));
    m_isHinted = hintsOf(m_legs.at(leg));
    m_scorecard.reset();
    m_runner.start([this, game = m_legs.at(leg), solver = m_solver](const std::stop_token &stop,
                                                                    const Runner::Post &post) {
        post([this, stages = scorecardOf(game, stop)] {
            m_scorecard = stages;
            emit changed();
        });
        const auto solve = [&](const Puzzle &puzzle, const Limits &limits) { return solver(puzzle, limits, stop, {}); };
        reviewGame(game.start(), movesOf(game), solve, Budget(stop, seconds), [&](const Review &review) {
            post([this, review] {
                m_review = review;
                emit changed();
            });
        });
    });
    emit changed();
}

} // namespace clockslide::ui
