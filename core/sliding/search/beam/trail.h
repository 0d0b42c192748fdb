#pragma once

#include "core/support/buffer.h"

#include <cstdint>
#include <vector>

namespace clockslide::sliding {

/// What a beam keeps of its past layers. Children stay in the order of their parents, so one byte a node (which of its
/// moves were kept) is enough to trace a path back.
class Trail {
public:
    int depth() const { return m_depth; }

    /// It keeps its memory for the next pass.
    void clear() { m_depth = 0; }

    /// Goes one layer deeper. The caller fills in a byte for each parent, with a bit for each move that is kept.
    std::uint8_t *addLayer(std::size_t parents);

    /// The places in Scores that lead to the node that had this index at this depth.
    std::vector<int> choicesTo(std::size_t index, int depth) const;

private:
    std::vector<Buffer<std::uint8_t>> m_kept;
    int m_depth = 0;
};

} // namespace clockslide::sliding
