#include "ui/widgets/banner.h"

#include <QEvent>

namespace clockslide::ui {

Banner::Banner(QWidget *parent, QWidget *anchor)
    : Alert(parent), m_anchor(anchor), m_title(makeLabel({}, "headline")), m_text(makeParagraph()), m_buttons(row({}))
{
    setLayout(column({m_title, m_text, m_buttons}));
    layout()->setContentsMargins(14, 10, 14, 12);
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    anchor->installEventFilter(this);
}

void Banner::present(const std::optional<Content> &content)
{
    if (!content) {
        hide();
        return;
    }
    const bool isNews = isHidden() || m_title->text() != content->title;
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
    if (isNews)
        announce(content->title + u' ' + content->text);
    raise();
    fitToAnchor();
}

bool Banner::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        fitToAnchor();
    return false;
}

void Banner::fitToAnchor()
{
    const QRect area(m_anchor->mapTo(parentWidget(), QPoint()), m_anchor->size());
    const int width = area.width();
    const int height = std::max(layout()->totalHeightForWidth(width), layout()->totalMinimumSize().height());
    setGeometry(area.left(), area.bottom() + 1 - height, width, height);
}

} // namespace clockslide::ui
