#include "ui/guide/route_page.h"

#include "core/io/wording/clock_wording.h"
#include "ui/clock/dial_view.h"
#include "ui/clock/route_panel.h"
#include "ui/guide/digit_field.h"
#include "ui/widgets/controls.h"

#include "ui/widgets/key_map.h"
#include <QGuiApplication>
#include <QMenu>

namespace clockslide::ui {

RoutePage::RoutePage(ClockFollower &follower, Activity &game, Navigator &navigator)
    : ClockPage(follower, navigator), m_follower(follower), m_dial(new DialView(follower)), m_field(new DigitField),
      m_status(makeParagraph()), m_warning(makeParagraph({}, "caption"))
{
    const bool isCompact = navigator.isCompact();
    const auto browseButton = [this](const QString &symbol, const QString &name, int offset) {
        QPushButton *button = makeButton(symbol, [this, offset] { m_follower.browse(offset); }, "icon");
        button->setFixedSize(26, 24);
        button->setAccessibleName(name);
        button->setToolTip(offset > 0 ? withKey(name, Qt::Key_Plus) : name);
        return button;
    };
    m_browser =
        boxed(row({browseButton("<", tr("Previous solution"), -1), browseButton(">", tr("Next solution"), 1)}, 0));
    QLayout *status = column({row({{m_status, 1}, m_browser}), m_warning}, 0);
    QPushButton *compact =
        makeButton(isCompact ? tr("Full size") : tr("Compact"), [this] { emit commandWanted(Command::Compact); });
    const bool isWayland = QGuiApplication::platformName().startsWith("wayland"); // It lets no program stay on top.
    setKeyTip(compact,
              isWayland ? tr("A small window. To keep it on top, use the menu of its title bar")
                        : tr("A small window that stays on top"),
              Command::Compact);

    if (isCompact) {
        auto *panel = new RoutePanel(follower, tr("Enter: next. Minus: back. Full stop: clear."), true);
        panel->setMinimumHeight(50);
        setLayout(column({row({{m_field, 1}, compact}), status, {m_dial, 1}, panel}, 4));
    } else {
        const QString help =
            tr("For the Hands of Time in Final Fantasy XIII-2.") + "\n\n" +
            tr("Type the digits; the route appears at once. Compare the dial with the game before you follow it.\n\n"
               "Enter: confirm, then next step\nMinus: step back\nFull stop: clear for the next clock\n"
               "/ and *: pick a digit to correct\nPlus: another solution");
        QPushButton *play = makeButton(tr("Play it"), [&follower, &game, &navigator] {
            if (follower.position().clock().size() > 0)
                game.replaceGame(io::newGame(follower.position().clock()));
            navigator.go(Screen::ClockPlay);
        });
        QLayout *entry = column({makeLabel(m_field->accessibleName(), "caption"), m_field, status}, 4);
        setLayout(column({arrange(m_dial, column({makePageSwitch(Screen::ClockRoute),
                                                  entry,
                                                  {new RoutePanel(follower, help), 1},
                                                  row({makeEarlierButton(), play, compact})}))}));
    }
    m_dial->setFocusPolicy(Qt::TabFocus); // A click must not end the typing.
    setKeyTaker(m_field);

    connect(m_field, &QLineEdit::textEdited, &follower, &ClockFollower::type);
    connect(m_field, &QLineEdit::selectionChanged, this, [this] { m_dial->setEditedNode(m_field->selectedNode()); });
    connect(m_field, &DigitField::entered, &follower, &ClockFollower::enter);
    connect(m_field, &DigitField::backWanted, this, [this] { m_follower.stepBy(-1); });
    connect(m_field, &DigitField::clearWanted, this, [this] { perform(Command::New); });
    connect(m_field, &DigitField::nextSolutionWanted, this, [this] { m_follower.browse(1); });
    connect(m_dial, &DialView::pointedAt, m_field, &DigitField::selectNode);
    connect(&follower, &Activity::changed, this, &RoutePage::refresh);
    refresh();
}

QPushButton *RoutePage::makeEarlierButton()
{
    QPushButton *button = makeButton(tr("Earlier"), {});
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString &line : m_follower.settings().earlierClocks()) {
            menu->addAction(QString(line).replace(u',', u' '), this, [this, line] {
                m_follower.clear();
                m_follower.type(line);
            });
        }
        if (menu->isEmpty())
            menu->addAction(tr("No earlier clocks yet"))->setEnabled(false);
    });
    return button;
}

void RoutePage::perform(Command command)
{
    if (command == Command::New)
        m_follower.clear();
    if (command == Command::Stop || command == Command::Solve)
        m_guide.pause();
    if (command == Command::New || command == Command::Edit) {
        m_field->setFocus();
        m_field->selectAll(); // Typing a whole clock is more common than changing one.
    } else if (navigator().isCompact() && (command == Command::PlayPause || command == Command::Solve)) {
        if (m_follower.isWon())
            m_follower.restart();
        m_guide.togglePace();
    } else {
        Page::perform(command);
    }
}

void RoutePage::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous())
        m_guide.pause();
}

void RoutePage::refresh()
{
    if (m_field->text() != m_follower.text())
        m_field->setText(m_follower.text());
    const auto &survey = m_follower.survey();
    m_status->setText(status());
    m_browser->setVisible(m_follower.error().isEmpty() && survey && survey->count.solutions > 1);
    // Below the game's smallest clock, the user is still typing.
    const clocks::Clock &clock = m_follower.position().clock();
    const QString doubt = clock.size() >= clocks::fewestDealtNodes || m_follower.text().contains(u' ')
                              ? io::ClockWording(clock).oversizeWarning()
                              : QString();
    showText(m_warning,
             doubt.isEmpty() && m_follower.awaitsConfirming() ? tr("Press Enter when the clock is complete.") : doubt);
    setRole(m_status, !m_follower.error().isEmpty() || m_follower.deadEnd() || !doubt.isEmpty() ? "bad" : "good");
}

QString RoutePage::status() const
{
    const int size = m_follower.position().clock().size();
    if (!m_follower.error().isEmpty() || size == 0)
        return m_follower.error();
    QString numbers = tr("%n number(s)", nullptr, size);
    const auto &survey = m_follower.survey();
    if (!survey)
        return numbers;
    const QString count = QString::number(survey->count.solutions) + (survey->count.isComplete ? "" : "+");
    const QString solutions =
        survey->index < 0 ? tr("%1 solutions").arg(count) : tr("solution %1 of %2").arg(survey->index + 1).arg(count);
    return numbers + " · " + solutions;
}

} // namespace clockslide::ui
