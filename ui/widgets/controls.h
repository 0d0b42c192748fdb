#pragma once

#include "ui/support/settings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include <algorithm>
#include <span>

namespace clockslide::ui {

// These controls take the focus from the Tab key only, so that a click leaves the keys with the board.

/// Picks a look from the theme's style sheet.
void setRole(QWidget *widget, const char *role);

/// Shows plain text only.
QLabel *makeLabel(const QString &text = {}, const char *role = "");
QLabel *makeParagraph(const QString &text = {}, const char *role = "");

/// Like setVisible(), but a widget that has no parent yet does not open as a window of its own.
void showIf(QWidget *widget, bool isShown);

/// Sets the text, and hides the label while that is empty.
void showText(QLabel *label, const QString &text);

QPushButton *makeButton(const QString &text, const std::function<void()> &press, const char *role = "");

/// Its tooltip names the key that does the same.
QPushButton *makeButton(const QString &text, Qt::Key key, const std::function<void()> &press, const char *role = "");

/// A button with a menu, which `fill` fills anew each time that it opens.
QPushButton *makeMenuButton(const QString &text, const std::function<void(QMenu &)> &fill);

/// A small button that shows a symbol, and has a name for its tooltip and for screen readers.
QPushButton *makeSymbolButton(const QString &symbol, const QString &name, const std::function<void()> &press,
                              const char *role = "");
QCheckBox *makeCheckBox(const QString &text, Settings &settings, Settings::Value<bool> &value);

using Choices = QList<std::pair<QString, int>>;
Choices numberChoices(int least, int most);

QComboBox *makeChoice(const QString &name, const Choices &choices, const std::function<void(int)> &choose);
QComboBox *makeChoice(const QString &name, const Choices &choices, Settings &settings, Settings::Value<int> &value);

inline int numberIn(const QComboBox *box)
{
    return box->currentData().toInt();
}

/// The box is left empty if it has no such choice.
inline void showNumber(QComboBox *box, int number)
{
    box->setCurrentIndex(box->findData(number));
}

/// Buttons side by side, of which one is checked. After setCurrent(-1), none is.
class Switch : public QWidget {
public:
    Switch(const QStringList &texts, const std::function<void(int)> &choose, const char *role = "");

    void setCurrent(int index);
    bool hasChoice() const { return std::ranges::any_of(m_buttons, &QPushButton::isChecked); }
    QPushButton *button(int index) const { return m_buttons[index]; }

private:
    QList<QPushButton *> m_buttons;
};

/// A Switch between numbers. It checks none while the number is none of them.
class NumberSwitch : public Switch {
public:
    NumberSwitch(const QString &name, const Choices &choices, const std::function<void(int)> &choose);
    void showNumber(int number);

private:
    Choices m_choices;
};

/// A widget, a layout, or nullptr for a stretch.
struct Item {
    Item(QWidget *part, int weight = 0) : widget(part), stretch(weight) {}
    Item(QLayout *part, int weight = 0) : layout(part), stretch(weight) {}
    Item(std::nullptr_t) : stretch(1) {}

    QWidget *widget = nullptr;
    QLayout *layout = nullptr;
    int stretch = 0;
};

QBoxLayout *row(std::initializer_list<Item> items, int spacing = 8);
QBoxLayout *column(std::initializer_list<Item> items, int spacing = 8);
QWidget *boxed(QLayout *layout);
QFrame *card(QLayout *layout, int margin = 14);
QWidget *scrolling(QLayout *layout);

/// "1:05", or "1:05.32".
QString timeText(double seconds, bool precisely = false);

/// "Undo (Ctrl+Z)".
QString withKey(const QString &text, const QKeySequence &key);

} // namespace clockslide::ui
