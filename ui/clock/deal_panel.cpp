#include "ui/clock/deal_panel.h"

#include "core/io/wording/clock_wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/records.h"

#include <QFormLayout>

namespace clockslide::ui {

using clocks::Difficulty;

DealPanel::DealPanel(ClockSession &session, Navigator &navigator)
{
    Settings &settings = session.settings();
    Choices difficulties;
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
        difficulties.emplace_back(io::difficultyName(difficulty), static_cast<int>(difficulty));
    Choices countdowns{{tr("Off"), 0}};
    for (const int seconds : {15, 30, 45, 60, 90, 120, 300})
        countdowns.emplace_back(timeText(seconds), seconds);

    auto *form = new QFormLayout;
    form->setVerticalSpacing(4);
    const auto option = [&](const QString &name, const Choices &choices, Settings::Value<int> &value) {
        QComboBox *box = makeChoice(name, choices, settings, value);
        connect(box, &QComboBox::activated, &session, &ClockSession::noteChoice);
        form->addRow(name, box);
        return box;
    };
    option(tr("Mode"), modeChoices(clockChoices), settings.clockMode);
    const QList<QComboBox *> ofOneClock{
        option(tr("Numbers"), numberChoices(clocks::fewestDealtNodes, clocks::mostDealtNodes), settings.clockSize),
        option(tr("Difficulty"), difficulties, settings.difficulty),
        option(tr("Countdown"), countdowns, settings.countdown)};
    QLabel *rules = makeParagraph(tr("The clocks grow harder. You start with a minute, and each new clock adds two "
                                     "seconds for each of its numbers. A dead end only costs time."));
    setLayout(
        column({scrolling(column({makeButton(tr("The day's puzzle…"), [&navigator] { navigator.go(Screen::Calendar); }),
                                  form, rules, new RecordLabel(session), nullptr})),
                makeButton(
                    tr("Start a new game"), [&session] { session.deal(); }, "primary")},
               4));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    const auto followMode = [form, ofOneClock, rules, &settings] {
        const bool isRun = rulesOf(clockChoices.at(settings.clockMode()).mode).hasSeveralLegs();
        for (QComboBox *box : ofOneClock)
            form->setRowVisible(box, !isRun);
        rules->setVisible(isRun);
    };
    connect(&settings, &Settings::changed, this, followMode);
    followMode();
}

} // namespace clockslide::ui
