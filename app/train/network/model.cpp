#include "app/train/network/model.h"

namespace clockslide::train {

using sliding::Network;

namespace {

constexpr float measurePerMove = 1.0F / 8;

float distanceOf(int feature)
{
    return static_cast<float>(Network::size.distance(feature / Network::cells, feature % Network::cells));
}

void describe(const Sample &sample, TrainingRow &row)
{
    row.features.clear();
    float manhattan = 0;
    for (int cell = 0; cell < Network::cells; ++cell) {
        if (cell == sample.blank || cell == sample.homes[cell])
            continue;
        row.features.push_back(static_cast<std::uint16_t>(Network::feature(sample.homes[cell], cell)));
        manhattan += distanceOf(row.features.back());
    }
    row.measures = {measurePerMove * (static_cast<float>(sample.smallerSum) - manhattan),
                    measurePerMove * (static_cast<float>(sample.largerSum) - manhattan)};
    row.blank = sample.blank;
    row.cost = sample.moves;
}

} // namespace

NetworkModel::NetworkModel(Random &random)
    : m_fitter({Network::size.width, Network::cells, Network::units, 0, float{sliding::unitClip} / Network::inputOne},
               random)
{
    for (const int feature : m_fitter.features())
        m_fitter.setDirect(feature, 1.2F * distanceOf(feature));
    for (const std::size_t measure : {0, 1})
        m_fitter.setForMeasure(measure, 0.5F / measurePerMove);
}

float NetworkModel::learn(std::span<const Sample> batch, float rate)
{
    return m_fitter.learn(batch, rate, describe);
}

std::unique_ptr<Network> NetworkModel::quantised() const
{
    auto network = std::make_unique<Network>();
    const float forSmaller = measurePerMove * m_fitter.forMeasure(0);
    const float forLarger = measurePerMove * m_fitter.forMeasure(1);
    network->smallerSumWeight = fixed<std::int32_t>(forSmaller, Network::moveOne);
    network->largerSumWeight = fixed<std::int32_t>(forLarger, Network::moveOne);
    m_fitter.quantiseLayer(*network);
    for (const int feature : m_fitter.features()) {
        const float direct = m_fitter.direct(feature) - (forSmaller + forLarger) * distanceOf(feature);
        if (feature / Network::cells == m_blankHome)
            network->input[feature] = {};
        else
            network->direct[feature] = fixed<std::int32_t>(direct, Network::moveOne);
    }
    return network;
}

} // namespace clockslide::train
