#include "core/picture/dial/disc_rings.h"

#include <map>

namespace clockslide::picture {
namespace {

/// Discs by their indices, in rising order.
using Members = std::vector<int>;

class RingGrower {
public:
    explicit RingGrower(const std::vector<Disc> &discs) : m_discs(discs) {}

    /// A floor from a few discs is rough, so it is fitted again to those that it gains.
    void grow(Members members)
    {
        std::ranges::sort(members);
        for (int round = 0; round < 4 && members.size() >= 3 && !m_tried.contains(members); ++round) {
            const std::optional<Floor> floor = m_tried[members] = Floor::through(discsOf(members));
            if (!floor)
                return;
            Members next = membersOn(*floor);
            if (next == members || round == 3)
                m_settled.insert(members);
            members = std::move(next);
        }
    }

    std::vector<DiscRing> fullest(std::size_t most) const
    {
        std::vector<DiscRing> rings;
        for (const Members &members : m_settled) {
            if (const std::optional<Floor> &floor = m_tried.at(members))
                rings.push_back({*floor, discsOf(members)});
        }
        std::ranges::stable_sort(rings, std::greater(), [](const DiscRing &ring) {
            double total = 0;
            for (const Disc &disc : ring.discs)
                total += disc.certainty;
            return total;
        });
        rings.resize(std::min(rings.size(), most));
        return rings;
    }

private:
    std::vector<Disc> discsOf(const Members &members) const
    {
        std::vector<Disc> discs;
        for (const int member : members)
            discs.push_back(m_discs[member]);
        return discs;
    }

    Members membersOn(const Floor &floor) const
    {
        const Floor back = floor.inverse();
        Members members;
        for (int i = 0; i < std::ssize(m_discs); ++i) {
            const Point place = back(m_discs[i].middle);
            if (std::abs(place.length() - 1) < 0.18 && looksLike(m_discs[i], floor.discAt(place)))
                members.push_back(i);
        }
        return members;
    }

    const std::vector<Disc> &m_discs;
    std::map<Members, std::optional<Floor>> m_tried;
    std::set<Members> m_settled;
};

/// The nearest discs of about the same size.
Members neighboursOf(const std::vector<Disc> &discs, int own)
{
    constexpr std::size_t most = 7; // More would find a ring amid more clutter, and take longer.
    Members near;
    for (int i = 0; i < std::ssize(discs); ++i) {
        if (i != own && std::abs(discs[i].logRadius - discs[own].logRadius) < 0.9)
            near.push_back(i);
    }
    std::ranges::stable_sort(
        near, {}, [&](int i) { return (discs[i].middle - discs[own].middle).length() / discs[i].certainty; });
    near.resize(std::min(near.size(), most));
    return near;
}

} // namespace

bool looksLike(const Ellipse &one, const Ellipse &other)
{
    return std::abs(one.logRadius - other.logRadius) < 0.27 && (one.stretch - other.stretch).length() < 0.25;
}

std::vector<DiscRing> findDiscRings(const std::vector<Disc> &discs)
{
    constexpr int mostSeeds = 50;
    RingGrower grower(discs);
    for (int first = 0; first < std::min(static_cast<int>(discs.size()), mostSeeds); ++first) {
        const Members near = neighboursOf(discs, first);
        for (std::size_t second = 0; second < near.size(); ++second) {
            for (std::size_t third = 0; third < second; ++third)
                grower.grow({first, near[second], near[third]});
        }
    }
    return grower.fullest(8);
}

} // namespace clockslide::picture
