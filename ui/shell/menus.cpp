#include "ui/shell/menus.h"

#include "core/io/text.h"
#include "core/io/text/lexer/size_text.h"

#include <QMainWindow>
#include <QMenuBar>

namespace clockslide::ui {
namespace {

/// Enough to know a game again: "5x5, 13 17 24 0 9…, 40 moves, 1:05".
QString summaryOf(const io::AnyGame &game)
{
    constexpr std::size_t mostShown = 8;
    const auto *board = std::get_if<io::SlidingGame>(&game);
    std::vector<int> numbers =
        board ? board->start().board.numbers() : std::get<io::ClockGame>(game).start().clock().values();
    const QString size = board ? io::sizeText(board->start().size())
                               : Menus::tr("%n number(s)", nullptr, static_cast<int>(numbers.size()));
    const bool isCut = numbers.size() > mostShown;
    numbers.resize(std::min(numbers.size(), mostShown));
    return QStringList{size, joined(numbers, " ") + (isCut ? "…" : ""),
                       Menus::tr("%n move(s)", nullptr, io::asGame(game).moveCount()),
                       timeText(io::asGame(game).tally().seconds)}
        .join(" · ");
}

} // namespace

Menus::Menus(QMainWindow &window, Workspace &workspace)
    : QObject(&window), m_window(window), m_workspace(workspace), m_settings(workspace.settings())
{
    QMenuBar *bar = window.menuBar();
    const QStringList titles = menuTitles();
    fillGameMenu(bar->addMenu(titles[0]));
    QMenu *edit = bar->addMenu(titles[1]);
    add(edit, {Command::Undo, Command::Redo});
    edit->addSeparator();
    add(edit, {Command::Copy, Command::Paste});
    edit->addSeparator();
    add(edit, {Command::Settings});
    fillViewMenu(bar->addMenu(titles[2]));
    QMenu *help = bar->addMenu(titles[3]);
    add(help, {Command::Manual, Command::Learn, Command::Keys, Command::Reference});
    add(help, tr("About Clockslide"), [this] {
        emit m_workspace.notice(tr("Clockslide %1, on Qt %2. Plays and solves the Hands of Time, the clock of Final "
                                   "Fantasy XIII-2, and sliding puzzles.")
                                    .arg(CLOCKSLIDE_VERSION, qVersion()));
    });
}

void Menus::enable(const std::function<bool(Command)> &isOnOffer)
{
    for (const auto &[command, item] : m_commands.asKeyValueRange())
        item->setEnabled(infoOf(command).taker != CommandInfo::Taker::Page || isOnOffer(command));
}

void Menus::renewKeys()
{
    for (const auto &[command, item] : m_commands.asKeyValueRange())
        item->setShortcuts(keyMap().keys(command));
}

void Menus::press(Qt::Key key)
{
    for (QAction *item : std::as_const(m_commands)) {
        if (item->shortcuts().contains(QKeySequence(key)))
            item->trigger();
    }
}

void Menus::retire()
{
    for (const QAction *title : m_window.menuBar()->actions())
        title->menu()->deleteLater();
    m_window.menuBar()->clear();
    for (QAction *item : std::as_const(m_commands))
        item->setShortcut({});
    deleteLater();
}

QAction *Menus::add(QMenu *menu, const QString &text, const std::function<void()> &act)
{
    auto *item = new QAction(text, this);
    connect(item, &QAction::triggered, this, act);
    menu->addAction(item);
    return item;
}

void Menus::add(QMenu *menu, std::initializer_list<Command> commands)
{
    for (const Command command : commands) {
        QAction *item = m_commands[command] =
            add(menu, nameOf(command), [this, command] { emit commandChosen(command); });
        item->setShortcuts(keyMap().keys(command));
        m_window.addAction(item);
    }
}

void Menus::showAsToggle(QMenu *menu, QAction *item, Settings::Value<bool> &value)
{
    item->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, item, [item, &value] { item->setChecked(value()); });
}

void Menus::fillGameMenu(QMenu *menu)
{
    add(menu, {Command::ChooseGame, Command::New, Command::Restart, Command::Pause});
    fillSolveMenu(menu->addMenu(tr("Hint and solution")));
    menu->addSeparator();
    add(menu, {Command::Edit, Command::FromScreen, Command::Check});
    menu->addSeparator();
    QMenu *earlier = menu->addMenu(tr("Go back to a recent game"));
    connect(earlier, &QMenu::aboutToShow, this, [this, earlier] { listEarlierGames(earlier); });
    add(menu, {Command::History});
    menu->addSeparator();
    add(menu, {Command::Open, Command::Save, Command::Export});
    menu->addSeparator();
    add(menu, {Command::Quit});
}

void Menus::listEarlierGames(QMenu *menu)
{
    Activity &activity = m_workspace.activity(m_workspace.navigator().home());
    const Archive::Games &games = activity.archive().older();
    menu->clear();
    for (std::size_t index = games.size(); index-- > 0;)
        menu->addAction(summaryOf(*games[index]), &activity, [this, &activity, index] {
            activity.bringBack(index);
            m_workspace.navigator().go(m_workspace.navigator().home());
        });
    if (games.empty())
        menu->addAction(tr("None yet"))->setEnabled(false);
}

void Menus::fillSolveMenu(QMenu *menu)
{
    add(menu, {Command::Hint, Command::ShowSolution, Command::ShowFromStart, Command::Solve, Command::FindShortest,
               Command::Stop});
    menu->addSeparator();
    add(menu, {Command::PlayPause, Command::StepBack, Command::StepForward, Command::ToStart, Command::ToEnd,
               Command::Slower, Command::Faster});
}

void Menus::fillViewMenu(QMenu *menu)
{
    add(menu, {Command::ClockTab, Command::SlidingTab, Command::Compact, Command::FullScreen});
    menu->addSeparator();
    Settings::Value<bool> &differences = m_settings.showsDifferences;
    showAsToggle(menu,
                 add(menu, tr("Show differences from the target"), [&differences] { differences.set(!differences()); }),
                 differences);
    add(menu, {Command::Sound});
    showAsToggle(menu, m_commands[Command::Sound], m_settings.hasSound);
}

} // namespace clockslide::ui
