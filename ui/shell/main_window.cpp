#include "ui/shell/main_window.h"

#include "core/io/text.h"
#include "core/io/text/scanner.h"
#include "ui/clock/play_page.h"
#include "ui/follow/route_page.h"
#include "ui/shell/menus.h"
#include "ui/sliding/sliding_page.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedLayout>
#include <QWindow>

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
    if (!restoreGeometry(workspace.settings().geometry()))
        resize(QSize(1000, 720).boundedTo(screen()->availableSize()));
    build();
    connect(&workspace.settings(), &Settings::changed, this, &MainWindow::refreshTheme);
    connect(&workspace, &Workspace::notice, this, [this](const QString &text) { tell(text); });
    connect(&workspace, &Workspace::failure, this, [this](const QString &text) { tell(text, true); });
    if (!workspace.complaints().isEmpty())
        tell(workspace.complaints(), true);
}

MainWindow::~MainWindow()
{
    hide(); // As in build().
}

void MainWindow::refreshTheme()
{
    if (std::exchange(m_theme, m_workspace.settings().theme()) != m_workspace.settings().theme())
        applyTheme(static_cast<ThemeChoice>(m_theme));
}

/// Makes every widget anew; the games are in the workspace.
void MainWindow::build()
{
    if (m_menus) {
        centralWidget()->hide(); // Its page reacts to that, and must do so while it is still the window's.
        m_menus->retire();
    }
    m_menus = new Menus(*this);
    menuBar()->setVisible(!m_isCompact);
    m_pages = {};
    m_stack = new QStackedLayout;
    QWidget *pages = boxed(m_stack);
    pages->setContentsMargins(m_isCompact ? QMargins(8, 8, 8, 4) : QMargins(12, 10, 12, 10));
    QWidget *top = makeTopBar();
    setCentralWidget(boxed(column({top, {pages, 1}}, 0)));
    top->setVisible(!m_isCompact);
    m_notice = new Banner(centralWidget(), pages, Banner::Kind::Notice);
    showPage(pageId());
}

QWidget *MainWindow::makeTopBar()
{
    m_tabs = new Switch({tr("Clock"), tr("Sliding")}, [this](int index) { showTab(index); }, "tab");
    m_tabs->button(0)->setToolTip(withKey(tr("Clock"), Qt::CTRL | Qt::Key_1));
    m_tabs->button(1)->setToolTip(withKey(tr("Sliding"), Qt::CTRL | Qt::Key_2));
    QBoxLayout *bar = row({m_tabs, nullptr});
    for (const Command command :
         {Command::New, Command::Edit, Command::Undo, Command::Redo, Command::Hint, Command::Solve}) {
        QAction *action = m_menus->action(command);
        QPushButton *button = makeButton(
            action->iconText(), [this, command] { perform(command); }, command == Command::Solve ? "primary" : "");
        button->setToolTip(withKey(action->iconText(), action->shortcut()));
        button->setMinimumWidth(68);
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        bar->addWidget(button);
    }
    QFrame *frame = card(bar, 0);
    bar->setContentsMargins(12, 0, 12, 0);
    setRole(frame, "top");
    return frame;
}

