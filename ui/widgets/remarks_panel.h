#pragma once

#include "ui/game/remarks.h"
#include "ui/widgets/alert.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

/// What the reader has said of a pasted text, with the button that settles its doubts. It hides while there is nothing.
class RemarksPanel : public Alert {
    Q_OBJECT

public:
    RemarksPanel(QBoxLayout::Direction direction, const std::function<void()> &settle);
    void present(const Remarks &remarks);

private:
    Remarks m_remarks;
    QLabel *m_doubts;
    QLabel *m_notes;
    QPushButton *m_settle;
};

} // namespace clockslide::ui
