#include "ui/shell/main_window.h"

#include "ui/guide/placement.h"
#include "ui/shell/help.h"
#include "ui/shell/menus.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/screens.h"
#include "ui/shell/top_bar.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/key_map.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/sheet.h"
#include "ui/widgets/style.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMenuBar>
#include <QScreen>
#include <QStackedLayout>
#include <QWindow>

#include <cassert>

namespace clockslide::ui {
namespace {

/// The playback keys are the window's, except where the control in focus is worked by them.
bool isNeededByFocus(int key)
{
    const QWidget *focus = QApplication::focusWidget();
    if (!focus)
        return false;
    if (key == Qt::Key_Space)
        return focus->inherits("QAbstractButton") || focus->inherits("QComboBox");
    const bool isJump = key == Qt::Key_Home || key == Qt::Key_End || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    return isJump &&
           (focus->inherits("QAbstractSlider") || focus->inherits("QAbstractItemView") || focus->inherits("QComboBox"));
}

void retire(QWidget *screen)
{
    if (auto *page = qobject_cast<Page *>(screen))
        page->retire();
    screen->deleteLater(); // One of its buttons may be the caller.
}

} // namespace

MainWindow::MainWindow(Workspace &workspace) : m_workspace(workspace)
{
    setWindowTitle(QStringLiteral("Clockslide"));
    setWindowIcon(QIcon(":/icons/clockslide.png"));
    setAcceptDrops(true);
    restyle();
    useKeyMap(KeyMap(m_keys));
    if (!restoreGeometry(workspace.settings().geometry()))
        resize(QSize(1000, 720).boundedTo(screen()->availableSize()));
    build();
    connect(&m_systemTheme, &SystemTheme::changed, this, &MainWindow::restyle);
    connect(&workspace.settings(), &Settings::changed, this, &MainWindow::followSettings);
    connect(&workspace, &Workspace::languageChanged, this, &MainWindow::build);
    connect(&m_navigator, &Navigator::changed, this, &MainWindow::showScreen);
    connect(&m_navigator, &Navigator::compactChanged, this, &MainWindow::changeSize);
    connect(&workspace.inbox(), &Inbox::delivered, this, [this] { m_notice->clear(); });
    connect(&workspace.inbox(), &Inbox::commandWanted, this, &MainWindow::perform);
    connect(&workspace, &Workspace::notice, this, [this](const QString &text) { m_notice->tell(text); });
    connect(&workspace, &Workspace::failure, this, [this](const QString &text) { m_notice->tell(text, true); });
    if (!workspace.news().isEmpty())
        m_notice->tell(workspace.news(), true);
}

MainWindow::~MainWindow()
{
    hide(); // As in build().
}

void MainWindow::followSettings()
{
    if (std::exchange(m_theme, m_workspace.settings().theme()) != m_workspace.settings().theme())
        restyle();
    if (std::exchange(m_keys, m_workspace.settings().keys()) == m_workspace.settings().keys())
        return;
    useKeyMap(KeyMap(m_keys));
    m_menus->renewKeys();
}

void MainWindow::restyle()
{
    m_workspace.settings().setReducesMotion(m_systemTheme.reducesMotion());
    const auto choice = static_cast<ThemeChoice>(m_theme);
    const bool isDark = choice == ThemeChoice::System ? m_systemTheme.isDark() : choice == ThemeChoice::Dark;
    applyTheme(isDark ? Theme::dark() : Theme::light());
}

/// Makes every widget anew; the games are in the workspace.
void MainWindow::build()
{
    if (m_menus) {
        centralWidget()->hide(); // Its page reacts to that, and must do so while it is still the window's.
        for (QWidget *screen : std::exchange(m_screens, {}))
            retire(screen);
        m_menus->retire();
    }
    m_menus = new Menus(*this, m_workspace);
    connect(m_menus, &Menus::commandChosen, this, &MainWindow::perform);
    menuBar()->setVisible(!m_navigator.isCompact());
    m_stack = new QStackedLayout;
    QWidget *pages = boxed(m_stack);
    pages->setContentsMargins(m_navigator.isCompact() ? QMargins(8, 8, 8, 0) : QMargins(12, 10, 12, 2));
    auto *top = new TopBar(m_workspace);
    connect(top, &TopBar::commandChosen, this, &MainWindow::perform);
    m_notice = new NoticeBar;
    setCentralWidget(boxed(column({top, {pages, 1}, makeWarningBar(), m_notice}, 0)));
    top->setVisible(!m_navigator.isCompact());
    showScreen();
}

/// It is apart from the notices, each of which gives way to the next.
QWidget *MainWindow::makeWarningBar()
{
    Logbook &logbook = m_workspace.logbook();
    auto *bar = new NoticeBar;
    const auto follow = [bar, &logbook] {
        bar->setVisible(!logbook.warning().isEmpty());
        if (!logbook.warning().isEmpty())
            bar->tell(logbook.warning(), true);
    };
    QWidget *holder = boxed(column({bar}));
    connect(bar, &NoticeBar::dismissed, &logbook, &Logbook::dismissWarning);
    connect(&logbook, &Logbook::warningChanged, bar, follow);
    follow();
    return holder;
}

void MainWindow::showScreen()
{
    const Screen screen = m_navigator.screen();
    if (!page()) { // It takes Copy even behind a sheet.
        m_stack->addWidget(m_screens[m_navigator.page()] = makeScreen(m_navigator.page(), m_workspace));
        connect(page(), &Page::commandsChanged, this, &MainWindow::refreshCommands);
        connect(page(), &Page::commandWanted, this, &MainWindow::perform);
    }
    if (!m_screens.contains(screen)) {
        m_stack->addWidget(m_screens[screen] = makeScreen(screen, m_workspace));
        m_notice->clear();
    }
    m_stack->setCurrentWidget(m_screens[screen]);
    if (auto *sheet = qobject_cast<Sheet *>(m_screens[screen]))
        sheet->takeFocus();
    else
        page()->takeFocus();
    for (const Screen other : m_screens.keys()) {
        if (!m_navigator.holds(other)) {
            m_stack->removeWidget(m_screens[other]);
            retire(m_screens.take(other));
        }
    }
    refreshCommands();
}

void MainWindow::changeSize()
{
    storeGeometry(!m_navigator.isCompact());
    // QWidget::setWindowFlag() would make the window anew, and it would lose the focus.
    windowHandle()->setFlag(Qt::WindowStaysOnTopHint, m_navigator.isCompact());
    build();
    layout()->activate();
    if (m_navigator.isCompact()) {
        showNormal();
        placeSmallWindow();
    } else {
        restoreGeometry(m_workspace.settings().geometry());
    }
}

void MainWindow::storeGeometry(bool isSmall)
{
    if (isSmall)
        m_workspace.settings().smallWindow.set({pos(), size()});
    else
        m_workspace.settings().geometry.set(saveGeometry());
}

/// The full window was probably over the game, so at first the small one goes to the screen's edge.
void MainWindow::placeSmallWindow()
{
    QRect place = m_workspace.settings().smallWindow();
    if (!QGuiApplication::screenAt(place.center()) || place.isEmpty()) {
        const QRect room = screen()->availableGeometry();
        place = {QPoint(), QSize(380, 540).boundedTo(room.size())};
        place.moveTopRight(room.topRight() + QPoint(-16, std::min(40, room.height() - place.height())));
    }
    resize(place.size());
    const QRect game = m_workspace.inbox().otherGame().place();
    const QScreen *shared = game.isNull() ? nullptr : QGuiApplication::screenAt(game.center());
    move((shared ? placeBeside(place, game, shared->availableGeometry()) : place).topLeft());
}

void MainWindow::refreshCommands()
{
    if (const Page *shown = page()) // A page that is on its way out may still signal.
        m_menus->enable([&](Command command) {
            return m_navigator.hasSheet() ? command == Command::Stop : shown->canPerform(command);
        });
}

/// False unless the command is one that leads to a screen.
bool MainWindow::navigate(Command command)
{
    const QMap<Command, Screen> screens{
        {Command::ChooseGame, newGameOf(m_navigator.isOnBoards())},
        {Command::Learn, Screen::Learn},
        {Command::History, Screen::History},
        {Command::Settings, Screen::Settings},
        {Command::SlidingTab, Screen::Sliding},
        {Command::ClockTab, m_navigator.isCompact() ? Screen::ClockRoute : m_navigator.clockHome()}};
    if (screens.contains(command))
        m_navigator.go(screens[command]);
    return screens.contains(command);
}

/// In the editor, the same key plays the puzzle. A picture's reading is "Solve my puzzle" already.
void MainWindow::openSolver()
{
    if (m_navigator.screen() == Screen::PictureReading)
        return;
    const bool wasInEditor = m_navigator.screen() == Screen::Editor;
    m_workspace.openSolver(m_navigator.isOnBoards());
    if (wasInEditor || !m_navigator.isOnBoards())
        page()->perform(Command::Edit);
}

void MainWindow::save()
{
    const QString path = page()->checkWhole() ? askFileToSave(this) : QString();
    if (path.isEmpty() || !page()->checkWhole()) // Something may have been read meanwhile.
        return;
    page()->commit();
    m_workspace.saveGame(path);
}

void MainWindow::toggleCompact()
{
    if (!m_navigator.isCompact() && m_navigator.screen() != Screen::PictureReading) {
        if (!page()->checkWhole())
            return;
        page()->prepareToGuide();
    }
    m_navigator.setCompact(!m_navigator.isCompact());
}

void MainWindow::perform(Command command)
{
    if (m_heldKeys.isRepeat() && !infoOf(command).repeats)
        return;
    if (navigate(command))
        return;
    Settings &settings = m_workspace.settings();
    switch (command) {
    case Command::Edit:
        return openSolver();
    case Command::Compact:
        return toggleCompact();
    case Command::Export:
        if (page()->checkWhole())
            m_navigator.go(Screen::Export);
        return;
    case Command::FullScreen:
        return setWindowState(windowState() ^ Qt::WindowFullScreen);
    case Command::Open:
        if (const QString path = askFileToOpen(this); !path.isEmpty())
            m_workspace.inbox().take(fileInput(path));
        return;
    case Command::Save:
        return save();
    case Command::FromScreen:
        return m_capture.start();
    case Command::Paste:
        return m_workspace.inbox().take(dataInput(QGuiApplication::clipboard()->mimeData()));
    case Command::Copy:
        QGuiApplication::clipboard()->setText(page()->positionText());
        return m_notice->tell(tr("The puzzle is copied as text."));
    case Command::Slower:
    case Command::Faster:
        return settings.speed.set(
            std::clamp(settings.speed() + (command == Command::Faster ? 1 : -1), 0, Settings::fastest));
    case Command::Sound:
        settings.hasSound.set(!settings.hasSound());
        return m_notice->tell(settings.hasSound() ? tr("The sound is on.") : tr("The sound is off."));
    case Command::Manual:
        return showManual(this, m_workspace.language(), Manual::Guide);
    case Command::Reference:
        return showManual(this, m_workspace.language(), Manual::Reference);
    case Command::Keys:
        return showKeys(this);
    case Command::Quit:
        close();
        return;
    default:
        performOnPage(command);
    }
}

void MainWindow::performOnPage(Command command)
{
    assert(infoOf(command).taker == CommandInfo::Taker::Page);
    if (m_navigator.hasSheet()) // Stop is the one command on offer then.
        return m_navigator.back();
    if (m_heldKeys.isRepeat() && page()->leadsToAnotherGame(command))
        return;
    // One Esc does one thing: it ends work, or tidies up, and only then closes or hides anything of the game.
    const bool isBusy = page()->activity().isPlaying() || page()->activity().isSearching();
    const bool hasTidied = command == Command::Stop && (page()->returnKeys() || m_notice->isTelling());
    if (command == Command::Stop || command == Command::New)
        m_notice->clear();
    if (isBusy || !hasTidied)
        page()->perform(command);
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::ThemeChange)
        restyle();
    if (event->type() == QEvent::ShortcutOverride && isNeededByFocus(static_cast<QKeyEvent *>(event)->key())) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

/// Qt matches a shortcut without Ctrl by its letter, which another script does not have.
void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (latinKey(*event) != event->key() && event->modifiers() == Qt::NoModifier)
        m_menus->press(latinKey(*event));
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    storeGeometry(m_navigator.isCompact());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (holdsInput(*event->mimeData()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_workspace.inbox().take(dataInput(event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace clockslide::ui
