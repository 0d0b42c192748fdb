#include "ui/widgets/key_map.h"

#include "core/io/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/keys.h"

#include <QApplication>

#include <cassert>

namespace clockslide::ui {
namespace {

KeyMap &keyMapInUse()
{
    static KeyMap map;
    return map;
}

void renewTip(QWidget *widget)
{
    const QString text = widget->property("tip").toString();
    const QKeySequence key = keyMap().keys(static_cast<Command>(widget->property("command").toInt())).value(0);
    widget->setToolTip(key.isEmpty() ? text : withKey(text, key));
}

} // namespace

QList<Command> KeyMap::choosable()
{
    QList<Command> all;
    for (const CommandInfo &info : commands()) {
        if (info.id)
            all += info.command;
    }
    return all;
}

KeyMap::KeyMap(const QStringList &stored)
{
    for (const QString &choice : stored) {
        const QKeySequence key(choice.section(u'=', 1), QKeySequence::PortableText);
        for (const Command command : choosable()) {
            if (choice.section(u'=', 0, 0) == infoOf(command).id && key.count() == 1 &&
                objection(command, key[0]).isEmpty())
                choose(command, key[0]);
        }
    }
}

QStringList KeyMap::stored() const
{
    QStringList choices;
    for (const auto &[command, key] : m_chosen.asKeyValueRange())
        choices += infoOf(command).id + ('=' + key.toString(QKeySequence::PortableText));
    return choices;
}

QList<QKeySequence> KeyMap::keys(Command command) const
{
    if (m_chosen.contains(command))
        return {m_chosen[command]};
    QList<QKeySequence> usual = infoOf(command).usualKeys;
    usual.removeIf([this](const QKeySequence &key) { return std::ranges::count(m_chosen, key) > 0; });
    return usual;
}

/// A capital letter moves a tile too, as in an answer that is typed in.
bool KeyMap::matches(const QKeyEvent &event, Command command) const
{
    const QKeyCombination key = combinationOf(event);
    const QList<QKeySequence> own = keys(command);
    return own.contains(key) || own.contains(QKeyCombination(key.keyboardModifiers() & ~Qt::ShiftModifier, key.key()));
}

QString KeyMap::objection(Command command, QKeyCombination key)
{
    constexpr std::array fixed{Qt::Key_Up,    Qt::Key_Down, Qt::Key_Left,    Qt::Key_Right, Qt::Key_Return,
                               Qt::Key_Enter, Qt::Key_Tab,  Qt::Key_Backtab, Qt::Key_Escape};
    const bool isPlain = (key.keyboardModifiers() & ~Qt::ShiftModifier) == Qt::NoModifier;
    if (key.key() == Qt::Key_unknown || (isPlain && std::ranges::count(fixed, key.key()) > 0))
        return Text::tr("The arrows, Enter, Tab and Esc keep their meaning.");
    if (isPlain && infoOf(command).taker != CommandInfo::Taker::Board && key.key() >= Qt::Key_0 &&
        key.key() <= Qt::Key_9)
        return Text::tr("Digits are needed for typing puzzles in.");
    if (std::ranges::any_of(menuTitles(), [key](const QString &title) { return QKeySequence::mnemonic(title) == key; }))
        return Text::tr("That key opens a menu.");
    return {};
}

std::optional<Command> KeyMap::choose(Command command, QKeyCombination key)
{
    assert(infoOf(command).id);
    std::optional<Command> loser;
    for (const Command other : choosable()) {
        if (other != command && keys(other).contains(key)) {
            loser = other;
            m_chosen.remove(other);
        }
    }
    m_chosen[command] = key;
    return loser;
}

QKeyCombination combinationOf(const QKeyEvent &event)
{
    return QKeyCombination(event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier), latinKey(event));
}

const KeyMap &keyMap()
{
    return keyMapInUse();
}

void useKeyMap(const KeyMap &map)
{
    keyMapInUse() = map;
    for (QWidget *widget : QApplication::allWidgets()) {
        if (widget->property("tip").isValid())
            renewTip(widget);
    }
}

void setKeyTip(QWidget *widget, const QString &text, Command command)
{
    widget->setProperty("tip", text);
    widget->setProperty("command", static_cast<int>(command));
    renewTip(widget);
}

} // namespace clockslide::ui
