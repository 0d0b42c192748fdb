#pragma once

#include "core/io/tables/table_cache.h"

namespace clockslide::testing {

/// It builds those that the cache lacks.
template <class Key>
auto tablesFrom(io::TableCache &cache, const std::vector<Key> &keys)
{
    cache.build({keys.begin(), keys.end()}, {});
    return cache.findAll(keys, io::TableCache::Reach::Disk).value();
}

} // namespace clockslide::testing
