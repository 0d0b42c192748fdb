#include "ui/shell/menus.h"

#include "core/io/text.h"
#include "core/io/text/lexer/size_text.h"
#include "core/io/wording/language.h"
#include "ui/shell/examples.h"

#include <QActionGroup>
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
    fillGameMenu(bar->addMenu(tr("&Game")));
    QMenu *edit = bar->addMenu(tr("&Edit"));
    add(edit, {Command::Undo, Command::Redo});
    edit->addSeparator();
    add(edit, {Command::Copy, Command::Paste});
    fillSolveMenu(bar->addMenu(tr("&Solve")));
    fillLearnMenu(bar->addMenu(tr("&Learn")));
    QMenu *examples = bar->addMenu(tr("E&xamples"));
    add(examples, tr("A clock of twelve numbers"), [this] { m_workspace.inbox().takeExample(exampleClock); });
    add(examples, tr("A 5x5 start and target"), [this] { m_workspace.inbox().takeExample(exampleBoards); });
    fillViewMenu(bar->addMenu(tr("&View")));
    fillSettingsMenu(bar->addMenu(tr("Se&ttings")));
    QMenu *help = bar->addMenu(tr("&Help"));
    add(help, {Command::Manual, Command::Keys});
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

void Menus::addToggle(QMenu *menu, const QString &text, Settings::Value<bool> &value)
{
    showAsToggle(menu, add(menu, text, [&value] { value.set(!value()); }), value);
}

void Menus::showAsToggle(QMenu *menu, QAction *item, Settings::Value<bool> &value)
{
    item->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, item, [item, &value] { item->setChecked(value()); });
}

void Menus::addChoice(QMenu *menu, const QStringList &texts, const std::function<int()> &current,
                      const std::function<void(int)> &choose)
{
    auto *group = new QActionGroup(this);
    for (int index = 0; index < texts.size(); ++index)
        group->addAction(add(menu, texts[index], [choose, index] { choose(index); }))->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, group, [group, current] { group->actions().at(current())->setChecked(true); });
}

void Menus::fillGameMenu(QMenu *menu)
{
    add(menu, {Command::New, Command::Restart, Command::Pause, Command::Edit});
    QMenu *earlier = menu->addMenu(tr("Earlier games"));
    connect(earlier, &QMenu::aboutToShow, this, [this, earlier] { listEarlierGames(earlier); });
    add(menu, {Command::History});
    menu->addSeparator();
    add(menu, {Command::Open, Command::FromScreen, Command::Save});
    menu->addSeparator();
    add(menu, {Command::Quit});
}

void Menus::listEarlierGames(QMenu *menu)
{
    Activity &activity = m_workspace.activity(m_workspace.navigator().home());
    const Archive::Games &games = activity.archive().older();
    menu->clear();
    for (std::size_t index = games.size(); index-- > 0;)
        menu->addAction(summaryOf(*games[index]), &activity, [&activity, index] { activity.bringBack(index); });
    if (games.empty())
        menu->addAction(tr("None yet"))->setEnabled(false);
}

void Menus::fillSolveMenu(QMenu *menu)
{
    add(menu, {Command::Hint, Command::Solve, Command::FindShortest, Command::Stop});
    m_fewest = menu->addMenu(tr("Solve boards with"));
    addChoice(
        m_fewest, {tr("Fewest moves"), tr("Fewest clicks, each a straight run")},
        [this] { return m_settings.fewest(); }, [this](int index) { m_settings.fewest.set(index); });
    menu->addSeparator();
    add(menu, {Command::PlayPause, Command::StepBack, Command::StepForward, Command::ToStart, Command::ToEnd,
               Command::Slower, Command::Faster});
}

void Menus::fillLearnMenu(QMenu *menu)
{
    for (const bool isSliding : {false, true}) {
        menu->addAction(isSliding ? tr("Sliding") : tr("Clock"))->setEnabled(false);
        const std::vector<Lesson> lessons = isSliding ? slidingLessons() : clockLessons();
        for (std::size_t index = 0; index < lessons.size(); ++index) {
            QAction *item = add(menu, lessons[index].title,
                                [this, isSliding, index] { m_workspace.beginLesson(isSliding, index); });
            connect(menu, &QMenu::aboutToShow, item, [this, item, lesson = lessons[index]] {
                item->setText(m_settings.lessonsDone().contains(lesson.id) ? tr("%1 (done)").arg(lesson.title)
                                                                           : lesson.title);
            });
        }
        menu->addSeparator();
    }
    addToggle(menu, tr("Hints teach, a step at a time"), m_settings.coaches);
}

void Menus::fillViewMenu(QMenu *menu)
{
    add(menu, {Command::ClockTab, Command::SlidingTab, Command::Compact, Command::FullScreen});
    menu->addSeparator();
    addChoice(
        menu->addMenu(tr("Theme")), {tr("As the system"), tr("Light"), tr("Dark")},
        [this] { return m_settings.theme(); }, [this](int index) { m_settings.theme.set(index); });
    QStringList looks{tr("Plain"), tr("By row"), tr("By fringe")};
    if (!m_settings.picture().isEmpty() || m_settings.tileLook() == static_cast<int>(TileLook::Picture))
        looks += tr("My picture");
    addChoice(
        menu->addMenu(tr("Tiles")), looks, [this] { return m_settings.tileLook(); },
        [this](int index) { m_settings.tileLook.set(index); });
    addToggle(menu, tr("Numbers on pictures"), m_settings.showsNumbers);
    addToggle(menu, tr("Show differences from the target"), m_settings.showsDifferences);
    addToggle(menu, tr("Show the timer"), m_settings.showsTimer);
    addToggle(menu, tr("Animate moves"), m_settings.animates);
}

void Menus::fillSettingsMenu(QMenu *menu)
{
    const QStringList codes = QStringList(QString()) + io::languages();
    QStringList names;
    for (const QString &code : codes)
        names += code.isEmpty() ? tr("As the system") : io::languageName(code);
    addChoice(
        menu->addMenu(tr("Language")), names,
        [this, codes] { return static_cast<int>(std::max<qsizetype>(0, codes.indexOf(m_settings.language()))); },
        [this, codes](int index) { m_workspace.chooseLanguage(codes[index]); });
    add(menu, {Command::Sound});
    showAsToggle(menu, action(Command::Sound), m_settings.hasSound);
    add(menu, tr("Change the keys…"), [this] { m_workspace.navigator().go(Screen::Keys); });
    addToggle(menu, tr("Move tiles by hovering"), m_settings.movesOnHover);
    menu->addSeparator();
    addToggle(menu, tr("Use tables for shorter solutions"), m_settings.usesTables);
    TableService &tables = m_workspace.tables();
    QAction *deletion = add(menu, QString(), [&tables] { tables.deleteTables(); });
    connect(menu, &QMenu::aboutToShow, deletion, [deletion, &tables] {
        const qint64 bytes = tables.folder().bytes();
        deletion->setText(
            tr("Delete the tables (%1)").arg(QLocale().formattedDataSize(bytes, 0, QLocale::DataSizeSIFormat)));
        deletion->setEnabled(bytes > 0);
    });
}

} // namespace clockslide::ui
