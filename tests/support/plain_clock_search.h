#pragma once

#include <functional>
#include <vector>

namespace clockslide::testing {

/// Depth-first search that shares no code with the solver. It lists solutions in listing order.
class PlainClockSearch {
public:
    using Order = std::vector<int>;
    using Visit = std::function<bool(const Order &)>;

    explicit PlainClockSearch(const std::vector<int> &values)
        : m_size(static_cast<int>(values.size())), m_isUsed(values.size())
    {
        for (int node = 0; node < m_size; ++node) {
            const int steps = values[node] % m_size;
            m_hands.emplace_back((node + m_size - steps) % m_size, (node + steps) % m_size);
        }
    }

    /// Stops when `visit` returns false.
    void run(const Visit &visit)
    {
        for (int start = 0; start < m_size && extend(start, visit); ++start) {
        }
    }

    std::vector<Order> all()
    {
        std::vector<Order> orders;
        run([&](const Order &order) {
            orders.push_back(order);
            return true;
        });
        return orders;
    }

private:
    bool extend(int node, const Visit &visit)
    {
        if (m_isUsed[node] != 0)
            return true;
        m_isUsed[node] = 1;
        m_order.push_back(node);
        const auto [left, right] = m_hands[node];
        const bool goesOn = std::ssize(m_order) == m_size
                                ? visit(m_order)
                                : extend(left, visit) && (left == right || extend(right, visit));
        m_order.pop_back();
        m_isUsed[node] = 0;
        return goesOn;
    }

    int m_size;
    std::vector<std::pair<int, int>> m_hands;
    std::vector<char> m_isUsed;
    Order m_order;
};

} // namespace clockslide::testing
