#include "core/picture/jigsaw/seam_model.h"

#include <array>
#include <cmath>

namespace clockslide::picture {

std::optional<SeamModel> SeamModel::fromBytes(std::span<const std::uint8_t> bytes)
{
    SeamModel model;
    for (Convnet *network : {&model.edge, &model.place, &model.seam}) {
        const std::size_t length = 2 * network->parameters.size();
        if (bytes.size() < length || !network->load(bytes.first(length)))
            return std::nullopt;
        bytes = bytes.subspan(length);
    }
    return bytes.empty() ? std::optional(model) : std::nullopt;
}

std::vector<std::uint8_t> SeamModel::toBytes() const
{
    std::vector<std::uint8_t> bytes;
    for (const Convnet *network : {&edge, &place, &seam}) {
        for (const std::uint8_t byte : network->toBytes())
            bytes.push_back(byte);
    }
    return bytes;
}

std::vector<float> SeamModel::describe(std::span<const float> strip, Activations &activations) const
{
    const std::span<const float> outputs = edge.run(strip, activations);
    std::vector<float> description(outputs.begin(), outputs.end());
    // A skip connection hands on the outermost colours, so that training starts from their plain difference.
    for (int at = 0; at < places; ++at) {
        const float *own = &strip[(at + padding) * inputs];
        for (int part = 0; part < 3; ++part) {
            const float first = own[part];
            const float second = own[3 * depths + part];
            description[at * features + part] += 3 * first;
            description[at * features + 3 + part] += 3 * second;
            description[at * features + 6 + part] += 8 * (first + second);
        }
    }
    return description;
}

float SeamModel::compare(std::span<const float> one, std::span<const float> other, Pass &pass) const
{
    static constexpr auto signs = [] {
        std::array<float, comparedFeatures> all{};
        for (int i = 0; i < comparedFeatures; ++i)
            all[i] = i < equalFeatures ? -1 : 1;
        return all;
    }();
    pass.pair.resize(one.size());
    for (int first = 0; first < places * features; first += features) {
        // Differences saturate, so that one broken line does not outweigh all the rest.
        for (int i = 0; i < comparedFeatures; ++i) {
            const float difference = std::abs(one[first + i] + signs[i] * other[first + i]);
            pass.pair[first + i] = 2 * difference / (1 + difference) - 1;
        }
        for (int i = first + comparedFeatures; i < first + features; ++i)
            pass.pair[i] = (one[i] + other[i]) / 2;
    }
    const std::span<const float> sums = place.run(pass.pair, pass.place);
    std::array<float, verdicts> means{};
    for (int at = 0; at < places; ++at) {
        for (int i = 0; i < verdicts; ++i)
            means[i] += (sums[at * verdicts + i] + std::abs(sums[at * verdicts + i])) * (1.F / places);
    }
    return seam.run(means, pass.seam)[0];
}

} // namespace clockslide::picture
