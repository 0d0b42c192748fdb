#include "ui/navigation/command.h"

#include "core/io/text.h"

#include <cassert>

namespace clockslide::ui {

namespace {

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

} // namespace

const QList<CommandInfo> &commands()
{
    using enum Command;
    using enum CommandInfo::Taker;
    using Standard = QKeySequence;
    static const QList<CommandInfo> all{
        {Up, Board, "up", QT_TRANSLATE_NOOP("Text", "Move up"), {Qt::Key_U}},
        {Left, Board, "left", QT_TRANSLATE_NOOP("Text", "Move left"), {Qt::Key_L}},
        {Right, Board, "right", QT_TRANSLATE_NOOP("Text", "Move right"), {Qt::Key_R}},
        {Down, Board, "down", QT_TRANSLATE_NOOP("Text", "Move down"), {Qt::Key_D}},
        {Peek, Board, "peek", QT_TRANSLATE_NOOP("Text", "Hold to see the target"), {Qt::Key_V}},
        {Pencil, Board, "pencil", QT_TRANSLATE_NOOP("Text", "Pencil"), {Qt::Key_P}},
        {ChooseGame, Window, "choose", QT_TRANSLATE_NOOP("Text", "New game…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}},
        {New, Page, "new", QT_TRANSLATE_NOOP("Text", "Another game of this kind"), standardKeys(Standard::New)},
        {Restart, Page, "restart", QT_TRANSLATE_NOOP("Text", "Restart"), {Qt::CTRL | Qt::Key_R}},
        {Pause, Page, "pause", QT_TRANSLATE_NOOP("Text", "Pause"), {Qt::CTRL | Qt::Key_P, Qt::Key_Pause}},
        {Edit, Window, "edit", QT_TRANSLATE_NOOP("Text", "Solve my puzzle"), {Qt::CTRL | Qt::Key_E}},
        {Learn, Window, "learn", QT_TRANSLATE_NOOP("Text", "Learn"), {Qt::CTRL | Qt::Key_L}},
        {History, Window, "history", QT_TRANSLATE_NOOP("Text", "History"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H}},
        {Open, Window, "open", QT_TRANSLATE_NOOP("Text", "Open…"), standardKeys(Standard::Open)},
        {FromScreen, Window, "screen", QT_TRANSLATE_NOOP("Text", "From the screen"), {Qt::CTRL | Qt::Key_G}},
        {Save, Window, "save", QT_TRANSLATE_NOOP("Text", "Save…"), standardKeys(Standard::Save)},
        {Export, Window, "export", QT_TRANSLATE_NOOP("Text", "Export or print…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}},
        {Quit, Window, "quit", QT_TRANSLATE_NOOP("Text", "Quit"), standardKeys(Standard::Quit, Qt::CTRL | Qt::Key_Q)},
        {Undo, Page, "undo", QT_TRANSLATE_NOOP("Text", "Undo"), standardKeys(Standard::Undo), true},
        {Redo, Page, "redo", QT_TRANSLATE_NOOP("Text", "Redo"), standardKeys(Standard::Redo, Qt::CTRL | Qt::Key_Y),
         true},
        {Copy, Window, "copy", QT_TRANSLATE_NOOP("Text", "Copy the puzzle as text"), standardKeys(Standard::Copy)},
        {Paste, Window, "paste", QT_TRANSLATE_NOOP("Text", "Paste a puzzle or a picture"),
         standardKeys(Standard::Paste)},
        {Settings, Window, "settings", QT_TRANSLATE_NOOP("Text", "Settings…"), {Qt::CTRL | Qt::Key_Comma}},
        {Hint, Page, "hint", QT_TRANSLATE_NOOP("Text", "Hint"), {Qt::Key_H}},
        {ShowSolution, Page, "solution", QT_TRANSLATE_NOOP("Text", "Show the solution"), {}},
        {ShowFromStart, Page, "fromStart", QT_TRANSLATE_NOOP("Text", "Show the solution from the start"), {}},
        {Solve,
         Page,
         "solve",
         QT_TRANSLATE_NOOP("Text", "Play the solution"),
         {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}},
        {FindShortest,
         Page,
         "shortest",
         QT_TRANSLATE_NOOP("Text", "Find the shortest"),
         {Qt::CTRL | Qt::SHIFT | Qt::Key_Return, Qt::CTRL | Qt::SHIFT | Qt::Key_Enter}},
        {Check, Page, "check", QT_TRANSLATE_NOOP("Text", "Check my answer"), {}},
        {Stop, Page, nullptr, QT_TRANSLATE_NOOP("Text", "Stop"), {Qt::Key_Escape}},
        {PlayPause, Page, "play", QT_TRANSLATE_NOOP("Text", "Play or pause"), {Qt::Key_Space}},
        {StepBack, Page, "back", QT_TRANSLATE_NOOP("Text", "Step back"), {Qt::Key_PageUp}, true},
        {StepForward, Page, "forward", QT_TRANSLATE_NOOP("Text", "Step forward"), {Qt::Key_PageDown}, true},
        {ToStart, Page, "start", QT_TRANSLATE_NOOP("Text", "Go to the first move"), {Qt::Key_Home}},
        {ToEnd, Page, "end", QT_TRANSLATE_NOOP("Text", "Go to the last move"), {Qt::Key_End}},
        {Slower, Window, "slower", QT_TRANSLATE_NOOP("Text", "Slower"), {Qt::Key_BracketLeft}, true},
        {Faster, Window, "faster", QT_TRANSLATE_NOOP("Text", "Faster"), {Qt::Key_BracketRight}, true},
        {ClockTab, Window, "clock", QT_TRANSLATE_NOOP("Text", "Clock"), {Qt::CTRL | Qt::Key_1}},
        {SlidingTab, Window, "sliding", QT_TRANSLATE_NOOP("Text", "Sliding"), {Qt::CTRL | Qt::Key_2}},
        {Compact, Window, "compact", QT_TRANSLATE_NOOP("Text", "Guide me in my game"), {compactKey}},
        {FullScreen, Window, "full", QT_TRANSLATE_NOOP("Text", "Full screen"),
         standardKeys(Standard::FullScreen, Qt::Key_F11)},
        {Sound, Window, "sound", QT_TRANSLATE_NOOP("Text", "Sound"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M}},
        {Manual, Window, "manual", QT_TRANSLATE_NOOP("Text", "Player's guide"),
         standardKeys(Standard::HelpContents, Qt::Key_F1)},
        {Reference, Window, "reference", QT_TRANSLATE_NOOP("Text", "Reference"), {}},
        {Keys, Window, "keys", QT_TRANSLATE_NOOP("Text", "List of keys"), {Qt::CTRL | Qt::Key_K}},
    };
    return all;
}

const CommandInfo &infoOf(Command command)
{
    const CommandInfo &info = commands().at(static_cast<int>(command));
    assert(info.command == command);
    return info;
}

QString nameOf(Command command)
{
    return Text::tr(infoOf(command).text);
}

QStringList menuTitles()
{
    return {Text::tr("&Game"), Text::tr("&Edit"), Text::tr("&View"), Text::tr("&Help")};
}

} // namespace clockslide::ui
