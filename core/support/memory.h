#pragma once

#include <cstddef>
#include <string>

namespace clockslide {

/// How many more bytes this process can fill before the system, or its container, has none left. Where memory is
/// overcommitted, an allocation beyond that succeeds, and the process is killed when it writes there.
/// The largest value if the system does not tell.
std::size_t freeMemory();

/// The same, by the files that Linux keeps in `proc` and `sys` under this folder.
std::size_t freeMemoryUnder(const std::string &root);

} // namespace clockslide
