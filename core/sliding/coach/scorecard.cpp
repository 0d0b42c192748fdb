#include "core/sliding/coach/scorecard.h"

#include "core/sliding/search/solver.h"
#include <algorithm>
#include <ranges>

namespace clockslide::sliding {
namespace {

/// One slip costs two moves, and is no habit.
constexpr int leastWorthNaming = 4;

class Scorer {
public:
    Scorer(const Puzzle &start, const Path &moves, std::vector<bool> isHinted)
        : m_position(start), m_moves(moves), m_isHinted(std::move(isHinted)), m_outline(outlineOfMethod(start.target)),
          m_lastMoved(start.size().cells(), -1)
    {
        m_isHinted.resize(moves.size());
        Puzzle end = start;
        for (int step = 0; step < length(); ++step) {
            m_lastMoved[end.board.tile(moves[step])] = step;
            end.play(moves[step]);
        }
        m_isWon = end.isWon();
        for (int cell = 0; cell < end.size().cells(); ++cell) {
            if (end.board.tile(cell) != end.target.tile(cell))
                m_lastMoved[end.board.tile(cell)] = length();
        }
    }

    bool hasMore() const { return m_step < length() && !m_position.isWon(); }

    PlayedStage next()
    {
        const int index = stagesDone(m_position, m_outline);
        const Puzzle before = m_position;
        PlayedStage played{m_outline[index].kind, m_outline[index].tiles, m_step};
        while (m_step < length() && stagesDone(m_position, m_outline) <= index)
            takeRun(index, played);
        played.to = m_step;
        if (played.overPar > 0 && (keepsOwnOrder(played) || beatsMethod(before, played.from)))
            return {played.kind, played.tiles, played.from, played.to, 0, false};
        played.isOwn = played.isOwn && stagesDone(m_position, m_outline) > index;
        return played;
    }

private:
    int length() const { return static_cast<int>(m_moves.size()); }

    /// Plays moves of the stage while they are all hinted or all not. The latter are charged with what the method needs
    /// after them, and credited with what it needed before.
    void takeRun(int index, PlayedStage &played)
    {
        const Puzzle before = m_position;
        const int from = m_step;
        do
            m_position.play(m_moves[m_step++]);
        while (m_step < length() && m_isHinted[m_step] == m_isHinted[from] &&
               stagesDone(m_position, m_outline) <= index);
        if (m_isHinted[from]) {
            played.isOwn = false;
            return;
        }
        const int stages = std::max(index + 1, stagesDone(m_position, m_outline));
        const int lost =
            m_step - from + movesUntilDone(m_position, m_outline, stages) - movesUntilDone(before, m_outline, stages);
        played.overPar += std::max(lost, 0);
        if (lost >= leastWorthNaming && lost > played.finding.value_or(Finding()).lost &&
            stagesDone(before, m_outline) == index)
            played.finding = {
                habitBehind(before, nextStage(before).value(), std::span(m_moves).subspan(from, m_step - from), lost),
                from, m_step, lost};
    }

    /// Whether the stage has also placed tiles of later ones for good, as a player does who goes by fringes.
    bool keepsOwnOrder(const PlayedStage &played) const
    {
        int placed = 0;
        // The last square is left out, as its tiles often fall into place by themselves.
        for (const Stage &later :
             std::span(m_outline).first(m_outline.size() - 1) | std::views::drop(stagesDone(m_position, m_outline)))
            placed += static_cast<int>(std::ranges::count_if(later.tiles, [&](int tile) {
                return m_lastMoved[tile] >= played.from && m_lastMoved[tile] < played.to;
            }));
        return placed >= 2;
    }

    /// Whether the rest of the game was as good as any, or far shorter than the method's. Its first stage may then well
    /// be over par.
    bool beatsMethod(const Puzzle &position, int step) const
    {
        constexpr int mostForeseen = 100;
        constexpr int mostProvedAtOnce = 9;
        const int rest = length() - step;
        if (!m_isWon || rest > mostForeseen)
            return false;
        const int least = position.size().cells() <= mostProvedAtOnce ? solve(position, {unlimited, true, 1}).lowerBound
                                                                      : position.manhattan();
        return rest - least < leastWorthNaming ||
               3 * rest < 2 * movesUntilDone(position, m_outline, static_cast<int>(m_outline.size()));
    }

    Puzzle m_position;
    int m_step = 0;
    const Path &m_moves;
    std::vector<bool> m_isHinted;
    std::vector<Stage> m_outline;
    std::vector<int> m_lastMoved; ///< By tile: the step that took it home for good, or the game's length.
    bool m_isWon = false;
};

} // namespace

std::vector<PlayedStage> scorecardOf(const Puzzle &start, const Path &moves, const std::vector<bool> &isHinted,
                                     const std::stop_token &stop)
{
    std::vector<PlayedStage> stages;
    for (Scorer scorer(start, moves, isHinted);
         start.parity().solvable() && scorer.hasMore() && !stop.stop_requested();)
        stages.push_back(scorer.next());
    return stages;
}

} // namespace clockslide::sliding
