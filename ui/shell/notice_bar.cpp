#include "ui/shell/notice_bar.h"

#include "ui/widgets/alert.h"

#include <QRegularExpression>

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
    m_closeWidth = close->minimumWidth();
    m_alert->setLayout(row({{m_text, 1}, close}));
    m_alert->layout()->setContentsMargins(12, 2, 12, 2);
    setLayout(column({m_alert}));
    setMinimumHeight(line);
}

void NoticeBar::tell(const QString &text, bool isBad)
{
    // Time to notice it, and then to read it at a slow 170 words a minute.
    constexpr int leastMs = 2000;
    constexpr int msPerCharacter = 70;
    m_told = text;
    fitText();
    setRole(m_alert, isBad ? "failure" : "notice");
    m_alert->announce(text);
    if (isBad)
        m_expiry.stop();
    else
        m_expiry.start(leastMs + msPerCharacter * static_cast<int>(text.size()));
}

/// A label breaks no word, and a window does not grow for wrapped lines. Either would cut a message off.
void NoticeBar::fitText()
{
    static const QRegularExpression word(R"([^\s/]+)");
    constexpr int leastRoom = 100;
    const int room = std::max(leastRoom, width() - m_closeWidth - 40);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : word.globalMatch(m_told)) {
        if (m_text->fontMetrics().horizontalAdvance(match.captured()) <= room)
            continue;
        for (; done < match.capturedEnd(); text += m_told[done++]) {
            if (done > match.capturedStart() && m_told[done].unicode() < 0x80)
                text += QChar(0x200B); // A space of no width.
        }
    }
    m_text->setText(text + m_told.mid(done));
    m_text->setMinimumHeight(0);
    if (isVisible())
        m_text->setMinimumHeight(std::max(0, m_text->heightForWidth(room)));
}

void NoticeBar::resizeEvent(QResizeEvent * /*event*/)
{
    fitText();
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
