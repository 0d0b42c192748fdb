#pragma once

#include "core/io/storage/saved_game.h"

#include <functional>
#include <map>
#include <memory>

namespace clockslide::io {

/// What a window keeps of one page between runs. Its file is a saved game with one more field.
struct Autosaved {
    AnyGame game;
    std::vector<std::shared_ptr<const AnyGame>> earlier = {}; ///< The games that it replaced, the oldest first.
    QJsonObject draft = {};                                   ///< What was half typed, in the page's own terms.
};

/// The files `STEM.clockslide`, `STEM-2.clockslide` and so on, which several windows may share. A window never writes
/// over what it has not read, so each gets a file of its own, and the next to start gathers them again.
/// A file that cannot be read is left as it is.
class AutosaveFiles {
public:
    /// Reads them all. `check` throws Error for a game that the page cannot show.
    AutosaveFiles(QString stem, const std::function<void(const AnyGame &)> &check);

    /// The newest game, with those of other windows as its latest earlier ones.
    const std::optional<Autosaved> &found() const { return m_found; }
    bool hasGathered() const { return !m_gathered.empty(); }

    /// Why the newest file was passed over; empty if it was not.
    const QString &complaint() const { return m_complaint; }

    /// Skips what it has written before, unless it `makesSure` and another window has taken the file since.
    /// Throws Error.
    void write(const Autosaved &state, bool makesSure);

private:
    void gather(const Autosaved &other);
    QString freePath() const;

    QString m_stem;
    std::optional<Autosaved> m_found;
    QString m_complaint;
    QString m_path;
    QByteArray m_onDisk;                      ///< The file as this window last saw it.
    QByteArray m_saved;                       ///< What that file holds, as this release writes it.
    std::map<QString, QByteArray> m_gathered; ///< Files to delete once their games are safe in this one.
};

} // namespace clockslide::io
