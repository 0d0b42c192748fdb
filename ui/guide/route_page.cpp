#include "ui/guide/route_page.h"

#include "core/io/wording/clock_wording.h"
#include "ui/clock/dial_view.h"
#include "ui/clock/order_check.h"
#include "ui/clock/route_panel.h"
#include "ui/guide/digit_field.h"
#include "ui/widgets/key_map.h"
#include "ui/widgets/remarks_panel.h"

#include <QGuiApplication>

namespace clockslide::ui {

RoutePage::RoutePage(TypedClock &typed, Activity &game, Navigator &navigator)
    : Page(typed, navigator), m_typed(typed), m_dial(new DialView(typed)), m_field(new DigitField),
      m_status(makeParagraph()), m_warning(makeParagraph({}, "caption")),
      m_remarks(new RemarksPanel(QBoxLayout::TopToBottom, [&typed] { typed.reveal(); }))
{
    QLayout *status = makeStatus();
    if (navigator.isCompact()) {
        auto *panel =
            new RoutePanel(typed, tr("Type the numbers, clockwise from the top. Enter goes to the next step."), true);
        panel->setMinimumHeight(50);
        setLayout(column(
            {row({{m_field, 1}, commandButton(Command::Compact, "", tr("Full window"))}), status, {m_dial, 1}, panel},
            4));
    } else {
        QLayout *ways = row({commandButton(Command::Paste, "", tr("Paste")), commandButton(Command::FromScreen),
                             commandButton(Command::Open), makeEarlierButton(), nullptr},
                            6);
        // Half of the clocks on the way to a whole one have no route, and the dial must keep still.
        arrange(boxed(column({ways, {m_dial, 1}}, 2)), makePanel(status, game), true);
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
    emit commandsChanged();
}

QLayout *RoutePage::makeStatus()
{
    const auto browseButton = [this](const QString &symbol, const QString &name, int offset) {
        QPushButton *button = makeSymbolButton(symbol, name, [this, offset] { m_typed.browse(offset); });
        button->setFixedWidth(34);
        if (offset > 0)
            button->setToolTip(withKey(name, Qt::Key_Plus));
        return button;
    };
    m_browser =
        boxed(row({browseButton("<", tr("Previous solution"), -1), browseButton(">", tr("Next solution"), 1)}, 4));
    return column({row({{m_status, 1}, m_browser}), m_warning, m_remarks}, 2);
}

QLayout *RoutePage::makePanel(QLayout *status, Activity &game)
{
    QBoxLayout *digits = row({}, 3);
    for (int value = 1; value <= 6; ++value) // The game has no other.
        digits->addWidget(makeButton(QString::number(value), [this, value] { m_field->take(QString::number(value)); }));
    digits->addWidget(makeButton(tr("Erase"), [this] { m_field->backspace(); }), 1);
    for (int index = 0; index < digits->count(); ++index)
        digits->itemAt(index)->widget()->setMinimumWidth(30);
    m_field->setToolTip(tr("Enter: next step\nMinus: step back\nFull stop: clear for the next clock\n/ and *: pick a "
                           "digit to correct\nPlus: another solution"));
    QPushButton *play = makeButton(tr("Play it"), [this, &game] {
        game.replaceGame(io::newGame(m_typed.position().clock()));
        navigator().go(Screen::ClockPlay);
    });
    QPushButton *guide = commandButton(Command::Compact);
    QPushButton *exporter = commandButton(Command::Export, "flat", tr("Export…"));
    m_reveal = commandButton(Command::ShowSolution, "primary");
    m_check = new OrderCheck(m_typed);
    m_check->hide();
    m_leads = {play, exporter};
    QPushButton *close = makeButton(tr("Close"), [this] { navigator().go(Screen::ClockPlay); }, "flat");

    QLayout *entry =
        column({row({makeLabel(tr("The Hands of Time"), "figure"), nullptr, close}),
                makeParagraph(tr("Enter its numbers, clockwise from the top:"), "caption"), m_field, digits},
               4);
    auto *steps = new RoutePanel(m_typed, {});
    return column({entry,
                   {scrolling(column(
                        {status, m_check, {steps, 1}, row({commandButton(Command::Check, "flat"), exporter}, 0)}, 6)),
                    1},
                   m_reveal,
                   row({play, {guide, 1}}, 4)},
                  5);
}

QPushButton *RoutePage::makeEarlierButton()
{
    return makeMenuButton(tr("Recent…"), [this](QMenu &menu) {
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
    } else if (command == Command::ShowSolution || command == Command::ShowFromStart) {
        m_typed.reveal();
        if (command == Command::ShowFromStart)
            m_typed.restart();
    } else if (command == Command::Check) {
        m_check->show();
        m_check->setFocus();
    } else {
        Page::perform(command);
    }
}

bool RoutePage::canPerform(Command command) const
{
    const bool isSettled = m_typed.position().clock().size() > 0 && m_typed.remarks().doubts.isEmpty();
    if (command == Command::ShowSolution || command == Command::ShowFromStart || command == Command::Check)
        return isSettled && (command != Command::Check || m_check);
    return Page::canPerform(command);
}

bool RoutePage::checkWhole()
{
    if (!m_typed.remarks().doubts.isEmpty())
        emit notice(tr("First say whether this is your puzzle."));
    return m_typed.remarks().doubts.isEmpty();
}

void RoutePage::refresh()
{
    if (m_field->text() != m_typed.text())
        m_field->setText(m_typed.text());
    const auto &survey = m_typed.survey();
    m_status->setText(status());
    m_remarks->present(m_typed.remarks());
    const bool hasDoubts = !m_typed.remarks().doubts.isEmpty();
    for (QWidget *lead : std::as_const(m_leads))
        lead->setEnabled(m_typed.position().clock().size() > 0 && !hasDoubts);
    if (m_reveal)
        m_reveal->setVisible(m_typed.isHeldBack() && !hasDoubts);
    m_browser->setVisible(m_typed.error().isEmpty() && !m_typed.isHeldBack() && survey && survey->count.solutions > 1);
    // Below the game's smallest clock, the user is still typing.
    const clocks::Clock &clock = m_typed.position().clock();
    const QString doubt = clock.size() >= clocks::fewestDealtNodes || m_typed.text().contains(u' ')
                              ? io::ClockWording(clock).oversizeWarning()
                              : QString();
    showText(m_warning, doubt.isEmpty() && m_typed.awaitsConfirming()
                            ? tr("Compare the dial with your game, then press Enter.")
                            : doubt);
    setRole(m_status, !m_typed.error().isEmpty() || m_typed.deadEnd() || !doubt.isEmpty() ? "bad" : "good");
}

QString RoutePage::status() const
{
    const int size = m_typed.position().clock().size();
    if (!m_typed.error().isEmpty() || size == 0)
        return m_typed.error();
    QString numbers = tr("%n number(s)", nullptr, size);
    const auto &survey = m_typed.survey();
    if (!survey || m_typed.isHeldBack())
        return numbers;
    const QString count = QString::number(survey->count.solutions) + (survey->count.isComplete ? "" : "+");
    const QString solutions =
        survey->index < 0 ? tr("%1 solutions").arg(count) : tr("solution %1 of %2").arg(survey->index + 1).arg(count);
    return numbers + " · " + solutions;
}

} // namespace clockslide::ui
