#pragma once

namespace clockslide::picture {

/// A matrix whose rows may overlap, which lets a convolution be a product with nothing copied.
struct Strided {
    const float *values;
    int rowStep;
    int columnStep;
};

/// A matrix multiplication (GEMM). It adds `left` (rows by depth) times `right` (depth by columns, packed) to `sum`.
/// The columns come in sixteens.
void addProduct(Strided left, const float *right, float *sum, int sumRowStep, int rows, int depth, int columns);

} // namespace clockslide::picture
