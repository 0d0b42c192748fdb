#pragma once

#include <memory>
#include <span>
#include <vector>

/// In the plural, as the C library has taken the name `clock`.
namespace clockslide::clocks {

enum class Hand { Anticlockwise, Clockwise };

/// Nodes in the order they are picked, as places counted clockwise from 0 at the top.
using Order = std::vector<int>;

/// A ring of positive values. Copies are cheap.
class Clock {
public:
    static constexpr int maxNodes = 100'000;

    explicit Clock(std::vector<int> values = {}) : m_values(std::make_shared<std::vector<int>>(std::move(values))) {}

    bool operator==(const Clock &other) const { return values() == other.values(); }

    int size() const { return static_cast<int>(m_values->size()); }
    const std::vector<int> &values() const { return *m_values; }
    int value(int node) const { return values()[node]; }

    /// Where a hand lands after `node` is picked.
    int target(int node, Hand hand) const
    {
        const int steps = value(node) % size();
        return (node + (hand == Hand::Clockwise ? steps : size() - steps)) % size();
    }

    bool handsCoincide(int node) const { return target(node, Hand::Anticlockwise) == target(node, Hand::Clockwise); }

    /// Whether some value is above half the size, which Final Fantasy XIII-2 never deals.
    bool hasOversizedValue() const;

private:
    std::shared_ptr<const std::vector<int>> m_values;
};

/// A clock and the legal picks made on it so far.
class Position {
public:
    explicit Position(Clock clock = Clock()) : m_clock(std::move(clock)), m_isCleared(m_clock.size()) {}

    bool operator==(const Position &) const = default;

    const Clock &clock() const { return m_clock; }
    const Order &picks() const { return m_picks; }
    bool isCleared(int node) const { return m_isCleared[node]; }

    /// False for any number that is no node.
    bool canPick(int node) const;

    /// Refuses, changing nothing, unless canPick().
    bool play(int node);

    bool isWon() const { return !m_picks.empty() && std::ssize(m_picks) == m_clock.size(); }

    /// Both hands are on cleared places, and nodes are left.
    bool isLost() const;

    bool isSolvedBy(std::span<const int> moves) const;

private:
    Clock m_clock;
    Order m_picks;
    std::vector<bool> m_isCleared;
};

} // namespace clockslide::clocks
