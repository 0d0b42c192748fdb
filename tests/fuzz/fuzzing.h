#pragma once

#include "core/io/text.h"

#include <cstdlib>

namespace clockslide::testing {

inline void require(bool isTrue)
{
    if (!isTrue)
        std::abort();
}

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
