#pragma once

#include "core/game/game.h"
#include "core/sliding/board.h"
#include "ui/session/runner.h"
#include "ui/session/settings.h"

#include <QImage>

namespace clockslide::ui {

/// A picture to cut tiles from.
struct TileArt {
    QImage image; ///< Null for none.

    // These two are set if it is a game's own, whose pieces go by the tiles' numbers and not by their homes.
    std::shared_ptr<const Artwork> artwork = {};
    sliding::Size size = {};

    /// The middle of the picture is cropped to the board's shape.
    QImage piece(int tile, const sliding::Board &target) const;
};

/// The game's picture for the tiles, or else the user's. That is decoded in the background, as a large photo takes a
/// second.
class TilePicture : public QObject {
    Q_OBJECT

public:
    explicit TilePicture(Settings &settings);

    /// Null unless the tiles are to show a picture, and that has been read.
    const QImage &image() const { return m_own.artwork ? m_own.image : m_image; }
    TileArt art() const { return m_own.artwork ? m_own : TileArt{m_image}; }

    void setArtwork(const std::shared_ptr<const Artwork> &artwork, sliding::Size size);

    /// Makes it the setting once it has proved to be a picture.
    void choose(const QString &path);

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
