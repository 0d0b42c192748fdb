#include "core/sliding/search/beam/trail.h"

#include <bit>
#include <cassert>

namespace clockslide::sliding {
namespace {

std::size_t bitsInNibble(unsigned bits)
{
    return (0x4332322132212110ULL >> (bits * 4)) & 15U;
}

} // namespace

std::uint8_t *Trail::addLayer(std::size_t parents)
{
    if (m_depth == std::ssize(m_kept))
        m_kept.emplace_back();
    Buffer<std::uint8_t> &layer = m_kept[m_depth++];
    layer.makeRoom(parents);
    return layer.data();
}

std::vector<int> Trail::choicesTo(std::size_t index, int depth) const
{
    assert(depth <= m_depth);
    std::vector<int> choices(depth);
    for (int layer = depth - 1; layer >= 0; --layer) {
        const std::uint8_t *kept = m_kept[layer].data();
        std::size_t parent = 0;
        for (; index >= bitsInNibble(kept[parent]); ++parent)
            index -= bitsInNibble(kept[parent]);
        unsigned moves = kept[parent];
        for (; index > 0; --index)
            moves &= moves - 1;
        choices[layer] = std::countr_zero(moves);
        index = parent;
    }
    return choices;
}

} // namespace clockslide::sliding
