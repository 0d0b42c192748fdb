#pragma once

#include "core/sliding/search/nnue/differences.h"
#include "core/sliding/search/nnue/lanes.h"

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <span>

namespace clockslide::sliding {

/// The hidden layer of an NNUE (efficiently updatable neural network). A move replaces one feature, so the units'
/// inputs are updated and not added up again. The activation is a squared clipped ReLU. All is in integers, with the
/// same results for all Instructions.
template <std::size_t Count>
struct HiddenLayer {
    using Row = std::array<std::int16_t, Count>;

    /// The weights of a feature that has become true, and of the one that it replaces.
    struct FeatureSwap {
        const Row *added;
        const Row *removed;
    };

    /// Asks for the weighted sum of the units' activations after one more swap, which is then forgotten.
    struct Query {
        FeatureSwap swap;
        const Row *weights;
        const FeatureSwap *after; ///< The swaps before this one are made first.
    };

    /// Makes all the swaps, and answers the queries on the way. One long call keeps the inputs in registers.
    /// Inputs add up modulo 2^16, so the order of the swaps cannot change the result.
    /// It is slower inside a ranker's loop.
    CLOCKSLIDE_NOINLINE static void answer(Row &inputs, std::span<const FeatureSwap> swaps,
                                           std::span<const Query> queries, std::int32_t *answers,
                                           Instructions instructions);

    static void update(Row &inputs, std::span<const FeatureSwap> swaps, Instructions instructions)
    {
        answer(inputs, swaps, {}, nullptr, instructions);
    }
};

/// The work of one call of HiddenLayer::answer(), as it is being listed. The caller must keep within the two limits.
template <std::size_t Count, std::size_t MostSwaps, std::size_t MostQueries>
class LayerBatch {
public:
    using Layer = HiddenLayer<Count>;

    LayerBatch() = default;
    LayerBatch(const LayerBatch &) = delete;
    LayerBatch &operator=(const LayerBatch &) = delete;

    /// Goes from one position to another, which differ in these cells. swapOf() gets a cell of the new position and
    /// one of the old. The blank weighs nothing, so leaving it out on both sides saves a swap.
    template <class CellSet, class SwapOf>
    void swapAll(CellSet cells, int newBlank, int oldBlank, const SwapOf &swapOf)
    {
        typename Layer::FeatureSwap *end = m_swapsEnd;
        CellSet leaving = without(cells, oldBlank);
        for (CellSet coming = without(cells, newBlank); !isEmpty(coming);)
            *end++ = swapOf(takeFirst(coming), takeFirst(leaving));
        m_swapsEnd = end;
    }

    void ask(Layer::FeatureSwap swap, const Layer::Row &weights)
    {
        assert(m_asked < MostQueries);
        m_queries[m_asked++] = {swap, &weights, m_swapsEnd};
    }

    /// The answers, in the order of the queries.
    std::array<std::int32_t, MostQueries> run(Layer::Row &inputs, Instructions instructions) const
    {
        std::array<std::int32_t, MostQueries> answers;
        Layer::answer(inputs, {m_swaps.data(), m_swapsEnd}, {m_queries.data(), m_asked}, answers.data(), instructions);
        return answers;
    }

private:
    std::array<typename Layer::FeatureSwap, MostSwaps> m_swaps;
    std::array<typename Layer::Query, MostQueries> m_queries;
    Layer::FeatureSwap *m_swapsEnd = m_swaps.data();
    std::size_t m_asked = 0;
};

} // namespace clockslide::sliding
