#include "ui/widgets/key_map.h"

#include "core/io/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/keys.h"

#include <QApplication>

namespace clockslide::ui {
namespace {

struct Binding {
    const char *id; ///< It is stored, so it never changes.
    const char *name;
    QList<QKeySequence> usual;
};

/// The platform's keys for an action, and one that the manual promises where the platform lacks it.
QList<QKeySequence> standardKeys(QKeySequence::StandardKey action, const QKeySequence &promised = {})
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(action);
    if (!promised.isEmpty() && !keys.contains(promised))
        keys.prepend(promised);
    return keys;
}

#ifdef Q_OS_MACOS // There, Qt's CTRL is Command and its META is Control. Command+M minimises a window.
constexpr QKeyCombination compactKey = Qt::META | Qt::Key_M;
#else
constexpr QKeyCombination compactKey = Qt::CTRL | Qt::Key_M;
#endif

/// By Action.
const std::vector<Binding> &bindings()
{
    using Standard = QKeySequence;
    static const std::vector<Binding> all{
        {"up", QT_TRANSLATE_NOOP("Text", "Up"), {Qt::Key_U}},
        {"left", QT_TRANSLATE_NOOP("Text", "Left"), {Qt::Key_L}},
        {"right", QT_TRANSLATE_NOOP("Text", "Right"), {Qt::Key_R}},
        {"down", QT_TRANSLATE_NOOP("Text", "Down"), {Qt::Key_D}},
        {"peek", QT_TRANSLATE_NOOP("Text", "Hold to see the target"), {Qt::Key_V}},
        {"pencil", QT_TRANSLATE_NOOP("Text", "Pencil"), {Qt::Key_P}},
        {"new", QT_TRANSLATE_NOOP("Text", "New"), standardKeys(Standard::New)},
        {"restart", QT_TRANSLATE_NOOP("Text", "Restart"), {Qt::CTRL | Qt::Key_R}},
        {"pause", QT_TRANSLATE_NOOP("Text", "Pause"), {Qt::CTRL | Qt::Key_P, Qt::Key_Pause}},
        {"edit", QT_TRANSLATE_NOOP("Text", "Edit"), {Qt::CTRL | Qt::Key_E}},
        {"history", QT_TRANSLATE_NOOP("Text", "History"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H}},
        {"open", QT_TRANSLATE_NOOP("Text", "Open…"), standardKeys(Standard::Open)},
        {"screen", QT_TRANSLATE_NOOP("Text", "From the screen"), {Qt::CTRL | Qt::Key_G}},
        {"save", QT_TRANSLATE_NOOP("Text", "Save…"), standardKeys(Standard::Save)},
        {"quit", QT_TRANSLATE_NOOP("Text", "Quit"), standardKeys(Standard::Quit, Qt::CTRL | Qt::Key_Q)},
        {"undo", QT_TRANSLATE_NOOP("Text", "Undo"), standardKeys(Standard::Undo)},
        {"redo", QT_TRANSLATE_NOOP("Text", "Redo"), standardKeys(Standard::Redo, Qt::CTRL | Qt::Key_Y)},
        {"copy", QT_TRANSLATE_NOOP("Text", "Copy the position"), standardKeys(Standard::Copy)},
        {"paste", QT_TRANSLATE_NOOP("Text", "Paste a puzzle or a picture"), standardKeys(Standard::Paste)},
        {"hint", QT_TRANSLATE_NOOP("Text", "Hint"), {Qt::Key_H}},
        {"solve", QT_TRANSLATE_NOOP("Text", "Solve"), {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}},
        {"shortest",
         QT_TRANSLATE_NOOP("Text", "Find the shortest"),
         {Qt::CTRL | Qt::SHIFT | Qt::Key_Return, Qt::CTRL | Qt::SHIFT | Qt::Key_Enter}},
        {"play", QT_TRANSLATE_NOOP("Text", "Play or pause"), {Qt::Key_Space}},
        {"back", QT_TRANSLATE_NOOP("Text", "Step back"), {Qt::Key_PageUp}},
        {"forward", QT_TRANSLATE_NOOP("Text", "Step forward"), {Qt::Key_PageDown}},
        {"start", QT_TRANSLATE_NOOP("Text", "To the start"), {Qt::Key_Home}},
        {"end", QT_TRANSLATE_NOOP("Text", "To the end"), {Qt::Key_End}},
        {"slower", QT_TRANSLATE_NOOP("Text", "Slower"), {Qt::Key_BracketLeft}},
        {"faster", QT_TRANSLATE_NOOP("Text", "Faster"), {Qt::Key_BracketRight}},
        {"clock", QT_TRANSLATE_NOOP("Text", "Clock"), {Qt::CTRL | Qt::Key_1}},
        {"sliding", QT_TRANSLATE_NOOP("Text", "Sliding"), {Qt::CTRL | Qt::Key_2}},
        {"compact", QT_TRANSLATE_NOOP("Text", "Compact, to follow in another game"), {compactKey}},
        {"full", QT_TRANSLATE_NOOP("Text", "Full screen"), standardKeys(Standard::FullScreen, Qt::Key_F11)},
        {"sound", QT_TRANSLATE_NOOP("Text", "Sound"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M}},
        {"manual", QT_TRANSLATE_NOOP("Text", "Manual"), standardKeys(Standard::HelpContents, Qt::Key_F1)},
        {"keys", QT_TRANSLATE_NOOP("Text", "Keys"), {Qt::CTRL | Qt::Key_K}}};
    return all;
}

const Binding &bindingOf(Action action)
{
    return bindings().at(static_cast<std::size_t>(action));
}

KeyMap &keyMapInUse()
{
    static KeyMap map;
    return map;
}

void renewTip(QWidget *widget)
{
    const QString text = widget->property("tip").toString();
    const QKeySequence key = keyMap().keys(static_cast<Action>(widget->property("action").toInt())).value(0);
    widget->setToolTip(key.isEmpty() ? text : withKey(text, key));
}

} // namespace

