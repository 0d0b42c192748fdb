#include "core/io/storage/autosave_files.h"

#include "core/io/private_files.h"

#include <QDir>
#include <QJsonArray>
#include <QLockFile>
#include <QRegularExpression>

#include <ranges>

namespace clockslide::io {
namespace {

/// Empty if it cannot be read, which no autosave is.
QByteArray bytesAt(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? readAtMost(file, maxSavedGameBytes) : QByteArray();
}

/// Games in a row often share a photo, which only the newest of them then holds.
QJsonObject earlierObject(AnyGame game, const Artwork *newerPicture)
{
    if (!newerPicture || asGame(game).artwork().get() != newerPicture || !newerPicture->isPhoto)
        return gameObject(game);
    asGame(game).setArtwork({});
    QJsonObject content = gameObject(game);
    content["samePhoto"] = true;
    return content;
}

QByteArray bytesOf(const Autosaved &state)
{
    constexpr std::size_t mostEarlierMoves = 100'000; // They are all replayed at launch, and more would delay it.
    QJsonArray earlier;
    std::size_t moves = 0;
    const Artwork *newerPicture = asGame(state.game).artwork().get();
    for (const auto &game : state.earlier | std::views::reverse) {
        if (const std::size_t count = asGame(*game).history().steps.size(); moves + count <= mostEarlierMoves) {
            moves += count;
            earlier.prepend(earlierObject(*game, std::exchange(newerPicture, asGame(*game).artwork().get())));
        }
    }
    QJsonObject content = gameObject(state.game);
    content["autosave"] = QJsonObject{{"earlier", earlier}, {"draft", state.draft}};
    return gameFormat().write(content);
}

Autosaved stateIn(const QJsonObject &content, const std::function<void(const AnyGame &)> &check)
{
    Autosaved state{gameIn(content), {}, content["autosave"]["draft"].toObject()};
    check(state.game);
    const QJsonArray earlier = content["autosave"]["earlier"].toArray();
    std::shared_ptr<const Artwork> newerPicture = asGame(state.game).artwork();
    for (qsizetype index = earlier.size(); index-- > 0;) {
        AnyGame game = gameIn(earlier[index].toObject());
        check(game);
        if (earlier[index]["samePhoto"].toBool() && newerPicture && newerPicture->isPhoto)
            asGame(game).setArtwork(newerPicture);
        newerPicture = asGame(game).artwork();
        state.earlier.insert(state.earlier.begin(), std::make_shared<const AnyGame>(std::move(game)));
    }
    return state;
}

QFileInfoList filesNewestFirst(const QFileInfo &stem)
{
    const QRegularExpression name(QRegularExpression::anchoredPattern(QRegularExpression::escape(stem.fileName()) +
                                                                      R"((-\d+)?\.)" + savedGameSuffix));
    QFileInfoList files = stem.dir().entryInfoList(QDir::Files, QDir::Time);
    files.removeIf([&](const QFileInfo &file) { return !file.fileName().contains(name); });
    return files;
}

} // namespace

AutosaveFiles::AutosaveFiles(QString stem, const std::function<void(const AnyGame &)> &check) : m_stem(std::move(stem))
{
    for (const QFileInfo &info : filesNewestFirst(QFileInfo(m_stem))) {
        try {
            const QByteArray bytes = storedBytes(info.filePath());
            const QJsonObject content = gameFormat().read(bytes);
            const Autosaved state = stateIn(content, check);
            if (!m_found) {
                m_found = state;
                m_path = info.filePath();
                m_onDisk = bytes;
                m_saved = bytesOf(state);
                continue;
            }
            if (content.contains("autosave")) { // Without that field, it may be a game that the user saved here.
                gather(state);
                if (state.draft.isEmpty() ||
                    state.draft == m_found->draft) // Otherwise its draft waits for a later run.
                    m_gathered[info.filePath()] = bytes;
            }
        } catch (const Error &error) {
            if (!m_found && m_complaint.isEmpty())
                m_complaint = Text::tr("The last game could not be reopened from %1, which is left untouched. %2")
                                  .arg(QDir::toNativeSeparators(info.filePath()), error.message());
        }
    }
}

void AutosaveFiles::gather(const Autosaved &other)
{
    Autosaved &own = m_found.value();
    QList<QJsonObject> known{gameObject(own.game)};
    for (const auto &game : own.earlier)
        known += gameObject(*game);
    // Two windows that began with one file share most of their earlier games.
    for (const auto &game : other.earlier) {
        if (!known.contains(gameObject(*game)))
            own.earlier.push_back(game);
    }
    if (!known.contains(gameObject(other.game)))
        own.earlier.push_back(std::make_shared<const AnyGame>(other.game));
    if (own.draft.isEmpty())
        own.draft = other.draft;
}

QString AutosaveFiles::freePath() const
{
    QString path = m_stem + u'.' + savedGameSuffix;
    for (int number = 2; QFile::exists(path); ++number)
        path = m_stem + u'-' + QString::number(number) + u'.' + savedGameSuffix;
    return path;
}

void AutosaveFiles::write(const Autosaved &state, bool makesSure)
{
    constexpr int patienceMs = 500; // Another window holds the lock for milliseconds. Past this, saving matters more.
    const QByteArray bytes = bytesOf(state);
    if (bytes == m_saved && m_gathered.empty() && (!makesSure || bytesAt(m_path) == m_onDisk))
        return;
    if (bytes.size() > maxSavedGameBytes)
        throw Error(Text::tr("The file is too large: the limit is 16 MiB for a saved game."));
    makePrivateFolder(QFileInfo(m_stem).absolutePath());
    QLockFile lock(m_stem + ".lock");
    (void)lock.tryLock(patienceMs);
    const QString path = !m_path.isEmpty() && bytesAt(m_path) == m_onDisk ? m_path : freePath();
    writePrivately(path, bytes);
    m_path = path;
    m_onDisk = m_saved = bytes;
    for (const auto &[other, asGathered] : std::exchange(m_gathered, {})) {
        if (bytesAt(other) == asGathered)
            QFile::remove(other);
    }
}

} // namespace clockslide::io
