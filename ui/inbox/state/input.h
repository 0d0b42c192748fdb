#pragma once

#include "core/io/storage/saved_game.h"
#include "ui/game/remarks.h"

#include <QImage>

class QMimeData;

namespace clockslide::ui {

/// A puzzle or a saved game that has been read, and that the window can show.
struct Arrival {
    io::AnyGame game;
    bool isSavedGame = false;
    bool hasTarget = false;
    Remarks remarks = {};
};

/// Something for Inbox::take(). It is called in the background, and gives a puzzle, or a picture to look for one in.
/// It throws Error to refuse. A new form of input is one more function here, and a branch where it is recognised.
using Input = std::function<std::variant<Arrival, QImage>(io::Wanted)>;

/// From the clipboard or a drop: the first file, or else the text, or else the picture. The data may be null.
Input dataInput(const QMimeData *data);
bool holdsInput(const QMimeData &data);

Input fileInput(const QString &path);
Input textInput(const QString &text);
Input pictureInput(const QImage &image);
Input encodedPictureInput(const QByteArray &bytes);

} // namespace clockslide::ui
