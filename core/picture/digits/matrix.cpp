#include "core/picture/digits/matrix.h"

#include "core/support/cpu.h"

#include <array>
#include <cassert>
#include <cstring>

namespace clockslide::picture {
namespace {

constexpr int blockColumns = 16;

#ifdef __GNUC__
/// Left to itself, the compiler vectorises along the depth, which is several times slower.
template <int Count>
struct Lanes {
    using Type [[gnu::vector_size(Count * sizeof(float))]] = float;
};
using NarrowLanes = Lanes<4>::Type;
using WideLanes = Lanes<8>::Type;
#else
using NarrowLanes = float;
using WideLanes = float;
#endif

/// A block whose sums stay in registers.
template <class Vector, int Rows>
void addBlock(Strided left, const float *right, float *sum, int sumRowStep, int depth, int columns)
{
    constexpr int width = sizeof(Vector) / sizeof(*sum);
    constexpr int parts = blockColumns / width;
    std::array<std::array<Vector, parts>, Rows> sums{};
    for (int k = 0; k < depth; ++k, right += columns, left.values += left.columnStep) {
        for (int part = 0; part < parts; ++part) {
            Vector factors;
            std::memcpy(&factors, right + part * width, sizeof factors);
            for (int row = 0; row < Rows; ++row)
                sums[row][part] += factors * left.values[row * left.rowStep];
        }
    }
    for (int row = 0; row < Rows; ++row, sum += sumRowStep) {
        for (int part = 0; part < parts; ++part) {
            Vector total;
            std::memcpy(&total, sum + part * width, sizeof total);
            total += sums[row][part];
            std::memcpy(sum + part * width, &total, sizeof total);
        }
    }
}

template <class Vector, int Rows>
void addBlocks(Strided left, const float *right, float *sum, int sumRowStep, int rows, int depth, int columns)
{
    for (; rows >= Rows; rows -= Rows, left.values += Rows * left.rowStep, sum += Rows * sumRowStep) {
        for (int column = 0; column < columns; column += blockColumns)
            addBlock<Vector, Rows>(left, right + column, sum + column, sumRowStep, depth, columns);
    }
    if constexpr (Rows > 1)
        addBlocks<Vector, 1>(left, right, sum, sumRowStep, rows, depth, columns);
}

} // namespace

void addProduct(Strided left, const float *right, float *sum, int sumRowStep, int rows, int depth, int columns)
{
    assert(columns % blockColumns == 0);
    static const bool isWide = bestInstructions() != Instructions::Portable;
    if (isWide)
        runWithAvx2([&] { addBlocks<WideLanes, 4>(left, right, sum, sumRowStep, rows, depth, columns); });
    else
        addBlocks<NarrowLanes, 2>(left, right, sum, sumRowStep, rows, depth, columns);
}

} // namespace clockslide::picture
