#include "ui/sliding/state/tile_picture.h"

#include "core/io/pictures/artwork.h"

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

TilePicture::TilePicture(Settings &settings) : m_settings(settings)
{
    connect(&m_reader, &Runner::failed, this, &TilePicture::failed);
    connect(&settings, &Settings::changed, this, &TilePicture::followSettings);
    followSettings();
}

/// The views hear of it with the game, as they must not draw one's tiles from the other's picture.
void TilePicture::setArtwork(const std::shared_ptr<const Artwork> &artwork, sliding::Size size)
{
    if (artwork != m_own.artwork)
        m_own = {artwork ? io::imageOf(*artwork) : QImage(), artwork,
                 artwork && artwork->isPhoto ? sliding::Size() : size};
}

void TilePicture::embedIn(io::SlidingGame &game) const
{
    if (const TileArt shown = art(); !shown.artwork && !shown.image.isNull())
        game.setArtwork(io::photoArtwork(shown.image.copy(shown.whole(game.start().size()))));
}

void TilePicture::followSettings()
{
    const QString wanted =
        m_settings.tileLook() == static_cast<int>(TileLook::Picture) ? m_settings.picture() : QString();
    if (std::exchange(m_path, wanted) == wanted)
        return;
    m_reader.discard();
    m_image = {};
    emit changed();
    if (wanted.isEmpty())
        return;
    m_reader.start([this, wanted](const std::stop_token &, const Runner::Post &post) {
        post([this, image = io::readPhoto(wanted)] {
            m_image = image;
            emit changed();
        });
    });
}

} // namespace clockslide::ui
