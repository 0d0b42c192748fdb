#pragma once

#include <span>
#include <vector>

namespace clockslide::picture {

/// A convolution with no padding, then a maximum over squares of `pool` places and zero. One whose kernel covers its
/// whole input is a dense layer. Values lie by row, then column, then channel.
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

/// What a pass leaves behind for the trainer. Using one again saves allocating.
struct Activations {
    std::vector<std::vector<float>> inputs; ///< Of each layer.
    std::vector<std::vector<float>> sums;   ///< Of each layer, before the maximum.
};

/// A small convolutional network over a grey picture.
struct Convnet {
    /// All parameters are zero.
    explicit Convnet(std::vector<Layer> shape);

    /// The last layer's sums, which lie in `activations`.
    std::span<const float> run(std::span<const float> input, Activations &activations) const;

    std::vector<Layer> layers;
    std::vector<float> parameters;
};

} // namespace clockslide::picture
