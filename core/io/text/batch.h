#pragma once

#include "core/io/text/puzzle_text.h"

#include <QSet>

#include <functional>

namespace clockslide::io {

/// Cuts the lines of a batch into puzzles. Every line that holds numbers goes into a puzzle, or is reported.
/// A line that is a whole puzzle is handed on at once. One that may be a row waits for the lines after it.
class BatchSplitter {
public:
    struct Listener {
        /// Reading the text may still fail.
        std::function<void(qint64 line, const QString &text)> puzzle;
        std::function<void(qint64 line, const QString &reason)> skipped;
    };

    BatchSplitter(Wanted wanted, Listener listener) : m_wanted(wanted), m_listener(std::move(listener)) {}

    void add(qint64 number, const QString &line);

    /// Hands on the lines that are waiting.
    void finish();

private:
    struct Held {
        qint64 number;
        QString line;
        bool isRow;
    };

    void addRow(const Held &row, const QStringList &cells);
    void addWording(const Held &wording, const QStringList &reasons, bool leadsToTarget);
    void addClock(const Held &line, qsizetype cells);
    void handOn(qint64 number, QString line);
    void handOnWithRemarks(qint64 number, const QString &text);
    void skipAsHeading(const Held &row);

    Wanted m_wanted;
    Listener m_listener;
    std::vector<Held> m_held;
    QSet<QString> m_tiles; ///< Of the board that the held rows are making.
    QString m_roles;       ///< A heading that puts the target before the start in each line below it.
    QString m_remarks;     ///< Lines that name the blank, the target or the order, for each puzzle below them.
    bool m_areRemarksUsed = false;
    int m_index = 0; ///< The last that a line began with.
    bool m_hasIdColumn = false;
    qsizetype m_width = 0;
    bool m_hasGrids = false; ///< Boards span lines here, so four numbers are a row before they are a 2x2 board.
};

} // namespace clockslide::io
