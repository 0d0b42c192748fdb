#include "core/sliding/coach/review.h"

#include "core/sliding/search/problem/constructive.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace clockslide::sliding {

Review::Review(Puzzle start, Path moves)
    : m_start(std::move(start)), m_moves(std::move(moves)),
      m_needed(m_moves.size() + 1, std::numeric_limits<int>::max()), m_least(m_needed.size())
{
    if (positionAt(length()).isWon())
        addWay(length(), {});
}

Puzzle Review::positionAt(int step) const
{
    assert(step >= 0 && step <= length());
    Puzzle position = m_start;
    for (const int cell : std::span(m_moves).first(step))
        position.play(cell);
    return position;
}

/// One move changes the distance by one, so what is known of a step bounds all the others.
void Review::addWay(int step, Path way)
{
    if (std::ssize(way) >= m_needed[step])
        return;
    for (int other = 0; other <= length(); ++other)
        m_needed[other] = std::min(m_needed[other], static_cast<int>(way.size()) + std::abs(other - step));
    m_ways[step] = std::move(way);
}

void Review::learn(int step, const Answer &answer)
{
    const Puzzle position = positionAt(step);
    if (answer.status != Answer::Status::Solved || !position.isSolvedBy(answer.moves))
        return;
    for (int other = 0; other <= length(); ++other)
        m_least[other] = std::max(m_least[other], answer.lowerBound - std::abs(other - step));
    // A way that runs along the game for a while, forward or back, is a way from where it leaves the game too.
    const auto blankAt = [&](int at) { return at == 0 ? m_start.board.blank() : m_moves[at - 1]; };
    for (const int direction : {1, -1}) {
        int at = step;
        auto next = answer.moves.begin();
        for (; next != answer.moves.end() && at + direction >= 0 && at + direction <= length() &&
               *next == blankAt(at + direction);
             ++next)
            at += direction;
        addWay(at, {next, answer.moves.end()});
    }
}

Path Review::wayFrom(int step) const
{
    assert(hasWay());
    const auto &[source, rest] = *std::ranges::min_element(
        m_ways, {}, [&](const auto &way) { return std::ssize(way.second) + std::abs(way.first - step); });
    Path way;
    for (int at = step; at != source;) {
        at += source > at ? 1 : -1;
        way.push_back(at == 0 ? m_start.board.blank() : m_moves[at - 1]);
    }
    way.insert(way.end(), rest.begin(), rest.end());
    return withoutReversals(positionAt(step).board.blank(), way);
}

std::vector<Review::Stretch> Review::worstStretches(int count, std::vector<bool> isHinted) const
{
    isHinted.resize(length());
    // Long enough to hold a whole detour, and short enough to be taken in.
    const int longest = std::clamp(length() / 6, 4, 20);
    const auto lostOver = [&](int from, int to) { return to - from - needed(from) + needed(to); };
    std::vector<Stretch> worst;
    while (std::ssize(worst) < count) {
        Stretch best;
        for (int from = 0; from < length(); ++from) {
            for (int to = from + 1; to <= std::min(from + longest, length()) && !isHinted[to - 1]; ++to) {
                if (std::ranges::any_of(worst,
                                        [&](const Stretch &other) { return from < other.to && other.from < to; }))
                    break;
                if (std::pair(lostOver(from, to), from - to) > std::pair(best.lost, best.from - best.to))
                    best = {from, to, lostOver(from, to)};
            }
        }
        if (best.lost == 0)
            break;
        worst.push_back(best);
    }
    return worst;
}

Review reviewGame(const Puzzle &start, const Path &moves, const SolveFunction &solve, const Budget &budget,
                  const std::function<void(const Review &)> &report)
{
    // With less time than this, a search's own error is as large as what a few moves can lose.
    constexpr double leastSeconds = 0.04;
    const bool isSmall = start.size().cells() <= 9;
    Review review(start, moves);
    const int length = review.length();
    std::vector<bool> isTried(length + 1);
    for (int gap = static_cast<int>(std::bit_ceil(static_cast<unsigned>(length) / 8 + 1)); gap > 0; gap /= 2) {
        for (int step = 0; step < length + gap && (isSmall ? !budget.stopped() : !budget.spent()); step += gap) {
            const int at = std::min(step, length);
            if (isTried[at] || (review.hasWay() && review.isProved(at)))
                continue;
            isTried[at] = true;
            const double share = budget.secondsLeft() / static_cast<double>(std::ranges::count(isTried, false) + 1);
            // The start is the figure that the whole game is measured against.
            const double seconds = std::min(std::max(share, at == 0 ? 0.4 : leastSeconds), budget.secondsLeft());
            review.learn(at, solve(review.positionAt(at), isSmall ? Limits{unlimited, true} : Limits{seconds}));
        }
        if (report && review.hasWay())
            report(review);
    }
    return review;
}

} // namespace clockslide::sliding
