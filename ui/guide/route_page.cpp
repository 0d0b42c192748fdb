#include "ui/guide/route_page.h"

#include "core/io/wording/clock_wording.h"
#include "ui/clock/dial_view.h"
#include "ui/clock/page_switch.h"
#include "ui/clock/route_panel.h"
#include "ui/guide/digit_field.h"
#include "ui/widgets/key_map.h"

#include <QGuiApplication>

namespace clockslide::ui {

RoutePage::RoutePage(TypedClock &typed, Activity &game, Navigator &navigator)
    : Page(typed, navigator), m_typed(typed), m_dial(new DialView(typed)), m_field(new DigitField),
      m_status(makeParagraph()), m_warning(makeParagraph({}, "caption"))
{
    const bool isCompact = navigator.isCompact();
    const auto browseButton = [this](const QString &symbol, const QString &name, int offset) {
        QPushButton *button = makeSymbolButton(symbol, name, [this, offset] { m_typed.browse(offset); }, "icon");
        button->setFixedSize(26, 24);
        if (offset > 0)
            button->setToolTip(withKey(name, Qt::Key_Plus));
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
        auto *panel = new RoutePanel(typed, tr("Enter: next. Minus: back. Full stop: clear."), true);
        panel->setMinimumHeight(50);
        setLayout(column({row({{m_field, 1}, compact}), status, {m_dial, 1}, panel}, 4));
    } else {
        const QString help =
            tr("For the Hands of Time in Final Fantasy XIII-2.") + "\n\n" +
            tr("Type the digits; the route appears at once. Compare the dial with the game before you follow it.\n\n"
               "Enter: confirm, then next step\nMinus: step back\nFull stop: clear for the next clock\n"
               "/ and *: pick a digit to correct\nPlus: another solution");
        QPushButton *play = makeButton(tr("Play it"), [&typed, &game, &navigator] {
            if (typed.position().clock().size() > 0)
                game.replaceGame(io::newGame(typed.position().clock()));
            navigator.go(Screen::ClockPlay);
        });
        QLayout *entry = column({makeLabel(m_field->accessibleName(), "caption"), m_field, status}, 4);
        setLayout(column({arrange(m_dial, column({makePageSwitch(Screen::ClockRoute, navigator),
                                                  entry,
                                                  {new RoutePanel(typed, help), 1},
                                                  row({makeEarlierButton(), play, compact})}))}));
    }
    m_dial->setFocusPolicy(Qt::TabFocus); // A click must not end the typing.
    setKeyTaker(m_field);

    connect(m_field, &QLineEdit::textEdited, &typed, &TypedClock::type);
    connect(m_field, &QLineEdit::selectionChanged, this, [this] { m_dial->setEditedNode(m_field->selectedNode()); });
    connect(m_field, &DigitField::entered, &typed, &TypedClock::enter);
    connect(m_field, &DigitField::backWanted, this, [this] { m_typed.stepBy(-1); });
    connect(m_field, &DigitField::clearWanted, this, [this] { perform(Command::New); });
    connect(m_field, &DigitField::nextSolutionWanted, this, [this] { m_typed.browse(1); });
    connect(m_dial, &DialView::pointedAt, m_field, &DigitField::selectNode);
    connect(&typed, &Activity::changed, this, &RoutePage::refresh);
    refresh();
}

QPushButton *RoutePage::makeEarlierButton()
{
    return makeMenuButton(tr("Earlier"), [this](QMenu &menu) {
        for (const QString &line : m_typed.settings().earlierClocks()) {
            menu.addAction(QString(line).replace(u',', u' '), this, [this, line] {
                m_typed.clear();
                m_typed.type(line);
            });
        }
        if (menu.isEmpty())
            menu.addAction(tr("No earlier clocks yet"))->setEnabled(false);
    });
}

void RoutePage::perform(Command command)
{
    if (command == Command::New)
        m_typed.clear();
    if (command == Command::New || command == Command::Edit) {
        m_field->setFocus();
        m_field->selectAll(); // Typing a whole clock is more common than changing one.
    } else {
        Page::perform(command);
    }
}

void RoutePage::refresh()
{
    if (m_field->text() != m_typed.text())
        m_field->setText(m_typed.text());
    const auto &survey = m_typed.survey();
    m_status->setText(status());
    m_browser->setVisible(m_typed.error().isEmpty() && survey && survey->count.solutions > 1);
    // Below the game's smallest clock, the user is still typing.
    const clocks::Clock &clock = m_typed.position().clock();
    const QString doubt = clock.size() >= clocks::fewestDealtNodes || m_typed.text().contains(u' ')
                              ? io::ClockWording(clock).oversizeWarning()
                              : QString();
    showText(m_warning,
             doubt.isEmpty() && m_typed.awaitsConfirming() ? tr("Press Enter when the clock is complete.") : doubt);
    setRole(m_status, !m_typed.error().isEmpty() || m_typed.deadEnd() || !doubt.isEmpty() ? "bad" : "good");
}

QString RoutePage::status() const
{
    const int size = m_typed.position().clock().size();
    if (!m_typed.error().isEmpty() || size == 0)
        return m_typed.error();
    QString numbers = tr("%n number(s)", nullptr, size);
    const auto &survey = m_typed.survey();
    if (!survey)
        return numbers;
    const QString count = QString::number(survey->count.solutions) + (survey->count.isComplete ? "" : "+");
    const QString solutions =
        survey->index < 0 ? tr("%1 solutions").arg(count) : tr("solution %1 of %2").arg(survey->index + 1).arg(count);
    return numbers + " · " + solutions;
}

} // namespace clockslide::ui
