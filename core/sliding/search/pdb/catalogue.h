#pragma once

#include "core/sliding/search/pdb/partition.h"

namespace clockslide::sliding {

/// A catalogue of pattern databases: many ways to split the 5x5 tiles into four groups. Each sum is an admissible
/// heuristic. Two tiles that hinder each other count only where they share a
/// group, so the best of many sums is much higher than the best of two. Only long proofs use it.
struct Catalogue {
    static constexpr Size size{5, 5};
    static constexpr std::size_t most = 64; ///< Of groups, and of partitions, so that a set of either fits a word.

    /// The two of partitionsFor() come first.
    explicit Catalogue(int blankHome);

    /// The tables that catalogues need beside patternsFor(size).
    static std::vector<Pattern> ownPatterns();

    /// The tables that this one needs, each once.
    std::vector<Pattern> patterns() const;

    std::vector<Group> groups;
    std::vector<std::uint64_t> partitions; ///< Each has a bit for each of its groups.
};

} // namespace clockslide::sliding
