#include "ui/shell/main_window.h"

#include "ui/clock/play_page.h"
#include "ui/guide/guide_page.h"
#include "ui/guide/route_page.h"
#include "ui/inbox/proposal_page.h"
#include "ui/inbox/scan_page.h"
#include "ui/learn/lesson_page.h"
#include "ui/shell/help.h"
#include "ui/shell/menus.h"
#include "ui/shell/notice_bar.h"
#include "ui/sliding/sliding_page.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/theme.h"

#include "ui/shell/keys_sheet.h"
#include "ui/widgets/key_map.h"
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

} // namespace

MainWindow::MainWindow(Workspace &workspace) : m_workspace(workspace)
{
    setWindowTitle(QStringLiteral("Clockslide"));
    setWindowIcon(QIcon(":/icons/clockslide.png"));
    setAcceptDrops(true);
    refreshTheme();
    useKeyMap(KeyMap(m_keys));
    if (!restoreGeometry(workspace.settings().geometry()))
        resize(QSize(1000, 720).boundedTo(screen()->availableSize()));
    build();
    connect(&m_systemTheme, &SystemTheme::changed, this, &MainWindow::restyle);
    connect(&workspace.settings(), &Settings::changed, this, &MainWindow::refreshTheme);
    connect(&workspace.settings(), &Settings::changed, this, &MainWindow::refreshKeys);
    connect(&workspace, &Workspace::languageChanged, this, &MainWindow::build);
    connect(&workspace, &Workspace::proposalChanged, this, &MainWindow::showProposal);
    connect(&workspace.scan(), &Scan::changed, this, &MainWindow::followScan);
    connect(&workspace, &Workspace::followWanted, this, [this](bool isWanted) {
        if (isWanted != m_isCompact)
            toggleCompact();
    });
    connect(&workspace, &Workspace::imported, this, [this](PageId id) {
        m_notice->clear();
        if (id != pageId() || m_lesson || m_proposal)
            showPage(id);
    });
    connect(&workspace, &Workspace::notice, this, [this](const QString &text) { tell(text); });
    connect(&workspace, &Workspace::failure, this, [this](const QString &text) { tell(text, true); });
    if (!workspace.news().isEmpty())
        tell(workspace.news(), true);
}

MainWindow::~MainWindow()
{
    hide(); // As in build().
}

void MainWindow::refreshTheme()
{
    if (std::exchange(m_theme, m_workspace.settings().theme()) != m_workspace.settings().theme())
        restyle();
}

void MainWindow::refreshKeys()
{
    if (std::exchange(m_keys, m_workspace.settings().keys()) == m_workspace.settings().keys())
        return;
    useKeyMap(KeyMap(m_keys));
    m_menus->renewKeys();
}

void MainWindow::restyle()
{
    const auto choice = static_cast<ThemeChoice>(m_theme);
    const bool isDark = choice == ThemeChoice::System ? m_systemTheme.isDark() : choice == ThemeChoice::Dark;
    applyTheme(isDark ? Theme::dark() : Theme::light());
}

/// Makes every widget anew; the games are in the workspace.
void MainWindow::build()
{
    if (m_menus) {
        uncover();
        closeLesson();
        centralWidget()->hide(); // Its page reacts to that, and must do so while it is still the window's.
        if (auto *compact = qobject_cast<GuidePage *>(m_pages[static_cast<int>(PageId::Sliding)]))
            compact->guide().end();
        m_menus->retire();
    }
    m_menus = new Menus(*this, m_workspace);
    connect(m_menus, &Menus::commandChosen, this, &MainWindow::perform);
    connect(m_menus, &Menus::keysChosen, this, [this] { showSheet(new KeysSheet(m_workspace.settings())); });
    connect(m_menus, &Menus::lessonChosen, this, &MainWindow::showLesson);
    menuBar()->setVisible(!m_isCompact);
    m_pages = {};
    m_stack = new QStackedLayout;
    QWidget *pages = boxed(m_stack);
    pages->setContentsMargins(m_isCompact ? QMargins(8, 8, 8, 0) : QMargins(12, 10, 12, 2));
    QWidget *top = makeTopBar();
    m_notice = new NoticeBar;
    setCentralWidget(boxed(column({top, {pages, 1}, makeWarningBar(), m_notice}, 0)));
    top->setVisible(!m_isCompact);
    showPage(pageId());
}

