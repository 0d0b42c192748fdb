#include "core/picture/digits/convnet.h"

#include "core/picture/digits/matrix.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cassert>

namespace clockslide::picture {
namespace {

void convolve(const Layer &layer, const float *input, const float *parameters, std::vector<float> &sums)
{
    sums.resize(static_cast<std::size_t>(layer.places()) * layer.filters);
    for (int place = 0; place < layer.places(); ++place)
        std::copy_n(parameters + layer.weights(), layer.filters, &sums[place * layer.filters]);
    for (int row = 0; row < layer.kernelHeight; ++row) {
        addProduct({input + row * layer.width * layer.channels, layer.channels, 1},
                   parameters + row * layer.kernelRow() * layer.filters, sums.data(), layer.filters, layer.places(),
                   layer.kernelRow(), layer.filters);
    }
}

void takeMaxima(const Layer &layer, const std::vector<float> &sums, std::vector<float> &output)
{
    output.assign(static_cast<std::size_t>(layer.outHeight()) * layer.outWidth() * layer.filters, 0);
    const int filters = layer.filters;
    for (int y = 0; y < layer.outHeight() * layer.pool; ++y) {
        const float *from = &sums[y * layer.width * filters];
        float *to = &output[y / layer.pool * layer.outWidth() * filters];
        for (int x = layer.outWidth(); x > 0; --x, to += filters) {
            for (int part = 0; part < layer.pool; ++part, from += filters) {
                for (int filter = 0; filter < filters; ++filter)
                    to[filter] = std::max(to[filter], from[filter]);
            }
        }
    }
}

} // namespace

void softmax(std::span<const float> outputs, OutputHead head, std::span<float> chances)
{
    assert(head.first + head.count <= std::min(std::ssize(outputs), std::ssize(chances)));
    const float most = std::ranges::max(outputs.subspan(head.first, head.count));
    float total = 0;
    for (int i = head.first; i < head.first + head.count; ++i)
        total += chances[i] = std::exp(outputs[i] - most);
    for (int i = head.first; i < head.first + head.count; ++i)
        chances[i] /= total;
}

Convnet::Convnet(std::vector<Layer> shape) : layers(std::move(shape))
{
    for (const Layer &layer : layers)
        parameters.resize(parameters.size() + layer.parameters());
}

std::span<const float> Convnet::run(std::span<const float> input, Activations &activations) const
{
    assert(std::ssize(input) == layers[0].height * layers[0].width * layers[0].channels);
    activations.inputs.resize(layers.size());
    activations.sums.resize(layers.size());
    activations.inputs[0].assign(input.begin(), input.end());
    const float *own = parameters.data();
    for (std::size_t i = 0; i < layers.size(); own += layers[i++].parameters()) {
        convolve(layers[i], activations.inputs[i].data(), own, activations.sums[i]);
        if (i + 1 < layers.size())
            takeMaxima(layers[i], activations.sums[i], activations.inputs[i + 1]);
    }
    return activations.sums.back();
}

std::vector<std::uint8_t> Convnet::toBytes() const
{
    cv::Mat halves;
    cv::Mat(parameters).convertTo(halves, CV_16F);
    std::vector<std::uint8_t> bytes;
    for (const std::uint16_t half : std::span(halves.ptr<std::uint16_t>(), halves.total())) {
        bytes.push_back(static_cast<std::uint8_t>(half));
        bytes.push_back(static_cast<std::uint8_t>(half >> 8U));
    }
    return bytes;
}

bool Convnet::load(std::span<const std::uint8_t> bytes)
{
    if (bytes.size() != 2 * parameters.size())
        return false;
    std::vector<std::uint16_t> halves(parameters.size());
    for (std::size_t i = 0; i < halves.size(); ++i)
        halves[i] = static_cast<std::uint16_t>(bytes[2 * i] | bytes[2 * i + 1] << 8U);
    cv::Mat(1, static_cast<int>(halves.size()), CV_16F, halves.data()).convertTo(parameters, CV_32F);
    return true;
}

} // namespace clockslide::picture
