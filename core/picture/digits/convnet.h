#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace clockslide::picture {

/// A convolution with no padding, then max pooling over squares of `pool` places, and a ReLU. One whose kernel covers
/// its whole input is a dense layer. Values lie by row, then column, then channel.
struct Layer {
    int height;
    int width;
    int channels;
    int kernelHeight;
    int kernelWidth;
    int filters;
    int pool;

    int outHeight() const { return (height - kernelHeight + 1) / pool; }
    int outWidth() const { return (width - kernelWidth + 1) / pool; }

    /// Sums are made along the input as if it were one long row, so a few at the end of each row go unused.
    int places() const { return (height - kernelHeight) * width + width - kernelWidth + 1; }
    int kernelRow() const { return kernelWidth * channels; }

    /// The weights come first, then a bias for each filter.
    int weights() const { return kernelHeight * kernelRow() * filters; }
    int parameters() const { return weights() + filters; }
};

/// A classification head: some of a network's outputs, of which one is right.
struct OutputHead {
    int first;
    int count;
};

/// Turns a head's outputs into chances, at the same indices.
void softmax(std::span<const float> outputs, OutputHead head, std::span<float> chances);

/// What a pass leaves behind for the trainer. Using one again saves allocating.
struct Activations {
    std::vector<std::vector<float>> inputs; ///< Of each layer.
    std::vector<std::vector<float>> sums;   ///< Of each layer, before the maximum.
};

/// A small convolutional network (CNN) over a picture. Threads may run it at once, each with its own Activations.
struct Convnet {
    /// All parameters are zero.
    explicit Convnet(std::vector<Layer> shape);

    /// The last layer's sums, which lie in `activations`.
    std::span<const float> run(std::span<const float> input, Activations &activations) const;

    /// Each parameter as a 16-bit float, low byte first.
    std::vector<std::uint8_t> toBytes() const;

    /// Takes what toBytes() gave for the same shape. False, changing nothing, if the length is another.
    bool load(std::span<const std::uint8_t> bytes);

    std::vector<Layer> layers;
    std::vector<float> parameters;
};

} // namespace clockslide::picture
