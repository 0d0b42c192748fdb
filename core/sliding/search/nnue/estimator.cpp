#include "core/sliding/search/nnue/estimator.h"

#include <cstring>

namespace clockslide::sliding {
namespace {

template <class Weights>
auto sectionsOf(Weights &estimator)
{
    const auto bytesOf = [](auto items) {
        if constexpr (std::is_const_v<Weights>)
            return std::as_bytes(items);
        else
            return std::as_writable_bytes(items);
    };
    const auto all = [&](auto &items) { return bytesOf(std::span(items)); };
    const auto one = [&](auto &item) { return bytesOf(std::span(&item, 1)); };
    return std::array{all(estimator.input),  one(estimator.bias),  all(estimator.output),
                      all(estimator.direct), all(estimator.pairs), one(estimator.conflict)};
}

} // namespace

std::vector<std::byte> Estimator::bytes() const
{
    std::vector<std::byte> all;
    for (const std::span<const std::byte> section : sectionsOf(*this))
        all.insert(all.end(), section.begin(), section.end());
    return all;
}

std::optional<Estimator> Estimator::fromBytes(int boardSide, std::span<const std::byte> bytes)
{
    Estimator estimator(boardSide);
    for (const std::span<std::byte> section : sectionsOf(estimator)) {
        if (bytes.size() < section.size())
            return std::nullopt;
        std::memcpy(section.data(), bytes.data(), section.size());
        bytes = bytes.subspan(section.size());
    }
    return bytes.empty() ? std::optional(std::move(estimator)) : std::nullopt;
}

std::string Estimator::nameOf(int boardSide, Fewest fewest, Scope scope)
{
    const std::string side = std::to_string(boardSide);
    return side + 'x' + side + (fewest == Fewest::Clicks ? "-clicks" : "") + (scope == Scope::Inner ? "-inner" : "");
}

} // namespace clockslide::sliding
