#include "ui/guide/route_page.h"

#include "core/io/wording/clock_wording.h"
#include "ui/clock/dial_view.h"
#include "ui/clock/order_check.h"
#include "ui/clock/route_panel.h"
#include "ui/guide/digit_field.h"
#include "ui/guide/picture_dial.h"
#include "ui/guide/step_buttons.h"
#include "ui/guide/watch_bar.h"
#include "ui/widgets/key_map.h"
#include "ui/widgets/remarks_panel.h"

#include <QGuiApplication>

namespace clockslide::ui {
namespace {

/// A number or two may have been corrected, while a clock that differs more is another one.
bool isOfPicture(const clocks::Clock &clock, const OtherGame &otherGame)
{
    const Excerpt *seen = otherGame.clock(clock.size());
    int differences = 0;
    for (int node = 0; node < clock.size() && seen; ++node)
        differences += seen->finding.numberAt(node) != clock.value(node) ? 1 : 0;
    return seen && differences <= 2;
}

} // namespace

RoutePage::RoutePage(TypedClock &typed, Activity &game, OtherGame &otherGame, const Desktop &desktop,
                     Navigator &navigator)
    : Page(typed, navigator), m_typed(typed), m_otherGame(otherGame), m_watch(typed, otherGame, desktop),
      m_dial(new DialView(typed)), m_picture(new PictureDial(typed, otherGame)), m_field(new DigitField),
      m_status(makeParagraph()), m_warning(makeParagraph({}, "caption")),
      m_remarks(new RemarksPanel(QBoxLayout::TopToBottom, [&typed] { typed.reveal(); }))
{
    typed.setIsGuiding(navigator.isCompact());
    QLayout *status = makeStatus();
    if (navigator.isCompact()) {
        auto *panel =
            new RoutePanel(typed, tr("Type the numbers, clockwise from the top. Enter goes to the next step."), true);
        panel->setMinimumHeight(50);
        setLayout(column({row({{m_field, 1}, commandButton(Command::Compact, "", tr("Full window"))}),
                          status,
                          {m_dial, 1},
                          {m_picture, 1},
                          panel,
                          new StepButtons(*this, typed.guide(), m_watch),
                          new WatchBar(m_watch)},
                         4));
    } else {
        QLayout *ways = row({commandButton(Command::Paste, "", tr("Paste")), commandButton(Command::FromScreen),
                             commandButton(Command::Open), makeEarlierButton(), nullptr},
                            6);
        // Half of the clocks on the way to a whole one have no route, and the dial must keep still.
        arrange(boxed(column({ways, {m_dial, 1}, {m_picture, 1}}, 2)), makePanel(status, game), true);
    }
    m_dial->setFocusPolicy(Qt::TabFocus); // A click must not end the typing.
    setKeyTaker(m_field);

    connect(m_field, &QLineEdit::textEdited, this, [this](const QString &text) {
        if (text.size() <= 1) // The next clock is being typed, and may happen to be like the picture's.
            m_otherGame.forget();
        m_typed.type(text);
    });
    connect(m_field, &QLineEdit::selectionChanged, this, [this] {
        m_dial->setEditedNode(m_field->selectedNode());
        m_picture->setEditedNode(m_field->selectedNode());
    });
    connect(m_field, &DigitField::entered, this, &RoutePage::enter);
    connect(m_field, &DigitField::backWanted, this, [this] { m_typed.stepBy(-1); });
    connect(m_field, &DigitField::clearWanted, this, [this] { perform(Command::New); });
    connect(m_field, &DigitField::nextSolutionWanted, this, [this] { m_typed.browse(1); });
    connect(m_dial, &DialView::pointedAt, m_field, &DigitField::selectNode);
    connect(m_picture, &PictureDial::pointedAt, m_field, &DigitField::selectNode);
    connect(&m_watch, &Watch::notice, this, &Page::notice);
    connect(&m_watch, &Watch::failed, &typed, &Activity::failure);
    connect(&typed, &Activity::changed, this, &RoutePage::refresh);
    connect(&typed, &Activity::gameReplaced, this, &RoutePage::followPicture);
    followPicture();
    emit commandsChanged();
}

void RoutePage::enter()
{
    if (m_watch.state() == Watch::State::Asking)
        return m_watch.takeOther();
    if (m_watch.isOn()) // The other game leads.
        return;
    if (m_picture->isVisibleTo(this) && m_typed.awaitsConfirming()) // A picture's route needs no confirming.
        m_typed.enter();
    m_typed.enter();
}

/// Typing after a picture begins the next clock, as a slip in a reading is mended by a click on its number.
void RoutePage::followPicture()
{
    refresh();
    if (m_picture->isVisibleTo(this))
        m_field->selectAll();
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
    if (command == Command::Stop)
        m_watch.stop();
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
    const bool hasPicture = isOfPicture(m_typed.position().clock(), m_otherGame);
    m_dial->setVisible(!hasPicture);
    m_picture->setVisible(hasPicture);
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
    showText(m_warning, doubt.isEmpty() && m_typed.awaitsConfirming() && !hasPicture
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
