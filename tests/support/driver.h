#pragma once

#include "ui/shell/main_window.h"
#include "ui/widgets/cell_view.h"

#include "core/clock/solver.h"
#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTemporaryDir>
#include <QTest>

namespace clockslide::testing {

inline constexpr int screenCount = static_cast<int>(ui::Screen::Keys) + 1;

/// The real window on a profile of its own, worked by mouse and key events.
class Driver {
public:
    enum class Player { New, Regular };

    /// Uses no tables unless it is given a folder for them.
    explicit Driver(ui::SlidingSession::Solver solver = {}, QString tables = {}, Player player = Player::Regular)
        : m_solver(std::move(solver)), m_tables(std::move(tables))
    {
        // The offscreen platform warns of each thing that a real window system would have done.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        open();
        if (player == Player::New)
            return;
        // Most tests are of full shuffles, and of the hints that give the move at once.
        settings().coaches.set(false);
        settings().distance.set(0);
        settings().clockSize.set(8);
    }

    ~Driver() { close(); }
    Q_DISABLE_COPY_MOVE(Driver)

    void open()
    {
        m_workspace.emplace(ui::Folders{m_home.path(), m_home.path(), m_tables.isEmpty() ? path("tables") : m_tables},
                            m_solver);
        settings().usesTables.set(!m_tables.isEmpty());
        m_window.emplace(*m_workspace);
        m_window->show();

        m_window->activateWindow();
        if (!QTest::qWaitForWindowActive(&*m_window))
            qFatal("The window did not open.");
    }

    void close()
    {
        if (m_window)
            m_window->close();
        m_window.reset();
        m_workspace.reset();
    }

    QString path(const QString &name) const { return m_home.filePath(name); }
    ui::MainWindow &window() { return *m_window; }
    ui::Workspace &workspace() { return *m_workspace; }
    ui::Navigator &navigator() { return m_workspace->navigator(); }
    ui::Settings &settings() { return m_workspace->settings(); }
    ui::SlidingSession &sliding() { return m_workspace->sliding(); }
    ui::ClockSession &clock() { return m_workspace->clock(); }
    ui::TypedClock &route() { return m_workspace->route(); }

    void chooseBoardMode(Mode mode)
    {
        settings().boardMode.set(
            static_cast<int>(std::ranges::find(boardChoices, mode, &ModeChoice::mode) - boardChoices.begin()));
    }

