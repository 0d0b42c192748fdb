#pragma once

#include "core/support/cpu.h"

#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace clockslide::sliding {

/// A unit's input is clipped to this, and then squared.
inline constexpr std::int16_t unitClip = 8192;

/// The arithmetic of a hidden layer, in integers, with the same results for all Instructions.
template <std::size_t Count>
struct Units {
    using Row = std::array<std::int16_t, Count>;

    /// The weights of a fact that has become true, and of the one that it replaces.
    struct Exchange {
        const Row *added;
        const Row *removed;
    };

    /// Asks for the weighted sum of the units' activations after one more exchange, which is then forgotten.
    struct Question {
        Exchange exchange;
        const Row *weights;
        const Exchange *after; ///< The exchanges before this one are made first.
    };

    /// Makes all the exchanges, and answers the questions on the way. One long call keeps the inputs in registers.
    /// Inputs add up modulo 2^16, so the order of the exchanges cannot change the result.
    static void answer(Row &inputs, std::span<const Exchange> exchanges, std::span<const Question> questions,
                       std::int32_t *answers, Instructions instructions);

    static void exchange(Row &inputs, std::span<const Exchange> exchanges, Instructions instructions)
    {
        answer(inputs, exchanges, {}, nullptr, instructions);
    }
};

/// The work of one call of Units::answer(), as it is being listed.
template <std::size_t Count, std::size_t MostExchanges, std::size_t MostQuestions>
class Agenda {
public:
    using Layer = Units<Count>;

    Agenda() = default;
    Agenda(const Agenda &) = delete;
    Agenda &operator=(const Agenda &) = delete;

    /// Goes from one position to another, which differ in these cells. exchangeOf() gets a cell of the new position and
    /// one of the old. The blank weighs nothing, so leaving it out on both sides saves an exchange.
    template <class ExchangeOf>
    void exchangeAll(std::uint64_t cells, int newBlank, int oldBlank, const ExchangeOf &exchangeOf)
    {
        typename Layer::Exchange *end = m_exchangesEnd;
        std::uint64_t leaving = cells & ~(1ULL << oldBlank);
        for (std::uint64_t coming = cells & ~(1ULL << newBlank); coming != 0;
             coming &= coming - 1, leaving &= leaving - 1)
            *end++ = exchangeOf(std::countr_zero(coming), std::countr_zero(leaving));
        m_exchangesEnd = end;
    }

    void ask(Layer::Exchange exchange, const Layer::Row &weights)
    {
        m_questions[m_asked++] = {exchange, &weights, m_exchangesEnd};
    }

    /// The answers, in the order of the questions.
    std::array<std::int32_t, MostQuestions> run(Layer::Row &inputs, Instructions instructions) const
    {
        std::array<std::int32_t, MostQuestions> answers;
        Layer::answer(inputs, {m_exchanges.data(), m_exchangesEnd}, {m_questions.data(), m_asked}, answers.data(),
                      instructions);
        return answers;
    }

private:
    std::array<typename Layer::Exchange, MostExchanges> m_exchanges;
    std::array<typename Layer::Question, MostQuestions> m_questions;
    Layer::Exchange *m_exchangesEnd = m_exchanges.data();
    std::size_t m_asked = 0;
};

} // namespace clockslide::sliding
