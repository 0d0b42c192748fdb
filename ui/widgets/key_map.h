#pragma once

#include "ui/navigation/command.h"

#include <QKeyEvent>
#include <QMap>
#include <optional>

class QWidget;

namespace clockslide::ui {

/// The keys of each command: those that the player has chosen, and the usual ones for the rest.
/// The arrows, Enter, Tab and Esc keep their meaning, so that the keyboard can always find its way.
class KeyMap {
public:
    static QList<Command> choosable();

    /// The settings hold each choice as `name=key`. One that makes no sense is passed over.
    explicit KeyMap(const QStringList &stored = {});
    QStringList stored() const;

    /// It may be empty, if another command has been given its key.
    QList<QKeySequence> keys(Command command) const;
    QString keyText(Command command) const { return keys(command).value(0).toString(QKeySequence::NativeText); }
    bool matches(const QKeyEvent &event, Command command) const;

    /// Why the command cannot have that key; empty if it can.
    static QString objection(Command command, QKeyCombination key);

    /// Returns the command that has lost the key, if one had it.
    std::optional<Command> choose(Command command, QKeyCombination key);

private:
    QMap<Command, QKeySequence> m_chosen;
};

/// The key that an event is of, as a KeyMap holds it.
QKeyCombination combinationOf(const QKeyEvent &event);

/// The one in use.
const KeyMap &keyMap();

/// Also renews the tips that setKeyTip() has set.
void useKeyMap(const KeyMap &map);

/// Sets a tooltip that ends in the command's key.
void setKeyTip(QWidget *widget, const QString &text, Command command);

} // namespace clockslide::ui
