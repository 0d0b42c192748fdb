#pragma once

#include "core/sliding/coach/method.h"
#include "ui/game/logbook.h"
#include "ui/support/runner.h"

namespace clockslide::ui {

/// How each kind of stage has gone in the latest boards of the history. It is worked out in the background.
class StageTrends : public QObject {
    Q_OBJECT

public:
    static constexpr int kinds = static_cast<int>(sliding::Stage::Kind::Square) + 1;

    explicit StageTrends(Logbook &logbook);

    /// For each board that had such stages unaided, the oldest first: their mean moves over par.
    const std::vector<double> &of(sliding::Stage::Kind kind) const { return m_overPar.at(static_cast<int>(kind)); }

signals:
    void changed();

private:
    std::array<std::vector<double>, kinds> m_overPar;
    Runner m_runner;
};

} // namespace clockslide::ui
