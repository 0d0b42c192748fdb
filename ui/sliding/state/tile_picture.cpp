#include "ui/sliding/state/tile_picture.h"

#include "core/io/pictures/artwork.h"

namespace clockslide::ui {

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
