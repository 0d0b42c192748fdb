#pragma once

#include "core/io/history/history_file.h"
#include "core/io/history/summary.h"

namespace clockslide::io {

/// The history of the games played. Each call throws Error, and may wait seconds for another process, so a window makes
/// it in the background. Any thread may call.
class GameLog {
public:
    /// What storing a game came to.
    struct Receipt {
        qint64 id = 0;
        bool counts = false; ///< A second try at a day's puzzle does not, whatever the game itself says.
    };

    struct Filter {
        std::optional<Kind> kind = {};
        qint64 since = 0; ///< In milliseconds since 1970; 0 for all, those with no date too.
        bool isDaily = false;
        int latest = 0; ///< If not 0, it looks only among about this many of the latest games.
    };

    explicit GameLog(const QString &folder, const HistoryFile::Listener &listener = [](const QString &) {});

    /// Stores all or none. Each game is the latest leg of its attempt, and takes the place of what was stored of that
    /// attempt while it was unfinished. Storing it again changes nothing.
    std::vector<Receipt> add(std::span<const AnyGame> games) const;

    /// Each kind once, the latest played first.
    std::vector<Kind> kinds() const;

    /// The oldest first.
    std::vector<Entry> entries(const Filter &filter) const;

    /// The wins and bests that the records of release 1.0 had beyond their recent times.
    Summary carried(const Kind &kind) const;
    Summary summary(const Kind &kind) const { return summarise(entries({kind}), carried(kind)); }

    /// Each as it ended. Every move has been replayed. There are none for an entry from release 1.0.
    std::vector<AnyGame> legs(qint64 id, bool withPictures = true) const;

    struct Batch {
        std::vector<std::vector<AnyGame>> legs; ///< By entry, and without pictures.
        bool metDamage = false;                 ///< The history was salvaged on the way.
    };

    /// Like legs(), for many games at one opening of the file.
    Batch legsOf(std::span<const Entry> entries) const;

    /// The legs that have been stored of an attempt.
    std::vector<AnyGame> legsOfAttempt(const QString &key) const;

    /// The legs of the quickest win that counts and has moves, but for one attempt's.
    std::vector<AnyGame> bestLegs(const Kind &kind, const QString &butKey) const;

    void setNote(qint64 id, const QString &note) const;

    /// A deleted game is in no list or figure, but can be brought back until purge().
    void setDeleted(qint64 id, bool isDeleted) const;
    void purge() const;

    /// See HistoryFile::backUp(). It costs nothing unless one is due.
    void backUp() const { m_file.backUp(); }

private:
    HistoryFile m_file;
};

} // namespace clockslide::io
