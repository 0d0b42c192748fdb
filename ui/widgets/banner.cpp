#include "ui/widgets/banner.h"

#include "ui/widgets/controls.h"

#include <QAccessible>
#include <QEvent>

namespace clockslide::ui {

Banner::Banner(QWidget *parent, QWidget *anchor, Kind kind)
    : QFrame(parent), m_anchor(anchor), m_kind(kind), m_title(makeLabel({}, "headline")), m_text(makeParagraph()),
      m_buttons(row({}))
{
    const bool isNotice = kind == Kind::Notice;
    setLayout(isNotice ? row({m_title, {m_text, 1}, m_buttons}) : column({m_title, m_text, m_buttons}));
    layout()->setContentsMargins(isNotice ? QMargins(14, 4, 6, 4) : QMargins(14, 10, 14, 12));
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    anchor->installEventFilter(this);
    hide();
}

void Banner::present(const std::optional<Content> &content)
{
    m_expiry.stop();
    if (!content) {
        hide();
        return;
    }
    const bool isNews = isHidden() || m_title->text() != content->title || m_kind == Kind::Notice;
    setRole(this, content->isBad ? "alarm" : "float");
    showText(m_title, content->title);
    showText(m_text, content->text);
    QStringList texts;
    for (const Button &button : content->buttons)
        texts += button.text;
    if (std::exchange(m_buttonTexts, texts) != texts) {
        while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
            item->widget()->hide();
            item->widget()->deleteLater();
        }
        for (const Button &button : content->buttons) {
            QPushButton *widget =
                makeButton(button.text, button.press, texts.size() > 1 && button.text == texts.back() ? "primary" : "");
            m_buttons->addWidget(widget);
            widget->show();
        }
    }
    show();
    raise();
    fitToAnchor();
    if (isNews) {
        setAccessibleName(content->title + u' ' + content->text);
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Banner::tell(const QString &text, bool isBad)
{
    constexpr int leastMs = 2000;
    constexpr int msPerCharacter = 70;
    present(Content{{}, text, {{tr("Close"), [this] { hide(); }}}, isBad});
    if (!isBad)
        m_expiry.start(leastMs + msPerCharacter * static_cast<int>(text.size()));
}

bool Banner::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        fitToAnchor();
    return false;
}

void Banner::fitToAnchor()
{
    const QRect area = QRect(m_anchor->mapTo(parentWidget(), QPoint()), m_anchor->size()) -
                       (m_kind == Kind::Notice ? m_anchor->contentsMargins() : QMargins());
    const int width = area.width();
    const int height = std::max(layout()->totalHeightForWidth(width), layout()->totalMinimumSize().height());
    setGeometry(area.left(), area.bottom() + 1 - height, width, height);
}

} // namespace clockslide::ui
