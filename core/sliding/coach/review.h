#pragma once

#include "core/sliding/search/solver.h"

#include <map>

namespace clockslide::sliding {

/// How many moves were still needed at each step of a game, by the best way that is known. Steps count from 0, before
/// the first move.
class Review {
public:
    /// Some moves of the game, and how many more they cost than was needed.
    struct Stretch {
        int from = 0;
        int to = 0;
        int lost = 0;

        bool operator==(const Stretch &) const = default;
    };

    /// The moves must be legal, and need not win.
    Review(Puzzle start, Path moves);

    const Path &moves() const { return m_moves; }
    int length() const { return static_cast<int>(m_moves.size()); }
    Puzzle positionAt(int step) const;

    /// Takes in a solution from a step, if it replays. It helps the steps round that one too.
    void learn(int step, const Answer &answer);

    /// False until some way to the target is known. The rest needs one.
    bool hasWay() const { return !m_ways.empty(); }
    int needed(int step) const { return m_needed[step]; }
    bool isProved(int step) const { return m_needed[step] == m_least[step]; }

    /// It is no longer than needed().
    Path wayFrom(int step) const;

    /// Up to `count` that do not overlap, the worst first. None has a move that is flagged in `isHinted`.
    std::vector<Stretch> worstStretches(int count, std::vector<bool> isHinted = {}) const;

private:
    void addWay(int step, Path way);

    Puzzle m_start;
    Path m_moves;
    std::map<int, Path> m_ways; ///< By step.
    std::vector<int> m_needed;
    std::vector<int> m_least;
};

using SolveFunction = std::function<Answer(const Puzzle &, const Limits &)>;

/// Solves a few steps far apart and then those between them, and reports after each round. The budget must have an
/// end. Boards of up to nine cells are proved throughout, however long that takes.
Review reviewGame(const Puzzle &start, const Path &moves, const SolveFunction &solve, const Budget &budget,
                  const std::function<void(const Review &)> &report = {});

} // namespace clockslide::sliding
