#pragma once

#include <QKeySequence>
#include <QList>

namespace clockslide::ui {

/// All that a key, a menu or a top button can ask for. Each has its row in commands(), in this order. The four moves
/// come first, by sliding::Direction.
enum class Command {
    Up,
    Left,
    Right,
    Down,
    Peek,
    Pencil,
    ChooseGame,
    New,
    Restart,
    Pause,
    Edit,
    Learn,
    History,
    Open,
    FromScreen,
    Save,
    Export,
    Quit,
    Undo,
    Redo,
    Copy,
    Paste,
    Settings,
    Hint,
    ShowSolution,
    ShowFromStart,
    Solve,
    FindShortest,
    Check,
    Stop,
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
    Reference,
    Keys
};

/// All that keys, menus and help know of a command. No two have the same id or usual key.
struct CommandInfo {
    /// Who carries it out.
    enum class Taker {
        Board,  ///< The board or the dial, while it has the keys.
        Page,   ///< Page::perform(), of the page in view.
        Window, ///< MainWindow::perform(), whatever is in view.
    };

    Command command;
    Taker taker;
    const char *id; ///< A chosen key is stored under it, so it never changes. Null if the key cannot be chosen.
    const char *text;
    QList<QKeySequence> usualKeys;
    bool repeats = false; ///< Whether it is done again while its key is held. Only small steps are.
};

const QList<CommandInfo> &commands();
const CommandInfo &infoOf(Command command);

// These are in the language of the moment.

QString nameOf(Command command);

/// Game, Edit, View and Help, each with the key that opens it.
QStringList menuTitles();

} // namespace clockslide::ui
