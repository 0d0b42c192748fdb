#pragma once

#include <QKeyEvent>
#include <QKeySequence>
#include <QMap>
#include <optional>

class QWidget;

namespace clockslide::ui {

/// What a key can be chosen for. The four moves come first, by sliding::Direction. Those up to Pencil are the board's
/// own, and the rest are the window's.
enum class Action {
    Up,
    Left,
    Right,
    Down,
    Peek,
    Pencil,
    New,
    Restart,
    Pause,
    Edit,
    History,
    Open,
    Screen,
    Save,
    Quit,
    Undo,
    Redo,
    Copy,
    Paste,
    Hint,
    Solve,
    FindShortest,
    PlayPause,
    StepBack,
    StepForward,
    ToStart,
    ToEnd,
    Slower,
    Faster,
    ClockTab,
    SlidingTab,
    Compact,
    FullScreen,
    Sound,
    Manual,
    Keys
};

/// The keys of each action: those that the player has chosen, and the usual ones for the rest.
/// The arrows, Enter, Tab and Esc keep their meaning, so that the keyboard can always find its way.
class KeyMap {
public:
    static QList<Action> actions();
    static QString nameOf(Action action);

    /// Whether one of the window's actions is done again while its key is held. Only small steps are.
    static bool repeats(Action action);

    /// The settings hold each choice as `name=key`. One that makes no sense is passed over.
    explicit KeyMap(const QStringList &stored = {});
    QStringList stored() const;

    /// It may be empty, if another action has been given its key.
    QList<QKeySequence> keys(Action action) const;
    QString keyText(Action action) const { return keys(action).value(0).toString(QKeySequence::NativeText); }
    bool matches(const QKeyEvent &event, Action action) const;

    /// Why the action cannot have that key; empty if it can.
    static QString objection(Action action, QKeyCombination key);

    /// Returns the action that has lost the key, if one had it.
    std::optional<Action> choose(Action action, QKeyCombination key);

private:
    QMap<Action, QKeySequence> m_chosen;
};

/// The key that an event is of, as a KeyMap holds it.
QKeyCombination combinationOf(const QKeyEvent &event);

/// The one in use.
const KeyMap &keyMap();

/// Also renews the tips that setKeyTip() has set.
void useKeyMap(const KeyMap &map);

/// Sets a tooltip that ends in the action's key.
void setKeyTip(QWidget *widget, const QString &text, Action action);

} // namespace clockslide::ui