Page *MainWindow::makePage(PageId id)
{
    if (id == PageId::Sliding)
        return new SlidingPage(m_workspace.sliding(), m_workspace.tables());
    ClockPage *made = nullptr;
    if (id == PageId::ClockPlay) {
        auto *play = new PlayPage(m_workspace.clock());
        connect(play, &PlayPage::digitTyped, this, [this](int digit) {
            showPage(PageId::ClockRoute);
            m_workspace.route().clear();
            m_workspace.route().type(QString::number(digit));
        });
        made = play;
    } else {
        auto *route = new RoutePage(m_workspace.route(), m_isCompact);
        connect(route, &RoutePage::compactToggled, this, &MainWindow::toggleCompact);
        connect(route, &RoutePage::pasteWanted, this, &MainWindow::paste);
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
    return *m_pages[static_cast<int>(pageId())];
}

void MainWindow::showPage(PageId id)
{
    if (m_isCompact && id != PageId::ClockRoute)
        toggleCompact();
    Page *&wanted = m_pages[static_cast<int>(id)];
    if (!wanted) {
        wanted = makePage(id);
        m_stack->addWidget(wanted);
        connect(wanted, &Page::commandsChanged, this, &MainWindow::commandsChanged);
        connect(wanted, &Page::notice, this, [this](const QString &text) { tell(text); });
    }

    m_workspace.settings().page.set(static_cast<int>(id));
    if (id != PageId::Sliding)
        m_workspace.settings().clockPage.set(static_cast<int>(id));
    m_tabs->setCurrent(id == PageId::Sliding ? 1 : 0);
    m_stack->setCurrentWidget(wanted);
    wanted->takeFocus();
    emit commandsChanged();
}

void MainWindow::showTab(int index)
{
    showPage(index == 1 ? PageId::Sliding : clockPage());
}

void MainWindow::perform(Command command)
{
    const bool onlyClosesNotice = command == Command::Stop && m_notice->isVisible() && !page().activity().isPlaying() &&
                                  !page().activity().isSearching();
    if (command == Command::Stop || command == Command::New)
        m_notice->hide();
    if (!onlyClosesNotice)
        page().perform(command);
}

void MainWindow::adopt(const std::function<io::AnyGame()> &read, PageId pageForClock)
{
    try {
        const io::AnyGame game = read();
        const auto *clockGame = std::get_if<io::ClockGame>(&game);
        if (clockGame)
            DialSource::checkFits(clockGame->start().clock());
        m_notice->hide();
        showPage(clockGame ? pageForClock : PageId::Sliding);
        page().activity().replaceGame(game);
    } catch (const Error &error) {
        tell(error.message(), true);
    }
}

void MainWindow::openFile(const QString &path)
{
    // A saved game is to be played on, not given away by its route.
    adopt([&] { return io::openGame(path, pageId() == PageId::Sliding); },
          path.endsWith(io::savedGameSuffix) ? PageId::ClockPlay : clockPage());
}

void MainWindow::openText(const QString &text)
{
    adopt([&] { return io::newGame(io::readAnyPuzzle(text, pageId() == PageId::Sliding)); }, clockPage());
    if (const QString doubt = io::doubtAbout(text); !doubt.isEmpty() && m_notice->isHidden())
        tell(doubt, true);
}

void MainWindow::saveFile(const QString &path)
{
    try {
        io::saveGame(path, page().activity().snapshot());
        tell(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    } catch (const Error &error) {
        tell(error.message(), true);
    }
}

void MainWindow::copy()
{
    QGuiApplication::clipboard()->setText(page().positionText());
    tell(tr("The position is copied."));
}

void MainWindow::paste()
{
    pasteText(QGuiApplication::clipboard()->text());
}

void MainWindow::pasteText(const QString &text)
{
    try {
        if (page().takeText(text))
            m_notice->hide();
        else
            openText(text);
    } catch (const Error &error) {
        tell(error.message(), true);
    }
}

void MainWindow::toggleCompact()
{
    if (!m_isCompact) {
        showPage(PageId::ClockRoute);
        m_workspace.settings().geometry.set(saveGeometry());
    }
    m_isCompact = !m_isCompact;
    // QWidget::setWindowFlag() would make the window anew, and it would lose the focus.
    windowHandle()->setFlag(Qt::WindowStaysOnTopHint, m_isCompact);
    build();
    layout()->activate();
    if (m_isCompact) {
        showNormal();
        resize(360, 500);
    } else {
        restoreGeometry(m_workspace.settings().geometry());
    }
    page().takeFocus();
}

void MainWindow::chooseLanguage(const QString &code)
{
    m_workspace.chooseLanguage(code);
    build();
}

void MainWindow::tell(const QString &text, bool isBad)
{
    m_notice->tell(text, isBad);
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::ThemeChange && m_theme == static_cast<int>(ThemeChoice::System))
        applyTheme(ThemeChoice::System);
    if (event->type() == QEvent::ShortcutOverride && isNeededByFocus(static_cast<QKeyEvent *>(event)->key())) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_isCompact)
        m_workspace.settings().geometry.set(saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    const QUrl url = event->mimeData()->urls().value(0);
    if (url.isLocalFile())
        openFile(url.toLocalFile());
    else
        pasteText(event->mimeData()->text());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace clockslide::ui
