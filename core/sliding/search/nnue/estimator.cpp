#include "core/sliding/search/nnue/estimator.h"

#include <cmath>
#include <cstring>
#include <utility>

namespace clockslide::sliding {
namespace {

/// A row of the input as a large estimator's file holds it, which halves that file.
struct ShortRow {
    std::array<std::int8_t, Estimator::units> steps;
    std::int16_t step;
};

constexpr int longestSideOfWholeRows = 8;

ShortRow shortened(const Estimator::Row &row)
{
    constexpr int mostSteps = 127;
    const auto [least, most] = std::ranges::minmax(row);
    ShortRow result{{},
                    static_cast<std::int16_t>(std::max(1, (std::max<int>(-least, most) + mostSteps - 1) / mostSteps))};
    std::ranges::transform(row, result.steps.begin(),
                           [&](double weight) { return static_cast<std::int8_t>(std::lround(weight / result.step)); });
    return result;
}

Estimator::Row lengthened(const ShortRow &row)
{
    Estimator::Row result;
    std::ranges::transform(row.steps, result.begin(),
                           [&](int steps) { return static_cast<std::int16_t>(steps * row.step); });
    return result;
}

/// `shortRows` stand in for the input, if there are any.
template <class Weights, class ShortRows>
auto sectionsOf(Weights &estimator, ShortRows &shortRows)
{
    const auto bytesOf = [](auto items) {
        if constexpr (std::is_const_v<Weights>)
            return std::as_bytes(items);
        else
            return std::as_writable_bytes(items);
    };
    const auto all = [&](auto &items) { return bytesOf(std::span(items)); };
    const auto one = [&](auto &item) { return bytesOf(std::span(&item, 1)); };
    return std::array{shortRows.empty() ? all(estimator.input) : all(shortRows),
                      one(estimator.bias),
                      all(estimator.output),
                      all(estimator.direct),
                      all(estimator.pairs),
                      one(estimator.conflict)};
}

} // namespace

std::vector<std::byte> Estimator::bytes() const
{
    std::vector<ShortRow> shortRows;
    if (side > longestSideOfWholeRows)
        std::ranges::transform(input, std::back_inserter(shortRows), shortened);
    std::vector<std::byte> all;
    for (const std::span<const std::byte> section : sectionsOf(*this, std::as_const(shortRows)))
        all.insert(all.end(), section.begin(), section.end());
    return all;
}

std::optional<Estimator> Estimator::fromBytes(int boardSide, std::span<const std::byte> bytes)
{
    Estimator estimator(boardSide);
    std::vector<ShortRow> shortRows(boardSide > longestSideOfWholeRows ? estimator.features() : 0);
    for (const std::span<std::byte> section : sectionsOf(estimator, shortRows)) {
        if (bytes.size() < section.size())
            return std::nullopt;
        std::memcpy(section.data(), bytes.data(), section.size());
        bytes = bytes.subspan(section.size());
    }
    std::ranges::transform(shortRows, estimator.input.begin(), lengthened);
    return bytes.empty() ? std::optional(std::move(estimator)) : std::nullopt;
}

std::string Estimator::nameOf(int boardSide, Fewest fewest, Scope scope)
{
    const std::string side = std::to_string(boardSide);
    std::string name = side + 'x' + side + (fewest == Fewest::Clicks ? "-clicks" : "");
    if (scope == Scope::corner())
        return name;
    return name + '-' +
           (scope == Scope::inner() ? "inner" : std::to_string(scope.rows) + std::to_string(scope.columns));
}

const Estimator *Estimators::forHome(Scope home) const
{
    if (home == Scope::corner())
        return corner.get();
    auto found = others.find(home);
    if (found == others.end() && home.rows + home.columns >= leastInner)
        found = others.find(Scope::inner());
    return found == others.end() ? nullptr : found->second.get();
}

} // namespace clockslide::sliding