QList<Action> KeyMap::actions()
{
    QList<Action> all;
    for (std::size_t index = 0; index < bindings().size(); ++index)
        all += static_cast<Action>(index);
    return all;
}

QString KeyMap::nameOf(Action action)
{
    return Text::tr(bindingOf(action).name);
}

bool KeyMap::repeats(Action action)
{
    constexpr std::array steps{Action::Undo,        Action::Redo,   Action::StepBack,
                               Action::StepForward, Action::Slower, Action::Faster};
    return std::ranges::count(steps, action) > 0;
}

KeyMap::KeyMap(const QStringList &stored)
{
    for (const QString &choice : stored) {
        const QKeySequence key(choice.section(u'=', 1), QKeySequence::PortableText);
        for (const Action action : actions()) {
            if (choice.section(u'=', 0, 0) == bindingOf(action).id && key.count() == 1 &&
                objection(action, key[0]).isEmpty())
                choose(action, key[0]);
        }
    }
}

QStringList KeyMap::stored() const
{
    QStringList choices;
    for (const auto &[action, key] : m_chosen.asKeyValueRange())
        choices += bindingOf(action).id + ('=' + key.toString(QKeySequence::PortableText));
    return choices;
}

QList<QKeySequence> KeyMap::keys(Action action) const
{
    if (m_chosen.contains(action))
        return {m_chosen[action]};
    QList<QKeySequence> usual = bindingOf(action).usual;
    usual.removeIf([this](const QKeySequence &key) { return std::ranges::count(m_chosen, key) > 0; });
    return usual;
}

/// A capital letter moves a tile too, as in an answer that is typed in.
bool KeyMap::matches(const QKeyEvent &event, Action action) const
{
    const QKeyCombination key = combinationOf(event);
    const QList<QKeySequence> own = keys(action);
    return own.contains(key) || own.contains(QKeyCombination(key.keyboardModifiers() & ~Qt::ShiftModifier, key.key()));
}

QString KeyMap::objection(Action action, QKeyCombination key)
{
    constexpr std::array fixed{Qt::Key_Up,    Qt::Key_Down, Qt::Key_Left,    Qt::Key_Right, Qt::Key_Return,
                               Qt::Key_Enter, Qt::Key_Tab,  Qt::Key_Backtab, Qt::Key_Escape};
    const bool isPlain = (key.keyboardModifiers() & ~Qt::ShiftModifier) == Qt::NoModifier;
    if (key.key() == Qt::Key_unknown || (isPlain && std::ranges::count(fixed, key.key()) > 0))
        return Text::tr("The arrows, Enter, Tab and Esc keep their meaning.");
    if (isPlain && action > Action::Pencil && key.key() >= Qt::Key_0 && key.key() <= Qt::Key_9)
        return Text::tr("Digits are needed for typing puzzles in.");
    return {};
}

std::optional<Action> KeyMap::choose(Action action, QKeyCombination key)
{
    std::optional<Action> loser;
    for (const Action other : actions()) {
        if (other != action && keys(other).contains(key)) {
            loser = other;
            m_chosen.remove(other);
        }
    }
    m_chosen[action] = key;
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

void setKeyTip(QWidget *widget, const QString &text, Action action)
{
    widget->setProperty("tip", text);
    widget->setProperty("action", static_cast<int>(action));
    renewTip(widget);
}

} // namespace clockslide::ui
