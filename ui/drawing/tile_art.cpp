#include "ui/drawing/tile_art.h"

#include <algorithm>
#include <cassert>

namespace clockslide::ui {

QRect TileArt::whole(sliding::Size cells) const
{
    if (isPhoto())
        return image.rect();
    const int side = std::max(1, std::min(image.width() / cells.width, image.height() / cells.height));
    return {(image.width() - side * cells.width) / 2, (image.height() - side * cells.height) / 2, side * cells.width,
            side * cells.height};
}

QImage TileArt::piece(int tile, const sliding::Board &target) const
{
    assert(tile >= 0 && tile < target.size().cells());
    const sliding::Size cells = target.size();
    const int home = artwork && !artwork->isPhoto ? artwork->cellOf(tile) : target.cellsByTile()[tile];
    const QRect all = whole(cells);
    const auto corner = [&](int column, int row) {
        return all.topLeft() + QPoint(all.width() * column / cells.width, all.height() * row / cells.height);
    };
    const QPoint first = corner(cells.column(home), cells.row(home));
    const QPoint span = corner(cells.column(home) + 1, cells.row(home) + 1) - first;
    return image.copy({first, QSize(span.x(), span.y()).expandedTo({1, 1})});
}

double TileArt::aspect(sliding::Size cells) const
{
    constexpr double most = 4; // A thinner tile could hardly be clicked.
    return isPhoto() ? std::clamp(1.0 * image.width() * cells.height / (image.height() * cells.width), 1 / most, most)
                     : 1;
}

} // namespace clockslide::ui
