#include "ui/widgets/page.h"

#include "ui/widgets/cell_view.h"
#include "ui/widgets/key_map.h"
#include "ui/widgets/playback_bar.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace clockslide::ui {

Page::Page(Activity &activity, Navigator &navigator) : m_activity(activity), m_navigator(navigator)
{
    connect(&activity, &Activity::changed, this, &Page::commandsChanged);
}

void Page::perform(Command command)
{
    switch (command) {
    case Command::Restart:
        return m_activity.restart();
    case Command::Pause:
        return m_activity.togglePause();
    case Command::Undo:
        return m_activity.undo();
    case Command::Redo:
        return m_activity.redo();
    case Command::Hint:
        return m_activity.hint();
    case Command::Solve:
        return m_activity.solve();
    case Command::Stop:
        if (m_activity.hasWaitingGame() && !m_activity.isPlaying() && !m_activity.isSearching())
            return m_activity.returnToWaitingGame();
        return m_activity.stop();
    case Command::PlayPause:
        return m_activity.togglePlayback();
    case Command::StepBack:
        return m_activity.stepBy(-1);
    case Command::StepForward:
        return m_activity.stepBy(1);
    case Command::ToStart:
        return m_activity.seek(0);
    case Command::ToEnd:
        return m_activity.seek(std::numeric_limits<int>::max());
    default: // The rest mean something else on each page, or are not a page's.
        break;
    }
}

bool Page::returnKeys()
{
    const QWidget *focus = window()->focusWidget();
    takeFocus();
    return focus && focus != m_keyTaker && !qobject_cast<const CellView *>(focus);
}

bool Page::canPerform(Command command) const
{
    if (command == Command::Hint || command == Command::Solve || command == Command::ShowSolution)
        return !m_activity.isWon();
    if (command == Command::FindShortest) // All of a clock's solutions are of one length.
        return m_navigator.home() == Screen::Sliding;
    if (command == Command::Pause)
        return m_activity.canPause();
    return (command != Command::Undo || m_activity.undoReach() != Activity::Reach::Nowhere) &&
           (command != Command::Redo || m_activity.redoReach() != Activity::Reach::Nowhere);
}

QString Page::tipOf(Command command, const QString &text) const
{
    if (command == Command::Hint || command == Command::ShowSolution)
        return tr("A game with help sets no record");
    if (command != Command::Compact || m_navigator.isCompact())
        return text;
    if (QGuiApplication::platformName().startsWith("wayland")) // It lets no program stay on top.
        return tr("Shrink to a small window beside your other game. To keep it on top, use the menu of its title bar");
    return tr("Shrink to a small window that stays on top of your other game");
}

QPushButton *Page::commandButton(Command command, const char *role, const QString &text)
{
    QPushButton *button =
        makeButton(text.isEmpty() ? nameOf(command) : text, [this, command] { emit commandWanted(command); }, role);
    setKeyTip(button, tipOf(command, button->text()), command);
    if (infoOf(command).taker == CommandInfo::Taker::Page) {
        connect(this, &Page::commandsChanged, button, [this, button, command] {
            if (button->hasFocus() && !canPerform(command))
                takeFocus(); // Or Qt would hand the keys to whatever comes next.
            button->setEnabled(canPerform(command));
        });
    }
    return button;
}

bool Page::leadsToAnotherGame(Command command) const
{
    return (command == Command::Undo && m_activity.undoReach() != Activity::Reach::WithinGame) ||
           (command == Command::Redo && m_activity.redoReach() != Activity::Reach::WithinGame);
}

void Page::arrange(QWidget *board, QLayout *panel, bool keepsRoomForBar)
{
    QFrame *side = card(panel);
    side->setMinimumWidth(std::max(310, 24 * fontMetrics().horizontalAdvance(u'M')));
    side->setMaximumWidth(side->minimumWidth() * 4 / 3);
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *layers = new QGridLayout;
    layers->addWidget(board, 0, 0);
    layers->addWidget(makeCurtain(), 0, 0);
    auto *bar = new PlaybackBar(m_activity);
    QSizePolicy policy = bar->sizePolicy();
    policy.setRetainSizeWhenHidden(keepsRoomForBar);
    bar->setSizePolicy(policy);
    setLayout(column({makeWayBack(), {row({{layers, 3}, {side, 2}}, 12), 1}, bar}, 10));
    timeWhileShown(board);
    setKeyTaker(board);
}

QWidget *Page::makeWayBack()
{
    QPushButton *back =
        makeButton(tr("Back to playing"), Qt::Key_Escape, [this] { m_activity.returnToWaitingGame(); }, "primary");
    QFrame *strip =
        card(row({{makeParagraph(tr("The puzzle that you had open is paused, and waits for you.")), 1}, back}));
    strip->layout()->setContentsMargins(14, 4, 4, 4);
    if (!m_activity.hasWaitingGame())
        strip->hide();
    connect(&m_activity, &Activity::changed, strip, [this, strip] { strip->setVisible(m_activity.hasWaitingGame()); });
    return strip;
}

QWidget *Page::makeCurtain()
{
    QPushButton *goOn = makeButton(tr("Resume"), [this] { perform(Command::Pause); }, "primary");
    QFrame *curtain = card(column({nullptr, row({nullptr, makeLabel(tr("Paused"), "headline"), nullptr}),
                                   row({nullptr, goOn, nullptr}), nullptr}));
    if (!m_activity.isPaused())
        curtain->hide();
    connect(&m_activity, &Activity::changed, curtain, [this, curtain] { curtain->setVisible(m_activity.isPaused()); });
    return curtain;
}

bool Page::eventFilter(QObject * /*board*/, QEvent *event)
{
    if (event->type() == QEvent::Hide && !event->spontaneous())
        m_activity.setInView(false);
    else if (event->type() == QEvent::Show)
        m_activity.setInView(true);
    return false;
}

} // namespace clockslide::ui
