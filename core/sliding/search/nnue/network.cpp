#include "core/sliding/search/nnue/network.h"

#include "core/sliding/search/nnue/differences.h"
#include "core/sliding/search/nnue/units.h"

namespace clockslide::sliding {

using NetworkUnits = Units<Network::units>;
static_assert(Network::inputClip == unitClip);

Problem Network::turnedToFit(const Problem &problem)
{
    Symmetry turn;
    while (std::ranges::count(blankHomes, turn.apply(size, problem.blankHome())) == 0)
        ++turn.index;
    return problem.turned(turn);
}

void Accumulator::moveTo(const Network &network, const Homes &homes, Instructions instructions)
{
    static constexpr Network::Row nothing{};
    if (!m_isSet) {
        m_inputs = network.bias;
        m_direct = 0;
    }
    std::array<NetworkUnits::Exchange, Network::cells> exchanges;
    std::size_t count = 0;
    for (std::uint64_t rest = m_isSet ? differences(homes, m_homes) : (1U << Network::cells) - 1; rest != 0;
         rest &= rest - 1) {
        const int cell = std::countr_zero(rest);
        const int added = Network::fact(homes[cell], cell);
        const int removed = Network::fact(m_homes[cell], cell);
        exchanges[count++] = {&network.input[added], m_isSet ? &network.input[removed] : &nothing};
        m_direct += network.direct[added] - (m_isSet ? network.direct[removed] : 0);
    }
    NetworkUnits::exchange(m_inputs, {exchanges.data(), count}, instructions);
    m_isSet = true;
    m_homes = homes;
}

std::int32_t Accumulator::estimateAfter(const Network &network, int cell, int blank, Instructions instructions) const
{
    const int added = Network::fact(m_homes[cell], blank);
    const int removed = Network::fact(m_homes[cell], cell);
    return m_direct + network.direct[added] - network.direct[removed] +
           NetworkUnits::outputAfter(m_inputs, {&network.input[added], &network.input[removed]}, network.output[cell],
                                     instructions);
}

} // namespace clockslide::sliding
