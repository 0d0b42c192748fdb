#include "ui/learn/state/stage_trends.h"

#include "ui/sliding/state/reviewer.h"

namespace clockslide::ui {

namespace {

/// Release 2.0 stored that a game had help, but not with which moves.
bool tellsItsHints(const Game &game)
{
    return !game.tally().isAssisted || std::ranges::any_of(game.history().steps, &History::Step::isHinted);
}

/// The boards of the latest wins, the oldest first. Larger ones would take seconds each to judge.
std::vector<io::SlidingGame> latestBoards(const io::GameLog &log)
{
    constexpr std::size_t mostGames = 40;
    constexpr int mostCells = 36;
    std::vector<io::Entry> entries = log.entries({.latest = 2000});
    std::erase_if(entries, [](const io::Entry &entry) {
        return entry.kind.isClock || !entry.isWon() || !entry.moves || entry.kind.width * entry.kind.height > mostCells;
    });
    std::vector<io::SlidingGame> boards;
    for (const std::vector<io::AnyGame> &legs :
         log.legsOf(std::span(entries).last(std::min(entries.size(), mostGames))).legs) {
        for (const io::AnyGame &leg : legs) {
            if (const auto *board = std::get_if<io::SlidingGame>(&leg);
                board && board->start().size().cells() <= mostCells && tellsItsHints(*board))
                boards.push_back(*board);
        }
    }
    return boards;
}

} // namespace

StageTrends::StageTrends(Logbook &logbook)
{
    const auto judge = [this](const std::vector<io::SlidingGame> &boards) {
        m_runner.start([this, boards](const std::stop_token &stop, const Runner::Post &post) {
            std::array<std::vector<double>, kinds> overPar;
            for (const io::SlidingGame &board : boards) {
                std::array<int, kinds> sums{};
                std::array<int, kinds> counts{};
                for (const sliding::PlayedStage &stage : scorecardOf(board, stop)) {
                    sums.at(static_cast<int>(stage.kind)) += stage.isOwn ? stage.overPar : 0;
                    counts.at(static_cast<int>(stage.kind)) += stage.isOwn ? 1 : 0;
                }
                for (int kind = 0; kind < kinds; ++kind) {
                    if (counts.at(kind) > 0)
                        overPar.at(kind).push_back(1.0 * sums.at(kind) / counts.at(kind));
                }
            }
            post([this, overPar] {
                m_overPar = overPar;
                emit changed();
            });
        });
    };
    logbook.ask(this, &latestBoards, judge, true);
}

} // namespace clockslide::ui
