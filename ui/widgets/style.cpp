#include "ui/widgets/style.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace clockslide::ui {
namespace {

// Widgets choose their look by a `role` property.
constexpr const char *styleSheet = R"(
QMenuBar { background: @window; color: @muted; border: none; }
QMenuBar::item:selected { background: @control; color: @text; }
QMenu { background: @panel; border: 1px solid @hover; padding: 4px; }
QMenu::item:selected { background: @hover; color: @text; }
*[role="card"] { background: @panel; border-radius: 10px; }
*[role="doubt"] { border: 2px solid @bad; border-radius: 10px; }
*[role="notice"] { background: @panel; border-left: 5px solid @highlight; }
*[role="failure"] { background: @panel; border-left: 5px solid @bad; }
QScrollArea, QScrollArea > QWidget > .QWidget, QListView[role="moves"] { background: transparent; border: none; }
QListView[role="moves"]:focus { border: 1px solid @highlight; border-radius: 6px; }
QLabel[role="caption"] { color: @muted; }
QLabel[role="figure"] { font-size: 17px; font-weight: bold; }
QLabel[role="headline"] { font-size: 21px; font-weight: bold; }
QLabel[role="timer"] { font-size: 38px; font-weight: bold; }
QLabel[role="cheer"] { font-size: 21px; font-weight: bold; color: @good; }
QLabel[role="setback"] { font-size: 21px; font-weight: bold; color: @bad; }
QLabel[role="good"] { color: @good; font-weight: bold; }
QLabel[role="bad"] { color: @bad; font-weight: bold; }
QPushButton { background: @control; color: @text; font-weight: bold; padding: 5px 9px; outline: none;
              border: 2px solid transparent; border-radius: 8px; }
QPushButton:hover { background: @hover; }
QPushButton[role="flat"] { background: transparent; }
QPushButton[role="flat"]:hover { background: @control; }
QPushButton:checked, QPushButton[role="flat"]:checked { background: @text; color: @panel; }
QPushButton:focus { border: 2px dashed @text; }
QPushButton:checked:focus { border-color: @panel; }
QPushButton:disabled { color: @muted; background: transparent; border-color: @control; }
QPushButton[role="flat"]:disabled { color: @muted; font-weight: normal; border-color: transparent; }
QPushButton::menu-indicator { width: 0; }
QPushButton[role="primary"]:enabled { background: @accent; color: @ink; }
QPushButton[role="primary"]:hover { background: #ffd885; }
QPushButton[role="icon"] { background: transparent; padding: 0; }
QPushButton[role="icon"]:disabled { border-color: transparent; }
QPushButton[role="icon"]:hover { background: @control; }
QPushButton[role="tab"] {
    background: transparent; color: @muted; font-size: 17px; padding: 8px 12px;
    border: none; border-radius: 0; border-bottom: 3px solid transparent;
}
QPushButton[role="tab"]:checked { background: transparent; color: @text; border-bottom-color: @highlight; }
QPushButton[role="tab"]:hover { color: @text; }
QPushButton[role="tab"]:focus { background: @hover; color: @text; text-decoration: underline; }
QComboBox { background: @control; border: 2px solid transparent; border-radius: 8px; padding: 2px 6px; }
QComboBox:hover { background: @hover; }
QComboBox:disabled { background: transparent; border-color: @control; }
QComboBox:focus { border: 2px dashed @text; }
QComboBox::drop-down { border: none; width: 20px; }
QComboBox QListView { background: @panel; border: 1px solid @hover; }
QTableView { border: 1px solid @control; outline: none; }
QTableView:focus { border-color: @highlight; }
QCalendarWidget QTableView, QCalendarWidget QTableView:focus { border: none; alternate-background-color: @panel; }
QHeaderView::section { background: @panel; color: @muted; border: none; border-bottom: 1px solid @hover; padding: 4px 6px; }
QTableView::item { border: none; padding: 0 3px; }
QTableView::item:selected { background: @accent; color: @ink; }
QHeaderView::down-arrow, QHeaderView::up-arrow { width: 0; }
QLineEdit { background: @window; border: 2px solid @hover; border-radius: 8px; padding: 5px 7px; }
QLineEdit:focus { border-color: @highlight; }
QLineEdit[role="digits"] { font-size: 19px; font-weight: bold; }
QSlider { min-height: 20px; }
QSlider::groove { height: 4px; background: @hover; border-radius: 2px; }
QSlider::sub-page:enabled { background: @accent; border-radius: 2px; }
QSlider::handle { background: @text; width: 14px; margin: -5px 0; border-radius: 7px; }
QSlider::handle:focus { background: @highlight; border-radius: 2px; }
QSlider::handle:disabled { background: @hover; }
QProgressBar { background: @control; border: none; border-radius: 2px; max-height: 4px; }
QProgressBar::chunk { background: @highlight; border-radius: 2px; }
QScrollBar:vertical { background: transparent; width: 8px; }
QScrollBar::handle:vertical { background: @hover; border-radius: 4px; min-height: 24px; }
QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical { height: 0; }
QScrollBar::add-page:vertical, QScrollBar::sub-page:vertical { background: none; }
QToolTip { background: @panel; color: @text; border: 1px solid @muted; padding: 4px; }
)";

/// Fusion, whose check boxes would vanish on a dark panel.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *extra) const override
    {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton; // A click on the scrubber goes straight there.
        return hint == SH_ComboBox_Popup ? 0 : QProxyStyle::styleHint(hint, option, widget, extra);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        if (element != PE_IndicatorCheckBox) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        const bool isOn = option->state.testFlag(State_On);
        const QRectF box = QRectF(option->rect).adjusted(0.75, 0.75, -0.75, -0.75);
        const auto at = [&](double x, double y) { return box.topLeft() + QPointF(x, y) * box.width(); };
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(isOn ? theme().highlight : theme().muted, 1.5));
        painter->setBrush(isOn ? theme().accent : theme().window);
        painter->drawRoundedRect(box, 3, 3);
        painter->setPen(QPen(theme().ink, 2));
        if (isOn)
            painter->drawPolyline(QPolygonF({at(0.25, 0.52), at(0.44, 0.7), at(0.76, 0.3)}));
        painter->restore();
    }
};

QPalette paletteOf(const Theme &colours)
{
    QPalette palette(colours.control, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.muted);
    }
    palette.setColor(QPalette::Base, colours.panel);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.ink);
    palette.setColor(QPalette::Link, colours.highlight);
    return palette;
}

} // namespace

void applyTheme(const Theme &colours)
{
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new Style);
    useTheme(colours);
    QString sheet = styleSheet;
    const std::initializer_list<std::pair<const char *, QColor>> names{
        {"@window", colours.window},       {"@panel", colours.panel}, {"@control", colours.control},
        {"@hover", colours.hover},         {"@text", colours.text},   {"@muted", colours.muted},
        {"@highlight", colours.highlight}, {"@good", colours.good},   {"@bad", colours.bad},
        {"@accent", colours.accent},       {"@ink", colours.ink}};
    for (const auto &[name, colour] : names)
        sheet.replace(name, colour.name());
    QApplication::setPalette(paletteOf(colours));
    qApp->setStyleSheet(sheet);
}

} // namespace clockslide::ui
