#include "ui/follow/route_page.h"

#include "core/io/text.h"
#include "core/io/text/scanner.h"
#include "core/io/wording/clock_wording.h"
#include "ui/clock/dial_view.h"
#include "ui/clock/route_panel.h"
#include "ui/follow/digit_field.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace clockslide::ui {

RoutePage::RoutePage(RouteSession &session, bool isCompact)
    : ClockPage(session), m_session(session), m_dial(new DialView(session)), m_field(new DigitField),
      m_status(makeParagraph()), m_warning(makeParagraph({}, "caption"))
{
    const auto browseButton = [this](const QString &symbol, const QString &name, int offset) {
        QPushButton *button = makeButton(symbol, [this, offset] { m_session.browse(offset); }, "icon");
        button->setFixedSize(26, 24);
        button->setAccessibleName(name);
        button->setToolTip(offset > 0 ? withKey(name, Qt::Key_Plus) : name);
        return button;
    };
    m_browser =
        boxed(row({browseButton("<", tr("Previous solution"), -1), browseButton(">", tr("Next solution"), 1)}, 0));
    QLayout *status = column({row({{m_status, 1}, m_browser}), m_warning}, 0);
    QPushButton *compact = makeButton(isCompact ? tr("Full size") : tr("Compact"), [this] { emit compactToggled(); });
    compact->setToolTip(withKey(tr("A small window that stays on top"), Qt::CTRL | Qt::Key_M));

    if (isCompact) {
        auto *panel = new RoutePanel(session, tr("Enter: next. Minus: back. Full stop: clear."), true);
        panel->setMinimumHeight(50);
        setLayout(column({row({{m_field, 1}, compact}), status, {m_dial, 1}, panel}, 4));
    } else {
        const QString help =
            tr("Type the digits; the route appears at once. Compare the dial with the game before you follow it.\n\n"
               "Enter: next step\nMinus: step back\nFull stop: clear for the next clock\n"
               "/ and *: pick a digit to correct\nPlus: another solution");
        QPushButton *play = makeButton(tr("Play it"), [this] { emit playWanted(m_session.position().clock()); });
        QLayout *entry = column({makeLabel(m_field->accessibleName(), "caption"), m_field, status}, 4);
        setLayout(column({arrange(m_dial, column({makePageSwitch(PageId::ClockRoute),
                                                  entry,
                                                  {new RoutePanel(session, help), 1},
                                                  row({makeEarlierButton(), play, compact})}))}));
    }
    m_dial->setFocusPolicy(Qt::TabFocus); // A click must not end the typing.
    setKeyTaker(m_field);

    connect(m_field, &QLineEdit::textEdited, this, &RoutePage::readField);
    connect(m_field, &QLineEdit::selectionChanged, this, [this] { m_dial->setEditedNode(m_field->selectedNode()); });
    connect(m_field, &DigitField::stepWanted, this, &RoutePage::step);
    connect(m_field, &DigitField::clearWanted, this, [this] { perform(Command::New); });
    connect(m_field, &DigitField::nextSolutionWanted, this, [this] { m_session.browse(1); });
    connect(m_field, &DigitField::pasteWanted, this, &RoutePage::pasteWanted);
    connect(m_dial, &DialView::pointedAt, m_field, &DigitField::selectNode);
    connect(&session, &Session::gameReplaced, this, &RoutePage::showClockInField);
    connect(&session, &Session::changed, this, &RoutePage::refresh);
    showClockInField();
}

QPushButton *RoutePage::makeEarlierButton()
{
    QPushButton *button = makeButton(tr("Earlier"), {});
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString &line : m_session.settings().earlierClocks()) {
            menu->addAction(QString(line).replace(u',', u' '), this, [this, line] {
                m_session.clear();
                m_field->setText(line);
                readField();
            });
        }
        if (menu->isEmpty())
            menu->addAction(tr("No earlier clocks yet"))->setEnabled(false);
    });
    return button;
}

void RoutePage::perform(Command command)
{
    if (command == Command::New) {
        m_session.clear();
        showClockInField();
    }
    if (command == Command::New || command == Command::Edit)
        m_field->setFocus();
    else
        Page::perform(command);
}

void RoutePage::readField()
{
    m_error.clear();
    m_stepsWaiting = 0;
    m_isTyping = true;
    try {
        const clocks::Clock clock =
            m_field->text().trimmed().isEmpty() ? clocks::Clock() : io::readClock(m_field->text());
        ClockSession::checkFitsDial(clock);
        m_session.enter(clock);
    } catch (const Error &error) {
        const bool isStrayZero = io::isWholeNumber(m_field->text()) && m_field->text().contains(u'0');
        m_error =
            isStrayZero ? tr("A clock has no 0. For numbers above 9, type spaces between them.") : error.message();
        m_session.enterNonsense();
    }
    m_isTyping = false;
    refresh();
}

void RoutePage::showClockInField()
{
    if (m_isTyping)
        return;
    const std::vector<int> &values = m_session.position().clock().values();
    const bool areDigits = std::ranges::all_of(values, [](int value) { return value < 10; });
    m_field->setText(joined(values, areDigits ? "" : " "));
    m_error.clear();
    m_stepsWaiting = 0;
    refresh();
}

void RoutePage::step(int steps)
{
    if (m_session.game().plan())
        m_session.seek(m_session.game().planStep() + steps);
    else if (m_session.isSearching())
        m_stepsWaiting += steps;
    else if (steps < 0)
        m_session.rewindTo(m_session.game().moveCount() + steps);
}

void RoutePage::refresh()
{
    if (m_stepsWaiting != 0 && !m_session.isSearching())
        step(std::exchange(m_stepsWaiting, 0));
    const auto &survey = m_session.survey();
    m_status->setText(status());
    setRole(m_status, !m_error.isEmpty() || m_session.deadEnd() ? "bad" : "good");
    m_browser->setVisible(m_error.isEmpty() && survey && survey->count.solutions > 1);
    // Below the game's smallest clock, the user is still typing.
    const clocks::Clock &clock = m_session.position().clock();
    showText(m_warning,
             clock.size() >= clocks::fewestDealtNodes ? io::ClockWording(clock).oversizeWarning() : QString());
}

QString RoutePage::status() const
{
    const int size = m_session.position().clock().size();
    if (!m_error.isEmpty() || size == 0)
        return m_error;
    QString numbers = tr("%n number(s)", nullptr, size);
    const auto &survey = m_session.survey();
    if (!survey)
        return numbers;
    const QString count = QString::number(survey->count.solutions) + (survey->count.isComplete ? "" : "+");
    const QString solutions =
        survey->index < 0 ? tr("%1 solutions").arg(count) : tr("solution %1 of %2").arg(survey->index + 1).arg(count);
    return numbers + " · " + solutions;
}

} // namespace clockslide::ui
