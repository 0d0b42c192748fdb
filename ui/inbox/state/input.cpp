#include "ui/inbox/state/input.h"

#include "core/io/pictures/picture_file.h"
#include "ui/clock/state/dial_source.h"

#include <QBuffer>
#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace clockslide::ui {

namespace {

/// Throws Error if the window cannot show it.
Arrival arrivalOf(const std::variant<io::AnyGame, io::Reading> &found)
{
    const auto *reading = std::get_if<io::Reading>(&found);
    Arrival arrival =
        reading ? Arrival{io::newGame(reading->puzzle), false, reading->hasTarget, {reading->doubts, reading->notes}}
                : Arrival{std::get<io::AnyGame>(found), true};
    if (const auto *clockGame = std::get_if<io::ClockGame>(&arrival.game))
        DialSource::checkFits(clockGame->start().clock());
    return arrival;
}

} // namespace

bool holdsInput(const QMimeData &data)
{
    return data.hasUrls() || data.hasText() || data.hasImage();
}

Input dataInput(const QMimeData *data)
{
    const QUrl url = data ? data->urls().value(0) : QUrl();
    const QString text = data ? data->text() : QString();
    if (url.isLocalFile())
        return fileInput(url.toLocalFile());
    // A spreadsheet offers a picture of its cells beside their text, and a browser an address beside its picture.
    if (!data || !data->hasImage() || (!text.trimmed().isEmpty() && url.isEmpty() && !text.contains(u"://")))
        return textInput(text);
    // Qt would decode it on the window's thread, whatever its size.
    const QByteArray png = data->formats().contains("image/png") ? data->data("image/png") : QByteArray();
    return png.isEmpty() ? pictureInput(data->imageData().value<QImage>()) : encodedPictureInput(png);
}

Input fileInput(const QString &path)
{
    return [path](io::Wanted wanted) -> Input::result_type {
        if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && io::holdsPicture(file))
            return io::openPicture(path).image;
        return arrivalOf(io::readFile(path, wanted));
    };
}

Input textInput(const QString &text)
{
    return [text](io::Wanted wanted) { return arrivalOf(io::readText(text, wanted)); };
}

Input pictureInput(const QImage &image)
{
    return [image](io::Wanted) { return io::preparePicture(image); };
}

Input encodedPictureInput(const QByteArray &bytes)
{
    return [bytes](io::Wanted) {
        QBuffer buffer;
        buffer.setData(bytes);
        buffer.open(QIODevice::ReadOnly);
        return io::decodePicture(buffer).image;
    };
}

} // namespace clockslide::ui
