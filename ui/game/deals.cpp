#include "ui/game/deals.h"

#include "core/clock/daily.h"
#include "core/io/days.h"
#include "core/sliding/daily.h"
#include "ui/game/referee.h"

#include <cassert>

namespace clockslide::ui {
namespace {

io::AnyGame rankedGame(const io::AnyPuzzle &puzzle, const Kind &kind, const Challenge &challenge)
{
    io::AnyGame dealt = io::newGame(puzzle);
    Game &game = io::asGame(dealt);
    game.tally().category = game.attempt().kind = kind;
    game.attempt().challenge = challenge;
    game.tally().countdown = challenge.rules().seconds;
    return dealt;
}

int freshLegSeed()
{
    return static_cast<int>(Random::freshSeed() >> 33U);
}

Random randomOfLeg(const Challenge &challenge, int leg)
{
    return Random((static_cast<std::uint64_t>(challenge.seed) << 32U) + static_cast<std::uint64_t>(leg));
}

/// Every second clock has one more number, and every fifth is a level harder.
clocks::Clock clockOfRun(const Challenge &challenge, int leg)
{
    constexpr int largest = 14; // A larger hard one would take too long to deal between two clicks.
    Random random = randomOfLeg(challenge, leg);
    return clocks::deal(std::min(clocks::fewestDealtNodes + (leg + 1) / 2, largest),
                        static_cast<clocks::Difficulty>(std::min(leg / 5, 2)), random)
        .clock;
}

/// A target that is none of the usual ones has no smaller form, and becomes the standard one.
sliding::Board grown(const sliding::Board &target, int by)
{
    using sliding::Preset;
    const auto side = [by](int now) { return std::clamp(now + by, sliding::Size::minSide, sliding::Size::maxSide); };
    const sliding::Size size{side(target.size().width), side(target.size().height)};
    for (const Preset preset : {Preset::BlankFirst, Preset::Snake, Preset::Spiral}) {
        if (target == sliding::Board(target.size(), preset))
            return sliding::Board(size, preset);
    }
    return sliding::Board(size);
}

/// Another leg's puzzle, with all else that the game has but its moves.
io::AnyGame atLeg(const io::AnyGame &whole, int leg)
{
    const Game &game = io::asGame(whole);
    const Challenge &challenge = game.attempt().challenge;
    const auto puzzle = [&]() -> io::AnyPuzzle {
        const auto *board = std::get_if<io::SlidingGame>(&whole);
        if (!board)
            return clockOfRun(challenge, leg);
        const sliding::Board &now = board->start().target;
        const sliding::Board target =
            challenge.rules().legs == ModeRules::Legs::Shrinking ? grown(now, challenge.leg - leg) : now;
        Random random = randomOfLeg(challenge, leg);
        return sliding::Puzzle{sliding::shuffled(target, random), target};
    };
    io::AnyGame other = io::newGame(puzzle());
    Game &fresh = io::asGame(other);
    fresh.tally() = game.tally();
    fresh.attempt() = game.attempt();
    fresh.attempt().challenge.leg = leg;
    fresh.attempt().moveMs.clear();
    if (game.artwork() && game.artwork()->isPhoto)
        fresh.setArtwork(game.artwork());
    return other;
}

} // namespace

io::AnyGame dealtClock(const clocks::Clock &clock, clocks::Difficulty difficulty, int countdown)
{
    io::AnyGame dealt =
        rankedGame(clock, {.isClock = true, .width = clock.size(), .level = static_cast<int>(difficulty)}, {});
    io::asGame(dealt).tally().countdown = countdown;
    return dealt;
}

io::AnyGame dealtRun(Mode mode)
{
    assert(rulesOf(mode).isEndless());
    const Challenge challenge{.mode = mode, .seed = freshLegSeed()};
    return rankedGame(clockOfRun(challenge, 0), {.isClock = true, .mode = challenge.mode}, challenge);
}

io::AnyGame dealtDaily(bool isBoard, QDate date)
{
    const Challenge challenge{Mode::Daily, io::dayNumber(date)};
    return isBoard
               ? rankedGame(sliding::dailyPuzzle(challenge.day), {.width = 5, .height = 5, .mode = challenge.mode},
                            challenge)
               : rankedGame(clocks::dailyClock(challenge.day), {.isClock = true, .mode = challenge.mode}, challenge);
}

Kind boardKind(sliding::Size size, int distance, const ModeChoice &choice, bool isPhoto)
{
    return {.width = size.width,
            .height = size.height,
            .mode = choice.mode,
            .distance = rulesOf(choice.mode).hasSeveralLegs() ? 0 : distance,
            .legs = choice.legs,
            .isPhoto = isPhoto};
}

io::AnyGame dealtBoard(const sliding::Board &target, int distance, const ModeChoice &choice,
                       const std::shared_ptr<const Artwork> &photo)
{
    const sliding::Size size = target.size();
    Challenge challenge{.mode = choice.mode};
    const ModeRules::Legs series = challenge.rules().legs;
    if (challenge.rules().hasSeveralLegs()) {
        challenge.legs = series == ModeRules::Legs::Shrinking ? std::min(size.width, size.height) - 1 : choice.legs;
        challenge.seed = freshLegSeed();
        distance = 0;
    }
    const sliding::Board goal = series == ModeRules::Legs::Shrinking ? grown(target, 0) : target;
    Random random = challenge.legs > 1 ? randomOfLeg(challenge, 0) : Random(Random::freshSeed());
    const sliding::Board start =
        distance > 0 ? sliding::shuffledWithin(goal, distance, random) : sliding::shuffled(goal, random);
    const Kind kind = boardKind(size, distance, choice, photo != nullptr);
    io::AnyGame dealt = rankedGame(sliding::Puzzle{start, goal}, kind, challenge);
    io::asGame(dealt).setArtwork(photo);
    return dealt;
}

sliding::Board firstTarget(const io::SlidingGame &game)
{
    const Challenge &challenge = game.attempt().challenge;
    return challenge.rules().legs == ModeRules::Legs::Shrinking ? grown(game.start().target, challenge.leg)
                                                                : game.start().target;
}

io::AnyGame legAfter(const io::AnyGame &won)
{
    assert(io::asGame(won).isWon() && io::asGame(won).attempt().challenge.hasNextLeg());
    const Game &done = io::asGame(won);
    io::AnyGame next = atLeg(won, done.attempt().challenge.leg + 1);
    Game &game = io::asGame(next);
    game.attempt().challenge.msBefore =
        done.tally().isAssisted || done.attempt().moveMs.empty()
            ? static_cast<int>(std::min<double>(done.tally().seconds * 1000, std::numeric_limits<int>::max()))
            : done.attempt().moveMs.back();
    game.attempt().challenge.movesBefore += done.moveCount();
    if (const auto *clock = std::get_if<io::ClockGame>(&next))
        game.tally().countdown += game.attempt().challenge.rules().secondsACell * clock->start().clock().size();
    return next;
}

io::AnyGame anotherTry(const io::AnyGame &game)
{
    io::AnyGame again = io::asGame(game).attempt().challenge.leg > 0 ? atLeg(game, 0) : game;
    Game &fresh = io::asGame(again);
    Attempt &attempt = fresh.attempt();
    fresh.rewindTo(0);
    fresh.tally().seconds = 0;
    if (attempt.challenge.rules().seconds > 0)
        fresh.tally().countdown = attempt.challenge.rules().seconds;
    attempt.challenge.msBefore = attempt.challenge.movesBefore = 0;
    attempt.key.clear();
    attempt.began = attempt.ended = 0;
    attempt.outcome = Attempt::Outcome::Unfinished;
    attempt.moveMs.clear();
    return again;
}

io::AnyGame retryOfStored(const io::AnyGame &leg)
{
    io::AnyGame again = Referee::recordingOf(leg);
    if (Game &alone = io::asGame(again); alone.attempt().challenge.leg > 0) {
        alone.attempt() = {};
        alone.tally().countdown = 0;
    }
    again = anotherTry(again);
    io::asGame(again).restore({});
    io::asGame(again).show(Showing::Nothing);
    io::asGame(again).tally().isAssisted = false;
    io::asGame(again).pencil() = {};
    return again;
}

} // namespace clockslide::ui
