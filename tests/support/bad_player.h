#pragma once

#include "core/sliding/coach/habits.h"
#include "core/support/random.h"

#include <algorithm>
#include <map>

// A player who follows the method but for one habit. It finds its ways with searches of its own.

namespace clockslide::testing {

class BadPlayer {
public:
    using Habit = sliding::Habit;
    using Kind = sliding::Stage::Kind;

    explicit BadPlayer(sliding::Puzzle start, Random &random) : m_puzzle(std::move(start)), m_random(random) {}

    const sliding::Path &moves() const { return m_moves; }

    /// Plays to the end. Returns where the stage with the habit began, if one had room for it to cost four moves.
    std::optional<int> play(Habit habit)
    {
        std::optional<int> planted;
        while (const std::optional<sliding::Stage> stage = nextStage(m_puzzle)) {
            m_stage = *stage;
            const sliding::Puzzle before = m_puzzle;
            const std::size_t from = m_moves.size();
            m_hasEnded = false;
            m_wasCutShort = false;
            if (!planted && (m_stage.kind == Kind::Square || m_random.below(3) == 0) && indulge(habit) &&
                !m_wasCutShort) {
                while (!m_hasEnded)
                    slide(nextStage(m_puzzle).value().moves);
                if (m_moves.size() >= from + m_stage.moves.size() + 4) {
                    planted = static_cast<int>(from);
                    continue;
                }
            }
            m_puzzle = before;
            m_moves.resize(from);
            m_hasEnded = false;
            slide(m_stage.moves);
        }
        return planted;
    }

private:
    sliding::Size size() const { return m_puzzle.size(); }
    int cellOf(int tile) const { return m_puzzle.board.cellsByTile()[tile]; }
    int homeOf(int tile) const { return m_puzzle.target.cellsByTile()[tile]; }

    std::vector<int> neighbours(int cell) const
    {
        std::vector<int> cells;
        for (const sliding::Direction direction : sliding::allDirections)
            cells.push_back(size().neighbour(cell, direction));
        std::erase(cells, -1);
        m_random.shuffle(cells);
        return cells;
    }

    void slide(std::span<const int> cells)
    {
        for (const int cell : cells) {
            m_wasCutShort |= m_hasEnded;
            if (m_hasEnded || !m_puzzle.play(cell))
                return;
            m_moves.push_back(cell);
            m_hasEnded = true;
            for (int at = 0; at < size().cells(); ++at) {
                if (m_stage.isFinished[at] || std::ranges::count(m_stage.tiles, m_puzzle.target.tile(at)) > 0)
                    m_hasEnded &= m_puzzle.board.tile(at) == m_puzzle.target.tile(at);
            }
        }
    }

