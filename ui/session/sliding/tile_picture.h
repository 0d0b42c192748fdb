#pragma once

#include "ui/session/runner.h"
#include "ui/session/settings.h"

#include <QImage>

namespace clockslide::ui {

/// The user's picture for the tiles. It is decoded in the background, as a large photo takes a second.
class TilePicture : public QObject {
    Q_OBJECT

public:
    explicit TilePicture(Settings &settings);

    /// Null unless the tiles are to show a picture, and that has been read.
    const QImage &image() const { return m_image; }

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
    Runner m_reader;
};

} // namespace clockslide::ui
