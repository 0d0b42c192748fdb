#pragma once

#include "core/io/storage/saved_game.h"
#include "ui/support/runner.h"

#include <QImage>

class QMimeData;

namespace clockslide::ui {

/// A puzzle or a saved game that has been read, and that the window can show.
struct Import {
    io::AnyGame game;
    bool isSavedGame = false;
    bool hasTarget = false;
    QStringList doubts = {};
    QStringList notes = {};

    /// Whether nothing was left out or guessed.
    bool isPlain() const { return doubts.isEmpty() && notes.isEmpty(); }
};

/// The one way in for Open, paste, drop and the editor. It reads in the background, and only the last thing asked for.
class Importer : public QObject {
    Q_OBJECT

public:
    /// `wanted` is asked before each reading. `take` gets each result, and `takePicture` each picture, prepared but not
    /// yet read. All run on the window's thread.
    Importer(std::function<io::Wanted()> wanted, std::function<void(const Import &)> take,
             std::function<void(const QImage &)> takePicture);

    static bool canRead(const QMimeData &data);

    /// From the clipboard or a drop: the first file, or else the text, or else the picture.
    void readData(const QMimeData *data);
    void readFile(const QString &path);
    void readText(const QString &text);
    void readPicture(const QImage &image);
    void readEncodedPicture(const QByteArray &bytes);
    bool isBusy() const { return m_reader.isBusy(); }

signals:
    /// Nothing has changed, for this reason.
    void refused(const QString &message);

private:
    using Found = std::variant<Import, QImage>;

    void start(const std::function<Found(io::Wanted)> &read);

    std::function<io::Wanted()> m_wanted;
    std::function<void(const Import &)> m_take;
    std::function<void(const QImage &)> m_takePicture;
    Runner m_reader;
};

} // namespace clockslide::ui
