#include "ui/session/sliding/tile_picture.h"

#include "core/io/pictures/artwork.h"
#include "core/io/text.h"

#include <QDir>
#include <QImageReader>

namespace clockslide::ui {
namespace {

/// Throws Error if it is no picture.
QImage readPicture(const QString &path)
{
    constexpr int largest = 1600; // A board is seldom drawn larger, and each tile is scaled from this.
    QImageReader reader(path);
    reader.setAutoTransform(true);
    if (reader.size().width() > largest || reader.size().height() > largest)
        reader.setScaledSize(reader.size().scaled(largest, largest, Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImage image = reader.read();
    if (image.isNull())
        throw Error(Text::tr("Cannot read %1: %2").arg(QDir::toNativeSeparators(path), reader.errorString()));
    return image;
}

} // namespace

QImage TileArt::piece(int tile, const sliding::Board &target) const
{
    const sliding::Size cells = target.size();
    const int home = artwork ? artwork->cellOf(tile) : target.cellsByTile()[tile];
    const int side = std::max(1, std::min(image.width() / cells.width, image.height() / cells.height));
    return image.copy((image.width() - side * cells.width) / 2 + side * cells.column(home),
                      (image.height() - side * cells.height) / 2 + side * cells.row(home), side, side);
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
        m_own = {artwork ? io::imageOf(*artwork) : QImage(), artwork, size};
}

void TilePicture::choose(const QString &path)
{
    m_reader.start([this, path](const std::stop_token &, const Runner::Post &post) {
        post([this, path, image = readPicture(path)] {
            m_settings.picture.set(path);
            m_settings.tileLook.set(static_cast<int>(TileLook::Picture));
            m_reader.discard(); // The settings have asked for what is here already.
            m_image = image;
            emit changed();
        });
    });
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
        post([this, image = readPicture(wanted)] {
            m_image = image;
            emit changed();
        });
    });
}

} // namespace clockslide::ui
