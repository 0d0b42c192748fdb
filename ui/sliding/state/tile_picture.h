#pragma once

#include "core/io/storage/saved_game.h"
#include "ui/drawing/tile_art.h"
#include "ui/support/runner.h"
#include "ui/support/settings.h"

#include <QImage>

namespace clockslide::ui {

/// The game's picture for the tiles, or else the one in the settings of release 1.0. That is decoded in the background,
/// as a large photo takes a second.
class TilePicture : public QObject {
    Q_OBJECT

public:
    explicit TilePicture(Settings &settings);

    /// Null unless the tiles are to show a picture, and that has been read.
    const QImage &image() const { return m_own.artwork ? m_own.image : m_image; }
    TileArt art() const { return m_own.artwork ? m_own : TileArt{m_image}; }

    // A game has one of these at most: a photo, or tiles that were read from another game's picture.
    std::shared_ptr<const Artwork> photo() const { return scannedArt() ? nullptr : m_own.artwork; }
    std::shared_ptr<const Artwork> scannedArt() const
    {
        return m_own.artwork && m_own.artwork->isPhoto ? nullptr : m_own.artwork;
    }

    /// Gives a game that is to be saved the picture from the settings, if its tiles show that.
    void embedIn(io::SlidingGame &game) const;

    void setArtwork(const std::shared_ptr<const Artwork> &artwork, sliding::Size size);

signals:
    void changed();
    void failed(const QString &message);

private:
    void followSettings();

    Settings &m_settings;
    QString m_path; ///< Of the image, or of the one that is being read for the settings.
    QImage m_image;
    TileArt m_own;
    Runner m_reader;
};

} // namespace clockslide::ui
