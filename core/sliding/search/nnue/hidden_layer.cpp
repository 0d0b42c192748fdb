#include "core/sliding/search/nnue/hidden_layer.h"

#include "core/sliding/search/nnue/network.h"

namespace clockslide::sliding {
namespace {

template <class Layer>
struct Work {
    std::span<const typename Layer::FeatureSwap> swaps;
    std::span<const typename Layer::Query> queries;
    std::int32_t *answers; ///< They start at zero.
};

/// Goes through all the work with as many inputs as the registers hold, and then again with the rest. GCC keeps
/// them in registers only if it unrolls the loops early.
template <class Lanes, class Layer>
CLOCKSLIDE_INLINE void answerWith(typename Layer::Row &inputs, Work<Layer> work)
{
    constexpr std::size_t vectors = std::tuple_size_v<typename Layer::Row> / Lanes::lanes;
    constexpr std::size_t held = vectors < Lanes::registers ? vectors : Lanes::registers / 2;
    static_assert(std::tuple_size_v<typename Layer::Row> % (held * Lanes::lanes) == 0);
    for (std::size_t first = 0; first < inputs.size(); first += held * Lanes::lanes) {
        const auto part = [first](auto &row, std::size_t i) { return &row[first + i * Lanes::lanes]; };
        std::array<Lanes, held> now;
#pragma GCC unroll 32
        for (std::size_t i = 0; i < held; ++i)
            now[i].load(part(inputs, i));
        const auto *next = work.swaps.data();
        for (std::size_t query = 0;; ++query) {
            const bool isLast = query == work.queries.size();
            const auto *end = isLast ? work.swaps.data() + work.swaps.size() : work.queries[query].after;
            for (; next != end; ++next) {
#pragma GCC unroll 32
                for (std::size_t i = 0; i < held; ++i)
                    now[i].set(now[i], part(*next->added, i), part(*next->removed, i));
            }
            if (isLast)
                break;
            const auto &asked = work.queries[query];
            typename Lanes::Sums sums{};
#pragma GCC unroll 32
            for (std::size_t i = 0; i < held; ++i) {
                Lanes after;
                after.set(now[i], part(*asked.swap.added, i), part(*asked.swap.removed, i));
                after.addTo(sums, part(*asked.weights, i));
            }
            work.answers[query] += Lanes::total(sums);
        }
#pragma GCC unroll 32
        for (std::size_t i = 0; i < held; ++i)
            now[i].store(part(inputs, i));
    }
}

} // namespace

template <std::size_t Count>
void HiddenLayer<Count>::answer(Row &inputs, std::span<const FeatureSwap> swaps, std::span<const Query> queries,
                                std::int32_t *answers, Instructions instructions)
{
    std::fill_n(answers, queries.size(), 0);

    withLanes(instructions, [&]<class Lanes>(std::type_identity<Lanes>) {
        answerWith<Lanes>(inputs, Work<HiddenLayer>{swaps, queries, answers});
    });
}

template struct HiddenLayer<Network::units>;

} // namespace clockslide::sliding
