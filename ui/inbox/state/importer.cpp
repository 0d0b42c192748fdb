#include "ui/inbox/state/importer.h"

#include "core/io/pictures/picture_file.h"
#include "ui/clock/state/dial_source.h"

#include <QBuffer>
#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace clockslide::ui {
namespace {

/// Throws Error if the window cannot show it.
Import importOf(const std::variant<io::AnyGame, io::Reading> &found)
{
    const auto *reading = std::get_if<io::Reading>(&found);
    Import import =
        reading ? Import{io::newGame(reading->puzzle), false, reading->hasTarget, reading->doubts, reading->notes}
                : Import{std::get<io::AnyGame>(found), true};
    if (const auto *clockGame = std::get_if<io::ClockGame>(&import.game))
        DialSource::checkFits(clockGame->start().clock());
    return import;
}

} // namespace

Importer::Importer(std::function<io::Wanted()> wanted, std::function<void(const Import &)> take,
                   std::function<void(const QImage &)> takePicture)
    : m_wanted(std::move(wanted)), m_take(std::move(take)), m_takePicture(std::move(takePicture))
{
    connect(&m_reader, &Runner::failed, this, &Importer::refused);
}

bool Importer::canRead(const QMimeData &data)
{
    return data.hasUrls() || data.hasText() || data.hasImage();
}

void Importer::readData(const QMimeData *data)
{
    const QUrl url = data ? data->urls().value(0) : QUrl();
    const QString text = data ? data->text() : QString();
    // A spreadsheet offers a picture of its cells beside their text, and a browser an address beside its picture.
    const bool isPicture =
        data && data->hasImage() && (text.trimmed().isEmpty() || !url.isEmpty() || text.contains(u"://"));
    if (url.isLocalFile()) {
        readFile(url.toLocalFile());
    } else if (!isPicture) {
        readText(text);
    } else if (const QByteArray png = data->formats().contains("image/png") ? data->data("image/png") : QByteArray();
               !png.isEmpty()) {
        readEncodedPicture(png); // Qt would decode it on the window's thread, whatever its size.
    } else {
        readPicture(data->imageData().value<QImage>());
    }
}

void Importer::readEncodedPicture(const QByteArray &bytes)
{
    start([bytes](io::Wanted) {
        QBuffer buffer;
        buffer.setData(bytes);
        buffer.open(QIODevice::ReadOnly);
        return io::decodePicture(buffer).image;
    });
}

void Importer::readFile(const QString &path)
{
    start([path](io::Wanted wanted) -> Found {
        if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && io::holdsPicture(file))
            return io::openPicture(path).image;
        return importOf(io::readFile(path, wanted));
    });
}

void Importer::readText(const QString &text)
{
    start([text](io::Wanted wanted) { return importOf(io::readText(text, wanted)); });
}

void Importer::readPicture(const QImage &image)
{
    start([image](io::Wanted) { return io::preparePicture(image); });
}

void Importer::start(const std::function<Found(io::Wanted)> &read)
{
    // Nearly all text is read within this, and then a key that follows Ctrl+V finds the new puzzle in place.
    constexpr int underOneFrameMs = 12;
    m_reader.start([this, read, wanted = m_wanted()](const std::stop_token &, const Runner::Post &post) {
        post([this, found = read(wanted)] {
            if (const auto *import = std::get_if<Import>(&found))
                m_take(*import);
            else
                m_takePicture(std::get<QImage>(found));
        });
    });
    m_reader.awaitBriefly(underOneFrameMs);
}

} // namespace clockslide::ui
