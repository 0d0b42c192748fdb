#pragma once

#include "ui/game/session.h"

namespace clockslide::ui {

/// When each part of a sliding game was finished, beside the personal best of its kind. The parts are the legs of a
/// game that has several, and otherwise its rows or fringes.
class SplitTable : public QObject {
    Q_OBJECT

public:
    struct Row {
        std::optional<int> ms;
        std::optional<int> bestMs;
    };

    explicit SplitTable(const Session &session);

    /// Asks the history for what it lacks, and signals when that is in.
    std::vector<Row> rows();

signals:
    void changed();

private:
    struct Stored {
        std::vector<io::AnyGame> best;
        std::vector<io::AnyGame> own;
    };

    void load();

    const Session &m_session;
    bool m_isStale = true;
    int m_loads = 0;
    Stored m_stored;
};

} // namespace clockslide::ui
