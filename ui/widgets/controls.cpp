#include "ui/widgets/controls.h"

#include "core/io/text.h"

#include <QPainter>
#include <QScrollArea>
#include <QStyle>
#include <QWheelEvent>

namespace clockslide::ui {
namespace {

QBoxLayout *box(QBoxLayout::Direction direction, std::initializer_list<Item> items, int spacing)
{
    auto *layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Item &item : items) {
        if (item.widget)
            layout->addWidget(item.widget, item.stretch);
        else if (item.layout)
            layout->addLayout(item.layout, item.stretch);
        else
            layout->addStretch(item.stretch);
    }
    return layout;
}

QStringList textsOf(const Choices &choices)
{
    QStringList texts;
    for (const auto &choice : choices)
        texts += choice.first;
    return texts;
}

/// A style sheet can give a flat box its arrow only from an image, which could not follow the theme.
class ChoiceBox : public QComboBox {
protected:
    /// The wheel is for the panel that the box is in, and must not choose by accident.
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }

    void paintEvent(QPaintEvent *event) override
    {
        QComboBox::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().text(), 1.6));
        painter.drawPolyline(QPolygonF({{-4, -2}, {0, 2}, {4, -2}}).translated(width() - 14, height() / 2.0));
    }
};

} // namespace

void setRole(QWidget *widget, const char *role)
{
    if (widget->property("role").toString() == QLatin1StringView(role))
        return;
    widget->setProperty("role", role);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QLabel *makeLabel(const QString &text, const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QLabel *makeParagraph(const QString &text, const char *role)
{
    QLabel *label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // A long word must not widen the panel.
    return label;
}

void showIf(QWidget *widget, bool isShown)
{
    if (widget->parentWidget() || !isShown)
        widget->setVisible(isShown);
    else
        widget->setAttribute(Qt::WA_WState_ExplicitShowHide, false); // It will be shown with its parent.
}

void showText(QLabel *label, const QString &text)
{
    label->setText(text);
    showIf(label, !text.isEmpty());
}

QPushButton *makeButton(const QString &text, const std::function<void()> &press, const char *role)
{
    auto *button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true); // Enter presses it while it has the focus.
    setRole(button, role);
    if (press)
        QObject::connect(button, &QPushButton::clicked, button, press);
    return button;
}

QPushButton *makeButton(const QString &text, Qt::Key key, const std::function<void()> &press, const char *role)
{
    QPushButton *button = makeButton(text, press, role);
    button->setToolTip(withKey(text, key));
    return button;
}

QPushButton *makeMenuButton(const QString &text, const std::function<void(QMenu &)> &fill)
{
    QPushButton *button = makeButton(text, {});
    button->setMenu(new QMenu(button));
    QObject::connect(button->menu(), &QMenu::aboutToShow, button, [button, fill] {
        button->menu()->clear();
        fill(*button->menu());
    });
    return button;
}

QPushButton *makeSymbolButton(const QString &symbol, const QString &name, const std::function<void()> &press,
                              const char *role)
{
    QPushButton *button = makeButton(symbol, press, role);
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

QCheckBox *makeCheckBox(const QString &text, Settings &settings, Settings::Value<bool> &value)
{
    auto *box = new QCheckBox(text);
    box->setFocusPolicy(Qt::TabFocus);
    box->setChecked(value());
    QObject::connect(box, &QCheckBox::toggled, box, [&value](bool isOn) { value.set(isOn); });
    QObject::connect(&settings, &Settings::changed, box, [box, &value] { box->setChecked(value()); });
    return box;
}

Choices numberChoices(int least, int most)
{
    Choices choices;
    for (int number = least; number <= most; ++number)
        choices.emplace_back(QString::number(number), number);
    return choices;
}

QComboBox *makeChoice(const QString &name, const Choices &choices, const std::function<void(int)> &choose)
{
    auto *box = new ChoiceBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setAccessibleName(name);
    box->setAccessibleDescription(name);
    box->setToolTip(name);
    box->setMinimumHeight(28);
    for (const auto &[text, number] : choices)
        box->addItem(text, number);
    QObject::connect(box, &QComboBox::activated, box,
                     [box, choose](int index) { choose(box->itemData(index).toInt()); });
    return box;
}

QComboBox *makeChoice(const QString &name, const Choices &choices, Settings &settings, Settings::Value<int> &value)
{
    QComboBox *box = makeChoice(name, choices, [&value](int number) { value.set(number); });
    const auto show = [box, &value] { showNumber(box, value()); };
    QObject::connect(&settings, &Settings::changed, box, show);
    show();
    return box;
}

Switch::Switch(const QStringList &texts, const std::function<void(int)> &choose, const char *role)
{
    QBoxLayout *buttons = row({}, 6);
    for (int index = 0; index < texts.size(); ++index) {
        QPushButton *button = makeButton(texts[index], {}, role);
        // Screen readers toggle a button without clicking it.
        connect(button, &QPushButton::toggled, this, [this, choose, index] {
            setCurrent(index);
            choose(index);
        });
        button->setCheckable(true);
        buttons->addWidget(button);
        m_buttons += button;
    }
    setLayout(buttons);
    setCurrent(0);
}

/// Not by setAutoExclusive(), which would hide the unchecked buttons from the Tab key.
void Switch::setCurrent(int index)
{
    for (QPushButton *button : std::as_const(m_buttons)) {
        const QSignalBlocker blocker(button);
        button->setChecked(button == m_buttons.value(index));
    }
}

NumberSwitch::NumberSwitch(const QString &name, const Choices &choices, const std::function<void(int)> &choose)
    : Switch(textsOf(choices), [choices, choose](int index) { choose(choices[index].second); }), m_choices(choices)
{
    setAccessibleName(name);
    for (int index = 0; index < choices.size(); ++index)
        button(index)->setAccessibleDescription(name);
}

void NumberSwitch::showNumber(int number)
{
    setCurrent(
        static_cast<int>(std::ranges::find(m_choices, number, &Choices::value_type::second) - m_choices.begin()));
}

QBoxLayout *row(std::initializer_list<Item> items, int spacing)
{
    return box(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout *column(std::initializer_list<Item> items, int spacing)
{
    return box(QBoxLayout::TopToBottom, items, spacing);
}

QWidget *boxed(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QFrame *card(QLayout *layout, int margin)
{
    auto *frame = new QFrame;
    setRole(frame, "card");
    layout->setContentsMargins(margin, margin, margin, margin);
    frame->setLayout(layout);
    return frame;
}

QWidget *scrolling(QLayout *layout)
{
    auto *area = new QScrollArea;
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(boxed(layout));
    return area;
}

QString timeText(double seconds, bool precisely)
{
    const qint64 hundredths = qRound64(seconds * 100);
    const auto twoDigits = [](qint64 number) { return QString::number(number).rightJustified(2, u'0'); };
    const QString whole = QString::number(hundredths / 6000) + u':' + twoDigits(hundredths / 100 % 60);
    return precisely ? whole + u'.' + twoDigits(hundredths % 100) : whole;
}

QString withKey(const QString &text, const QKeySequence &key)
{
    return Text::tr("%1 (%2)", "a tooltip and its key").arg(text, key.toString(QKeySequence::NativeText));
}

} // namespace clockslide::ui
