#pragma once

#include "core/io/storage/saved_game.h"

#include <QDateTime>
#include <QUuid>

namespace clockslide::testing {

/// A kind by its stored text.
inline Kind operator""_kind(const char *text, std::size_t length)
{
    return Kind::fromText({text, length});
}

/// A try at a dealt 2x2 board that is two moves from its target. Unless it is won, only one of them is made.
inline io::AnyGame playedGame(const Kind &kind, double seconds, bool isWon = true)
{
    sliding::Puzzle puzzle{sliding::Board({2, 2}), sliding::Board({2, 2})};
    puzzle.board.slide(2);
    puzzle.board.slide(0);
    io::AnyGame whole = io::newGame(puzzle);
    Game &game = io::asGame(whole);
    game.tally() = {seconds, 0, false, kind};
    Attempt &attempt = game.attempt();
    attempt.kind = kind;
    attempt.key = QUuid::createUuid().toString(QUuid::Id128).toStdString();
    attempt.began = QDateTime(QDate(2026, 12, 27), QTime(12, 0)).toMSecsSinceEpoch();
    game.play(2);
    attempt.moveMs = {0};
    if (isWon) {
        game.play(3);
        attempt.moveMs.push_back(qRound(seconds * 1000));
        attempt.outcome = Attempt::Outcome::Won;
    }
    return whole;
}

} // namespace clockslide::testing
