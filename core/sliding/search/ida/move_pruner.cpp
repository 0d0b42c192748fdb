#include "core/sliding/search/ida/move_pruner.h"

#include "core/sliding/search/problem/zobrist.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <mutex>
#include <numeric>
#include <optional>
#include <unordered_map>

namespace clockslide::sliding {
namespace {

constexpr int fieldSide = 16;
constexpr std::array<int, 4> offsets{-fieldSide, -1, 1, fieldSide};
constexpr int fieldMiddle = fieldSide * fieldSide / 2 + fieldSide / 2;

/// Sequences that would not fit a 5x5 board are not compared, which saves most of the work.
constexpr int widestSpan = 5;

/// Plays sequences on a board too large to have edges, and finds those that repeat an earlier one's effect.
class Explorer {
public:
    explicit Explorer(const Budget &budget) : m_budget(budget) { std::iota(m_tiles.begin(), m_tiles.end(), 0); }

    /// Adds the redundant sequences of exactly this length that `pruner` lets through. Call with rising lengths.
    void explore(const MovePruner &pruner, int length, std::vector<std::vector<int>> &forbidden)
    {
        extend(pruner, MovePruner::start, length, {1U << (fieldMiddle / fieldSide), 1U << (fieldMiddle % fieldSide)},
               fieldMiddle, 0, forbidden);
    }

private:
    struct Room {
        unsigned rows;
        unsigned columns;
    };
    struct Sequence {
        std::uint32_t moves; ///< Two bits each, the first lowest.
        int length;
        Room room;
    };
    using Tiles = std::array<std::uint8_t, std::size_t{fieldSide} * fieldSide>;

    void extend(const MovePruner &pruner, MovePruner::State state, int left, Room room, int blank, std::uint64_t hash,
                std::vector<std::vector<int>> &forbidden)
    {
        if (left == 0) {
            if (isRedundant(hash, room))
                forbidden.push_back(m_moves);
            return;
        }
        constexpr int movesPerPoll = 6;
        if (left == movesPerPoll && m_budget.spent())
            return;
        for (int direction = 0; direction < 4; ++direction) {
            const int cell = blank + offsets[direction];
            const Room wider{room.rows | (1U << (cell / fieldSide)), room.columns | (1U << (cell % fieldSide))};
            const MovePruner::State next = pruner.after(state, direction);
            if (next == MovePruner::rejected ||
                std::max(std::popcount(wider.rows), std::popcount(wider.columns)) > widestSpan)
                continue;
            const std::uint64_t change = zobristKey(m_tiles[cell], blank) ^ zobristKey(m_tiles[cell], cell);
            std::swap(m_tiles[cell], m_tiles[blank]);
            m_moves.push_back(direction);
            extend(pruner, next, left - 1, wider, cell, hash ^ change, forbidden);
            m_moves.pop_back();
            std::swap(m_tiles[cell], m_tiles[blank]);
        }
    }

    bool isRedundant(std::uint64_t hash, Room room)
    {
        const auto [first, last] = m_known.equal_range(hash);
        const bool redundant = std::any_of(first, last, [&](const auto &entry) {
            const Sequence &other = entry.second;
            const bool fits = (other.room.rows & ~room.rows) == 0 && (other.room.columns & ~room.columns) == 0;
            return fits && effectOf(other) == m_tiles; // Proofs rest on this, so equal hashes are not enough.
        });
        if (!redundant) {
            Sequence sequence{0, static_cast<int>(m_moves.size()), room};
            for (int i = 0; i < sequence.length; ++i)
                sequence.moves |= static_cast<std::uint32_t>(m_moves[i]) << (2 * i);
            m_known.emplace(hash, sequence);
        }
        return redundant;
    }

    static Tiles effectOf(const Sequence &sequence)
    {
        Tiles tiles;
        std::iota(tiles.begin(), tiles.end(), 0);
        for (int i = 0, blank = fieldMiddle; i < sequence.length; ++i) {
            const int cell = blank + offsets[(sequence.moves >> (2 * i)) & 3U];
            std::swap(tiles[cell], tiles[blank]);
            blank = cell;
        }
        return tiles;
    }

    const Budget &m_budget;
    Tiles m_tiles{};
    std::vector<int> m_moves;
    std::unordered_multimap<std::uint64_t, Sequence> m_known;
};

} // namespace

MovePruner::MovePruner(int length, const Budget &budget)
{
    assert(length <= 14);
    std::vector<std::vector<int>> forbidden{{0, 3}, {1, 2}, {2, 1}, {3, 0}};
    compile(forbidden);
    Explorer explorer(budget);
    for (int moves = 0; moves <= length; ++moves) {
        explorer.explore(*this, moves, forbidden);
        compile(forbidden);
    }
}

const MovePruner &MovePruner::quick()
{
    static const MovePruner pruner(8);
    return pruner;
}

const MovePruner &MovePruner::thorough(const Budget &budget)
{
    static std::mutex mutex;
    static std::optional<MovePruner> whole;
    const std::scoped_lock lock(mutex);
    if (!whole) {
        MovePruner pruner(12, budget);
        if (budget.spent())
            return quick();
        whole = std::move(pruner);
    }
    return *whole;
}

/// Aho and Corasick's construction. No forbidden sequence contains another, so only their ends reject.
void MovePruner::compile(const std::vector<std::vector<int>> &forbidden)
{
    m_next.assign(1, {});
    for (const std::vector<int> &moves : forbidden) {
        State state = start;
        for (std::size_t i = 0; i + 1 < moves.size(); ++i) {
            if (m_next[state][moves[i]] == start) {
                m_next[state][moves[i]] = static_cast<State>(m_next.size());
                m_next.emplace_back();
            }
            state = m_next[state][moves[i]];
        }
        m_next[state][moves.back()] = rejected;
    }

    struct Visit {
        State state;
        State longestSuffix;
    };
    std::vector<Visit> queue;
    for (const State child : m_next[start])
        queue.push_back({child, start});
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Visit visit = queue[head];
        for (int direction = 0; direction < 4; ++direction) {
            State &next = m_next[visit.state][direction];
            if (next == start)
                next = after(visit.longestSuffix, direction);
            else if (next != rejected)
                queue.push_back({next, after(visit.longestSuffix, direction)});
        }
    }
}

} // namespace clockslide::sliding
