#include "ui/widgets/remarks_panel.h"

namespace clockslide::ui {

RemarksPanel::RemarksPanel(QBoxLayout::Direction direction, const std::function<void()> &settle)
    : m_doubts(makeParagraph({}, "bad")), m_notes(makeParagraph({}, "caption")),
      m_settle(makeButton(tr("Yes, this is my puzzle"), Qt::Key_Return, settle, "primary"))
{
    QBoxLayout *parts = row({{column({m_doubts, m_notes}, 2), 1}, m_settle});
    parts->setDirection(direction);
    setLayout(parts);
}

void RemarksPanel::present(const Remarks &remarks)
{
    if (std::exchange(m_remarks, remarks) == remarks && isHidden() == remarks.isEmpty())
        return;
    const bool hasDoubts = !remarks.doubts.isEmpty();
    showText(m_doubts, remarks.doubts.join(u' '));
    showText(m_notes, remarks.notes.join(u' '));
    m_settle->setVisible(hasDoubts);
    setRole(this, hasDoubts ? "doubt" : "");
    layout()->setContentsMargins(hasDoubts ? QMargins(10, 6, 10, 6) : QMargins());
    if (remarks.isEmpty())
        hide();
    else
        announce((remarks.doubts + remarks.notes).join(u' '));
}

} // namespace clockslide::ui