QWidget *MainWindow::makeTopBar()
{
    m_tabs = new Switch({tr("Clock"), tr("Sliding")}, [this](int index) { showTab(index); }, "tab");
    setKeyTip(m_tabs->button(0), tr("The Hands of Time"), Command::ClockTab);
    setKeyTip(m_tabs->button(1), tr("Sliding"), Command::SlidingTab);
    QPushButton *screen = makeButton(tr("From the screen"), [this] { m_capture.start(); });
    setKeyTip(screen, tr("Read a puzzle from another game. You can also paste, drop or open a picture"),
              Command::FromScreen);
    QBoxLayout *bar = row({m_tabs, nullptr, screen}, 6);
    for (const Command command :
         {Command::New, Command::Edit, Command::Undo, Command::Redo, Command::Hint, Command::Solve}) {
        QAction *action = m_menus->action(command);
        QPushButton *button = makeButton(
            action->iconText(), [this, command] { perform(command); }, command == Command::Solve ? "primary" : "");
        setKeyTip(button, action->iconText(), command);
        button->setMinimumWidth(60);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        bar->addWidget(button);
    }
    m_fewest = makeButton(QStringLiteral("▾"), {}, "narrow");
    m_fewest->setMenu(m_menus->fewestMenu());
    m_fewest->setAccessibleName(tr("Fewest moves or fewest clicks"));
    m_fewest->setToolTip(m_fewest->accessibleName());
    bar->addWidget(m_fewest);
    QFrame *frame = card(bar, 0);
    bar->setContentsMargins(12, 0, 12, 0);
    setRole(frame, "top");
    return frame;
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

Page *MainWindow::makeSlidingPage()
{
    if (!m_isCompact) {
        auto *full = new SlidingPage(m_workspace.sliding(), m_workspace.tables());
        connect(full, &SlidingPage::photoWanted, this, &MainWindow::showPhoto);
        connect(full, &SlidingPage::followWanted, this, &MainWindow::toggleCompact);
        return full;
    }
    auto *compact = new GuidePage(m_workspace.sliding(), m_workspace.desktop());
    connect(compact, &GuidePage::compactToggled, this, &MainWindow::toggleCompact);
    connect(compact, &GuidePage::screenshotWanted, &m_capture, &ScreenCapture::start);
    connect(&m_workspace, &Workspace::positionSeen, &compact->guide(), &Guide::arriveAt);
    return compact;
}

Page *MainWindow::makePage(PageId id)
{
    if (id == PageId::Sliding)
        return makeSlidingPage();
    ClockPage *made = nullptr;
    if (id == PageId::ClockPlay) {
        auto *play = new PlayPage(m_workspace.clock());
        connect(play, &PlayPage::editWanted, this, [this] {
            if (const std::optional<clocks::Clock> lent = m_workspace.clock().lendClock())
                m_workspace.route().borrow(*lent);
            else
                tell(tr(
                    "Your game waits under Play. Its clock is not copied here, as that would give the answer away."));
            showPage(PageId::ClockRoute);
            page().perform(Command::Edit);
        });
        made = play;
    } else {
        auto *route = new RoutePage(m_workspace.route(), m_isCompact);
        connect(route, &RoutePage::compactToggled, this, &MainWindow::toggleCompact);
        connect(route, &RoutePage::playWanted, this, [this](const clocks::Clock &clock) {
            if (clock.size() > 0)
                m_workspace.clock().replaceGame(io::newGame(clock));
            showPage(PageId::ClockPlay);
        });
        made = route;
    }
    connect(made, &ClockPage::pageWanted, this, &MainWindow::showPage);
    return made;
}

Page &MainWindow::page() const
{
    return m_lesson ? *m_lesson : *m_pages[static_cast<int>(pageId())];
}

void MainWindow::showLesson(bool isSliding, std::size_t lesson)
{
    showPage(isSliding ? PageId::Sliding : PageId::ClockPlay);
    m_workspace.course().begin(isSliding, lesson);
    auto *shown = new LessonPage(m_workspace.course());
    connect(shown, &LessonPage::left, this, [this] { showPage(pageId()); });
    connect(shown, &Page::commandsChanged, this, &MainWindow::refreshCommands);
    m_lesson = shown;
    m_stack->setCurrentIndex(m_stack->addWidget(shown));
    shown->takeFocus();
    refreshCommands();
}

void MainWindow::closeLesson()
{
    if (Page *lesson = std::exchange(m_lesson, nullptr)) {
        m_stack->removeWidget(lesson);
        lesson->hide();
        m_workspace.course().disconnect(lesson);
        lesson->deleteLater(); // One of its buttons may be the caller.
    }
}

void MainWindow::showProposal()
{
    const std::optional<Import> &proposal = m_workspace.proposal();
    cover(proposal ? new ProposalPage(m_workspace, *proposal) : nullptr);
}

void MainWindow::followScan()
{
    Scan &scan = m_workspace.scan();
    if (scan.isOpen() == (qobject_cast<ScanPage *>(m_proposal) != nullptr))
        return;
    auto *shown = scan.isOpen() ? new ScanPage(m_workspace, m_isCompact) : nullptr;
    cover(shown);
    if (shown) {
        connect(shown, &ScanPage::solvedWanted, this, [this, &scan] {
            if (const QString path = askForPicture(this, {}); !path.isEmpty() && scan.isOpen())
                scan.openSolved(path);
        });
    }
}

/// It stands in the page's place, so the game's time stands still meanwhile.
void MainWindow::cover(QWidget *question)
{
    m_workspace.setChoosingPhoto(false);
    if (QWidget *old = std::exchange(m_proposal, nullptr)) {
        m_stack->setCurrentWidget(&page());
        page().takeFocus();
        m_stack->removeWidget(old);
        old->hide();
        old->deleteLater(); // One of its buttons may be the caller.
    }
    if (question) {
        m_notice->clear();
        m_proposal = question;
        m_stack->setCurrentIndex(m_stack->addWidget(m_proposal));
        m_proposal->setFocus();
    }
    refreshCommands();
}

void MainWindow::uncover()
{
    m_workspace.rejectProposal();
    if (m_proposal)
        cover(nullptr);
}

void MainWindow::showPage(PageId id)
{
    uncover();
    closeLesson();
    if (m_isCompact && id == PageId::ClockPlay)
        toggleCompact();
    Page *&wanted = m_pages[static_cast<int>(id)];
    if (!wanted) {
        wanted = makePage(id);
        m_stack->addWidget(wanted);
        connect(wanted, &Page::commandsChanged, this, &MainWindow::refreshCommands);
        connect(wanted, &Page::dailyWanted, this, &MainWindow::showDaily);
        connect(wanted, &Page::resultWanted, this, &MainWindow::copyResult);
        connect(wanted, &Page::notice, this, [this](const QString &text) { tell(text); });
    }

    m_workspace.settings().page.set(static_cast<int>(id));
    if (id != PageId::Sliding)
        m_workspace.settings().clockPage.set(static_cast<int>(id));
    m_tabs->setCurrent(id == PageId::Sliding ? 1 : 0);
    m_fewest->setVisible(id == PageId::Sliding);
    m_stack->setCurrentWidget(wanted);
    wanted->takeFocus();
    refreshCommands();
}

void MainWindow::refreshCommands()
{
    if (m_pages[static_cast<int>(pageId())]) // A page that is on its way out may still signal.
        m_menus->enable(
            [this](Command command) { return m_proposal ? command == Command::Stop : page().canPerform(command); });
}

void MainWindow::showTab(int index)
{
    showPage(index == 1 ? PageId::Sliding : m_isCompact ? PageId::ClockRoute : m_workspace.clockPage());
}

void MainWindow::perform(Command command)
{
    if (m_heldKeys.isRepeat() && !infoOf(command).repeats)
        return;
    Settings &settings = m_workspace.settings();
    switch (command) {
    case Command::History:
        return showHistory();
    case Command::ClockTab:
    case Command::SlidingTab:
        return showTab(command == Command::SlidingTab ? 1 : 0);
    case Command::Compact:
        return toggleCompact();
    case Command::FullScreen:
        return setWindowState(windowState() ^ Qt::WindowFullScreen);
    case Command::Open:
        if (const QString path = askFileToOpen(this); !path.isEmpty())
            m_workspace.importer().readFile(path);
        return;
    case Command::Save:
        if (const QString path = askFileToSave(this); !path.isEmpty())
            m_workspace.saveGame(path);
        return;
    case Command::FromScreen:
        return m_capture.start();
    case Command::Paste:
        return m_workspace.importer().readData(QGuiApplication::clipboard()->mimeData());
    case Command::Copy:
        QGuiApplication::clipboard()->setText(page().positionText());
        return tell(tr("The position is copied."));
    case Command::Slower:
    case Command::Faster:
        return settings.speed.set(
            std::clamp(settings.speed() + (command == Command::Faster ? 1 : -1), 0, Settings::fastest));
    case Command::Sound:
        settings.hasSound.set(!settings.hasSound());
        return tell(settings.hasSound() ? tr("The sound is on.") : tr("The sound is off."));
    case Command::Manual:
        return showManual(this, m_workspace.language());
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
    if (m_proposal) { // Stop is the one command on offer then.
        uncover();
        return;
    }
    if (m_heldKeys.isRepeat() && page().leadsToAnotherGame(command))
        return;
    // One Esc does one thing: it ends work, or tidies up, and only then closes or hides anything of the game.
    const bool isBusy = page().activity().isPlaying() || page().activity().isSearching();
    const bool hasTidied = command == Command::Stop && (page().returnKeys() || m_notice->isTelling());
    if (command == Command::Stop || command == Command::New)
        m_notice->clear();
    if (isBusy || !hasTidied)
        page().perform(command);
}

void MainWindow::toggleCompact()
{
    if (m_workspace.scan().isOpen())
        return; // Its corrections would be lost.
    if (!m_isCompact) {
        showPage(pageId() == PageId::Sliding ? PageId::Sliding : PageId::ClockRoute);
        m_workspace.settings().geometry.set(saveGeometry());
    }
    m_isCompact = !m_isCompact;
    // QWidget::setWindowFlag() would make the window anew, and it would lose the focus.
    windowHandle()->setFlag(Qt::WindowStaysOnTopHint, m_isCompact);
    build();
    layout()->activate();
    if (m_isCompact) {
        showNormal();
        resize(360, 520);
    } else {
        restoreGeometry(m_workspace.settings().geometry());
    }
    page().takeFocus();
}

void MainWindow::tell(const QString &text, bool isBad)
{
    m_notice->tell(text, isBad);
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
    if (!m_isCompact)
        m_workspace.settings().geometry.set(saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (Importer::canRead(*event->mimeData()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_workspace.importer().readData(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace clockslide::ui