    /// The blank's shortest walk round the finished cells and these.
    bool walk(int to, const std::vector<int> &avoided)
    {
        std::map<int, sliding::Path> ways{{m_puzzle.board.blank(), {}}};
        std::vector<int> queue{m_puzzle.board.blank()};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const int cell : neighbours(queue[next])) {
                if (!m_stage.isFinished[cell] && std::ranges::count(avoided, cell) == 0 &&
                    ways.emplace(cell, ways[queue[next]]).second) {
                    ways[cell].push_back(cell);
                    queue.push_back(cell);
                }
            }
        }
        if (ways.contains(to))
            slide(ways[to]);
        return ways.contains(to);
    }

    bool step(int tile, int to, std::vector<int> avoided = {})
    {
        avoided.push_back(cellOf(tile));
        if (!walk(to, avoided))
            return false;
        slide(std::array{cellOf(tile)});
        return !m_wasCutShort;
    }

    /// Along the row and then along the column, as far as it gets.
    bool fetch(int tile, int to, const std::vector<int> &avoided = {})
    {
        for (int at = cellOf(tile); at != to; at = cellOf(tile)) {
            const int columns = size().column(to) - size().column(at);
            const int next = columns != 0 ? at + (columns > 0 ? 1 : -1) : at + (to > at ? size().width : -size().width);
            if (!step(tile, next, avoided))
                return false;
        }
        return true;
    }

    /// Plays a part of the stage's own way.
    void begin() { slide(std::span(m_stage.moves).first(m_random.below(static_cast<int>(m_stage.moves.size())))); }

    bool dither()
    {
        for (int times = 2 + m_random.below(2); times > 0; --times) {
            const int back = m_puzzle.board.blank();
            const std::vector<int> cells = neighbours(back);
            slide(std::array{*std::ranges::find_if(cells, [&](int cell) { return !m_stage.isFinished[cell]; }), back});
        }
        return true;
    }

    /// A random walk that never turns back, over the cells that `allows`.
    bool wander(int length, const auto &allows)
    {
        for (; length > 0; --length) {
            const int last = m_moves.size() > 1 ? m_moves[m_moves.size() - 2] : -1;
            const std::vector<int> cells = neighbours(m_puzzle.board.blank());
            const auto cell = std::ranges::find_if(cells, [&](int next) { return next != last && allows(next); });
            if (cell == cells.end() || m_hasEnded)
                return false;
            slide(std::array{*cell});
        }
        return true;
    }

    /// A habit must not end in taking its own moves back, which is another habit.
    bool goesOnward() const
    {
        return m_hasEnded || m_moves.size() < 2 ||
               nextStage(m_puzzle).value().moves.front() != m_moves[m_moves.size() - 2];
    }

    bool indulge(Habit habit)
    {
        const int first = m_stage.tiles.front();
        const int last = m_stage.tiles.back();
        const auto isLoose = [&](int cell) {
            return !m_stage.isFinished[cell] && std::ranges::count(m_stage.tiles, m_puzzle.board.tile(cell)) == 0;
        };
        switch (habit) {
        case Habit::BackAndForth:
            begin();
            return dither();
        case Habit::LongWayRound:
            begin();
            return m_stage.kind != Kind::Square && wander(4 + m_random.below(4), isLoose) && goesOnward();
        case Habit::StraightLines:
            return m_stage.kind == Kind::Tile && fetch(first, homeOf(first));
        case Habit::AwayFromHome: {
            const int to = neighbours(cellOf(first)).front();
            return m_stage.kind == Kind::Tile &&
                   size().distance(to, homeOf(first)) > size().distance(cellOf(first), homeOf(first)) &&
                   step(first, to) && goesOnward();
        }
        case Habit::OneAtATime: {
            const auto [placed, other] = m_random.below(2) == 0 ? std::pair(first, last) : std::pair(last, first);
            return m_stage.kind == Kind::RowEnd && fetch(placed, homeOf(placed)) &&
                   cellOf(other) != homeOf(other) + size().width &&
                   fetch(other, homeOf(other) + size().width, {homeOf(placed)}) && goesOnward();
        }
        case Habit::NotLinedUp:
            return m_stage.tiles.size() == 2 && fetch(first, size().cells() - 1) && goesOnward();
        case Habit::BreaksFinished: {
            begin();
            const std::size_t from = m_moves.size();
            return wander(4, [&](int cell) { return isLoose(cell) || m_stage.isFinished[cell]; }) &&
                   std::ranges::any_of(std::span(m_moves).subspan(from),
                                       [&](int cell) { return m_stage.isFinished[cell]; }) &&
                   goesOnward();
        }
        case Habit::WrongWayRound:
            break;
        }
        const auto isInSquare = [&](int cell) { return !m_stage.isFinished[cell]; };
        for (const int cell : neighbours(m_puzzle.board.blank())) {
            if (m_stage.kind == Kind::Square && isInSquare(cell) && cell != m_stage.moves.front()) {
                slide(std::array{cell});
                return wander(11 - static_cast<int>(m_stage.moves.size()), isInSquare);
            }
        }
        return false;
    }

    sliding::Puzzle m_puzzle;
    Random &m_random;
    sliding::Path m_moves;
    sliding::Stage m_stage;
    bool m_hasEnded = false;    ///< The stage is done.
    bool m_wasCutShort = false; ///< That came before the habit had run its course.
};

} // namespace clockslide::testing
