#include "core/sliding/search/pdb/catalogue.h"

#include <algorithm>
#include <set>

namespace clockslide::sliding {
namespace {

/// Every group that one of the tables serves, when the board is turned or mirrored.
std::vector<Group> groupsServed(int blankHome)
{
    std::vector<Pattern> patterns = patternsFor(Catalogue::size);
    std::ranges::copy(Catalogue::ownPatterns(), std::back_inserter(patterns));
    std::set<CellSet> images;
    for (const Pattern &pattern : patterns) {
        for (int turn = 0; turn < Symmetry::count; ++turn)
            images.insert(turnedSet(Catalogue::size, pattern.homes, {turn}));
    }
    std::vector<Group> groups;
    for (const CellSet homes : images) {
        if ((homes & bitOf(blankHome)) != 0)
            continue;
        const Group group = groupOf(Catalogue::size, homes, blankHome);
        if (std::ranges::count(patterns, group.pattern) > 0)
            groups.push_back(group);
    }
    return groups;
}

/// Adds the partition, unless it is there already or does not fit.
void add(Catalogue &catalogue, const std::vector<Group> &partition)
{
    std::vector<Group> groups = catalogue.groups;
    std::uint64_t members = 0;
    for (const Group &group : partition) {
        const std::size_t index = std::ranges::find(groups, group.homes, &Group::homes) - groups.begin();
        if (index == Catalogue::most)
            return;
        if (index == groups.size())
            groups.push_back(group);
        members |= std::uint64_t{1} << index;
    }
    if (catalogue.partitions.size() < Catalogue::most && std::ranges::count(catalogue.partitions, members) == 0) {
        catalogue.groups = std::move(groups);
        catalogue.partitions.push_back(members);
    }
}

void addCovers(Catalogue &catalogue, const std::vector<Group> &served, CellSet free, std::vector<Group> &chosen)
{
    if (free == 0) {
        add(catalogue, chosen);
        return;
    }
    for (const Group &group : served) {
        if ((group.homes & bitOf(std::countr_zero(free))) == 0 || (group.homes & ~free) != 0)
            continue;
        chosen.push_back(group);
        addCovers(catalogue, served, free ^ group.homes, chosen);
        chosen.pop_back();
    }
}

} // namespace

Catalogue::Catalogue(int blankHome)
{
    for (const std::vector<Group> &partition : partitionsFor(size, blankHome))
        add(*this, partition);
    std::vector<Group> chosen;
    addCovers(*this, groupsServed(blankHome), (bitOf(size.cells()) - 1) ^ bitOf(blankHome), chosen);
}

std::vector<Pattern> Catalogue::ownPatterns()
{
    // Of 51 compact shapes, these twelve together cut most nodes from proofs of random boards, for all homes of the
    // blank. More would pass the limit of 1 GB of disk. A row is six homes, and then the blank's.
    constexpr std::array<std::array<int, 7>, 12> rows{{
        {1, 2, 3, 4, 5, 6, 0},
        {1, 2, 3, 5, 6, 7, 0},
        {1, 2, 5, 6, 7, 10, 0},
        {1, 2, 6, 7, 11, 12, 0},
        {5, 6, 7, 8, 10, 11, 0},
        {7, 8, 10, 11, 12, 13, 0},
        {0, 1, 2, 3, 4, 5, 6},
        {0, 1, 2, 3, 4, 6, 5},
        {0, 1, 2, 3, 5, 6, 4},
        {0, 1, 2, 3, 6, 7, 4},
        {0, 1, 2, 5, 7, 10, 3},
        {0, 1, 5, 6, 7, 8, 2},
    }};
    std::vector<Pattern> patterns;
    for (const auto &row : rows) {
        patterns.push_back({size, 0, row.back()});
        for (const int home : std::span(row).first(row.size() - 1))
            patterns.back().homes |= bitOf(home);
    }
    return patterns;
}

std::vector<Pattern> Catalogue::patterns() const
{
    std::set<Pattern> patterns;
    for (const Group &group : groups)
        patterns.insert(group.pattern);
    return {patterns.begin(), patterns.end()};
}

} // namespace clockslide::sliding
