#include "ui/shell/notice_bar.h"

#include "ui/widgets/alert.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

NoticeBar::NoticeBar() : m_alert(new Alert), m_text(makeParagraph())
{
    const int line = fontMetrics().height() + 8;
    QPushButton *close = makeButton(
        tr("Close"),
        [this] {
            clear();
            emit dismissed();
        },
        "icon");
    close->setFixedHeight(line - 4);
    close->setMinimumWidth(fontMetrics().horizontalAdvance(close->text()) + 20);
    m_alert->setLayout(row({{m_text, 1}, close}));
    m_alert->layout()->setContentsMargins(12, 2, 12, 2);
    setLayout(column({m_alert}));
    setMinimumHeight(line);
    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &NoticeBar::clear);
}

void NoticeBar::tell(const QString &text, bool isBad)
{
    // Time to notice it, and then to read it at a slow 170 words a minute.
    constexpr int leastMs = 2000;
    constexpr int msPerCharacter = 70;
    m_text->setText(text);
    setRole(m_alert, isBad ? "failure" : "notice");
    m_alert->announce(text);
    if (isBad)
        m_expiry.stop();
    else
        m_expiry.start(leastMs + msPerCharacter * static_cast<int>(text.size()));
}

bool NoticeBar::isTelling() const
{
    return !m_alert->isHidden();
}

void NoticeBar::clear()
{
    m_alert->hide();
}

} // namespace clockslide::ui
