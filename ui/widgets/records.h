#pragma once

#include "ui/game/session.h"

#include <QLabel>

namespace clockslide::ui {

/// A result as Entry::result() gives it, or an average of such: "0:41.20", "7 clocks" or "unfinished". A dash for none.
QString resultText(const Kind &kind, std::optional<double> result);

/// The receipt of the game that has just ended, if that is in and the game counts for the records.
const Logbook::Receipt *countedReceipt(const Session &session);

/// What that game means beside the last ten, or why it does not count. Empty until that is known.
QString verdictText(const Session &session);

/// The records for one kind of game. It says nothing while there are none, and reads them only while it is in view.
class RecordLabel : public QLabel {
    Q_OBJECT

public:
    enum class Detail { Best, WithAverages };

    RecordLabel(Logbook &logbook, Detail detail);
    void setKind(const std::optional<Kind> &kind);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    Logbook &m_logbook;
    Detail m_detail;
    std::optional<Kind> m_kind;
};

} // namespace clockslide::ui
