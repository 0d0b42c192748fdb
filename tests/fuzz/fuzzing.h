#pragma once

#include "core/io/text.h"

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

namespace clockslide::testing {

inline void require(bool isTrue)
{
    if (!isTrue)
        std::abort();
}

/// Deals an input's bytes out as choices. Past its end, each choice is the first.
class FuzzInput {
public:
    FuzzInput(const char *data, std::size_t size) : m_rest(data, size) {}

    int below(int count)
    {
        std::int64_t value = 0;
        for (std::int64_t range = 1; range < count && !m_rest.empty(); range *= 256) {
            value += range * static_cast<unsigned char>(m_rest.front());
            m_rest.remove_prefix(1);
        }
        return static_cast<int>(value % count);
    }

    template <class Items>
    typename Items::value_type oneOf(const Items &items)
    {
        return items[below(static_cast<int>(items.size()))];
    }

private:
    std::string_view m_rest;
};

/// What `read` returns; nothing if it refuses with an Error, the one way in which a reader may fail.
template <class Read>
auto unlessRefused(const Read &read) -> std::optional<decltype(read())>
{
    try {
        return read();
    } catch (const Error &error) {
        require(!error.message().isEmpty() && error.message().size() < 2000);
        return std::nullopt;
    }
}

} // namespace clockslide::testing
