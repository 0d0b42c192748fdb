#pragma once

#include "ui/clock/state/dial_source.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

class MoveList;

/// "Move 3 was the mistake".
QString deadEndTitle(const DeadEnd &deadEnd);
QString deadEndText(const clocks::Position &position, const DeadEnd &deadEnd);

/// The next step in large words, its reason, and the whole route; or why there is none.
class RoutePanel : public QWidget {
    Q_OBJECT

public:
    /// `idleText` shows while there is nothing to tell. A compact panel leaves out the list.
    RoutePanel(DialSource &source, QString idleText, bool isCompact = false);

private:
    void refresh();
    void showDeadEnd(const DeadEnd &deadEnd);
    void showHint(const HintInSteps &hint);
    QWidget *makeHintButtons();
    QWidget *makeSlipButtons();

    DialSource &m_source;
    QString m_idleText;
    bool m_isCompact;
    QLabel *m_caption;
    QLabel *m_headline;
    QLabel *m_detail;
    QLabel *m_remark;
    QLabel *m_key;
    QPushButton *m_goBack;
    MoveList *m_steps;
    QList<QPushButton *> m_slips;
    QWidget *m_slipBox = nullptr;
    QWidget *m_hintBox = nullptr;
    QPushButton *m_stepBack = nullptr;
    QPushButton *m_skip = nullptr;
};

} // namespace clockslide::ui
