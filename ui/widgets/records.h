#pragma once

#include "ui/game/session.h"

#include <QLabel>

namespace clockslide::ui {

/// A result as Entry::result() gives it, or an average of such: "0:41.20", "7 clocks" or "unfinished". A dash for none.
QString resultText(const Kind &kind, std::optional<double> result);

/// What the game that has just ended means for the records, for its banner. Empty until that is known.
QString verdictText(const Session &session);
bool isNewBest(const Session &session);

/// The records for the kind of game that a session has. It reads them only while it is in view.
class RecordLabel : public QLabel {
    Q_OBJECT

public:
    explicit RecordLabel(const Session &session);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    const Session &m_session;
};

} // namespace clockslide::ui