    /// The history, once all that the window has sent it is stored.
    const io::GameLog &history()
    {
        bool isIdle = false;
        m_workspace->logbook().ask(&*m_window, [](const io::GameLog &) { return true; }, [&](bool) { isIdle = true; });
        if (!QTest::qWaitFor([&] { return isIdle; }, 60'000))
            qFatal("The history did not answer.");
        return m_workspace->logbook().log();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(m_window->windowHandle(), key, modifiers);
    }
    void control(Qt::Key key) { press(key, Qt::ControlModifier); }

    /// A press, and the repeats that follow while the key is held.
    void hold(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        for (int count = 0; count < 30; ++count)
            QTest::simulateEvent(m_window->windowHandle(), true, key, modifiers, {}, count > 0);
        QTest::simulateEvent(m_window->windowHandle(), false, key, modifiers, {}, false);
    }

    void type(const QByteArray &keys)
    {
        for (const char key : keys)
            QTest::keyClick(m_window->windowHandle(), key);
    }

    /// A key with the text that a layout or an input method gives it, and its place on the keyboard.
    void pressWithText(const QString &text, quint32 scanCode = 0)
    {
        QKeyEvent event(QEvent::KeyPress, text.front().toUpper().unicode(), {}, scanCode, 0, 0, text);
        QCoreApplication::sendEvent(m_window->focusWidget(), &event);
    }

    /// Pastes a puzzle and goes on with it: to the game, or to the small window if that was open. It stays in "Solve my
    /// puzzle" if it was there already, or if the reader has something to say.
    void paste(const QString &text)
    {
        bringIn([&] { pasteOnly(text); });
    }

    void bringIn(const std::function<void()> &take)
    {
        const bool wasEditing = navigator().tabPage() == ui::Screen::Editor;
        const bool wasPlayingClocks = navigator().clockHome() == ui::Screen::ClockPlay;
        const bool wasCompact = navigator().isCompact();
        take();
        if (navigator().screen() == ui::Screen::Editor && !wasEditing && sliding().draft().remarks().isEmpty())
            wasCompact ? control(Qt::Key_M) : press(Qt::Key_Return);
        else if (navigator().screen() == ui::Screen::ClockRoute && wasPlayingClocks && route().remarks().isEmpty())
            clickButton("Play it");
    }

    void pasteOnly(const QString &text)
    {
        QGuiApplication::clipboard()->setText(text);
        control(Qt::Key_V);
        awaitImport();
    }

    /// Waits until it has been read.
    void pastePicture(const QImage &image)
    {
        QGuiApplication::clipboard()->setImage(image);
        control(Qt::Key_V);
        awaitImport();
        awaitScan();
    }

    void awaitScan()
    {
        if (!QTest::qWaitFor([this] { return !m_workspace->inbox().scan().isBusy(); }, 120'000))
            qFatal("The picture was not read.");
    }

    void openFile(const QString &file)
    {
        bringIn([&] {
            m_workspace->inbox().take(ui::fileInput(file));
            awaitImport();
        });
    }

    void awaitImport()
    {
        if (!QTest::qWaitFor([this] { return !m_workspace->inbox().isBusy(); }, 60'000))
            qFatal("The inbox did not finish.");
    }

    /// The widgets of a kind that are in view.
    template <class Widget>
    QList<Widget *> shown()
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QList<Widget *> widgets = m_window->findChildren<Widget *>();
        widgets.removeIf([](const Widget *widget) { return !widget->isVisible(); });
        return widgets;
    }

    /// In the window's coordinates.
    QPoint centreOf(int cell, int view = 0)
    {
        const ui::CellView *cells = shown<ui::CellView>().at(view);
        return cells->mapTo(&*m_window, cells->cellRect(cell).center().toPoint());
    }

    void click(int cell, int view = 0)
    {
        QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, {}, centreOf(cell, view));
    }

    void drag(const QList<QPoint> &way)
    {
        QTest::mousePress(m_window->windowHandle(), Qt::LeftButton, {}, way.front());
        for (const QPoint point : way)
            QTest::mouseMove(m_window->windowHandle(), point);
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, way.back());
    }

    /// Clicks the first button in view whose text or name starts so. False if there is none.
    bool clickButton(const QString &text)
    {
        for (QAbstractButton *button : shown<QAbstractButton>()) {
            if (button->isEnabled() && (button->text().startsWith(text) || button->accessibleName() == text)) {
                for (QScrollArea *area : shown<QScrollArea>()) {
                    if (area->isAncestorOf(button))
                        area->ensureWidgetVisible(button);
                }
                const QPoint point(std::min(10, button->width() / 2), button->height() / 2); // A check box is narrow.
                QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, {}, button->mapTo(&*m_window, point));
                return true;
            }
        }
        return false;
    }

    /// Goes to New game, clicks a card and these options, and starts.
    bool startGame(const QStringList &choices)
    {
        const auto clicks = [this](const QString &text) { return clickButton(text); };
        return clicks("New game") && std::ranges::all_of(choices, clicks) && clicks("Start");
    }

    /// Chooses from the drop-down list in view that has this name, by the keys. False if it has no such item.
    bool select(const QString &name, const QString &item)
    {
        for (QComboBox *box : shown<QComboBox>()) {
            const int index = box->findText(item);
            if (box->accessibleName() != name || index < 0)
                continue;
            for (int left = box->count(); left > 0 && box->currentIndex() != index; --left)
                QTest::keyClick(box, box->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
            return box->currentIndex() == index;
        }
        return false;
    }

    /// Types a solution of the board in view, but for its last few moves.
    void solveBoard(std::size_t but = 0)
    {
        sliding::Limits limits;
        limits.seconds = 0.02;
        const sliding::Puzzle puzzle = sliding().puzzle();
        const Moves moves = sliding::solve(puzzle, limits).moves;
        type(io::movesText(puzzle.board, std::span(moves).first(moves.size() - but), io::Notation::Blank)
                 .toLower()
                 .toLatin1());
    }

    void solveClock()
    {
        for (const int node : clocks::solve(clocks::Position(clock().position().clock())).order)
            click(node);
    }

    /// Chooses from one of the window's menus. False if it has no such item.
    bool choose(const QString &text)
    {
        for (QAction *action : m_window->findChildren<QAction *>()) {
            if (action->isEnabled() && action->text().startsWith(text)) {
                action->trigger();
                return true;
            }
        }
        return false;
    }

    /// All that the labels in view say.
    QString text()
    {
        QString all;
        for (const QLabel *label : shown<QLabel>())
            all += label->text() + u'\n';
        return all;
    }

private:
    QTemporaryDir m_home;
    ui::SlidingSession::Solver m_solver;
    QString m_tables;
    std::optional<ui::Workspace> m_workspace;
    std::optional<ui::MainWindow> m_window;
};

} // namespace clockslide::testing

/// Waits until the window says this.
#define TRY_SHOWS(driver, part)                                                                                        \
    QTRY_VERIFY2_WITH_TIMEOUT((driver).text().contains(part), qPrintable((driver).text()), 30'000)
