#include "ui/session/importer.h"

#include "ui/session/clock/dial_source.h"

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

Importer::Importer(std::function<io::Wanted()> wanted, std::function<void(const Import &)> take)
    : m_wanted(std::move(wanted)), m_take(std::move(take))
{
    connect(&m_reader, &Runner::failed, this, &Importer::refused);
}

bool Importer::canRead(const QMimeData &data)
{
    return data.hasUrls() || data.hasText();
}

void Importer::readData(const QMimeData *data)
{
    if (const QUrl url = data ? data->urls().value(0) : QUrl(); url.isLocalFile())
        readFile(url.toLocalFile());
    else
        readText(data ? data->text() : QString());
}

void Importer::readFile(const QString &path)
{
    start([path](io::Wanted wanted) { return io::readFile(path, wanted); });
}

void Importer::readText(const QString &text)
{
    start([text](io::Wanted wanted) { return io::readText(text, wanted); });
}

void Importer::start(const std::function<Found(io::Wanted)> &read)
{
    // Nearly all text is read within this, and then a key that follows Ctrl+V finds the new puzzle in place.
    constexpr int underOneFrameMs = 12;
    m_reader.start([this, read, wanted = m_wanted()](const std::stop_token &, const Runner::Post &post) {
        post([this, import = importOf(read(wanted))] { m_take(import); });
    });
    m_reader.awaitBriefly(underOneFrameMs);
}

} // namespace clockslide::ui
