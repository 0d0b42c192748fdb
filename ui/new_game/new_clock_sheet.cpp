#include "ui/new_game/new_clock_sheet.h"

#include "core/io/text.h"
#include "core/io/wording/clock_wording.h"
#include "ui/game/examples.h"
#include "ui/new_game/card_pictures.h"

namespace clockslide::ui {

using clocks::Difficulty;

NewClockSheet::NewClockSheet(ClockSession &session, Navigator &navigator)
    : NewGameSheet(session, navigator), m_size(session.settings().clockSize()),
      m_difficulty(session.settings().difficulty()), m_countdown(session.settings().countdown())
{
    Card *chosen = nullptr;
    for (int index = 0; index < std::ssize(clockChoices); ++index) {
        const ModeChoice &choice = clockChoices[index];
        const ModeRules &rules = rulesOf(choice.mode);
        const auto deal = [this, &session, index] {
            Settings &settings = session.settings();
            settings.clockMode.set(index);
            settings.clockSize.set(m_size);
            settings.difficulty.set(m_difficulty);
            settings.countdown.set(m_countdown);
            session.deal();
        };
        Way way{Text::tr(choice.label), Text::tr(choice.blurb), clockModePicture(rules), deal};
        if (rules.hasSeveralLegs()) {
            way.options = makeParagraph(tr("You start with a minute. The clocks grow harder, and each one gives you "
                                           "more time. A mistake only costs time."));
            way.choose = [this, mode = choice.mode] { showRecords(Kind{.isClock = true, .mode = mode}); };
        } else {
            way.options = makeOptions();
            way.choose = [this] { refresh(); };
        }
        Card *card = addWay(way);
        chosen = index == session.settings().clockMode() ? card : chosen;
        if (index == 0)
            addDaily();
    }
    const clocks::Clock example = io::readClock(exampleClock);
    addExample(tr("Twelve numbers, and no record at stake"), clockPicture(example), example);
    assemble(chosen);
}

QWidget *NewClockSheet::makeOptions()
{
    const auto setter = [this](int &value) {
        return [this, &value](int number) {
            value = number;
            refresh();
        };
    };
    m_usualSizes = new NumberSwitch(tr("Numbers"), {{"6", 6}, {"8", 8}, {"10", 10}, {"13", 13}}, setter(m_size));
    m_anySize =
        makeChoice(tr("Numbers"), numberChoices(clocks::fewestDealtNodes, clocks::mostDealtNodes), setter(m_size));
    m_anySize->setPlaceholderText(tr("Other…"));
    Choices difficulties;
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
        difficulties.emplace_back(io::difficultyName(difficulty), static_cast<int>(difficulty));
    auto *levels = new NumberSwitch(tr("Difficulty"), difficulties, setter(m_difficulty));
    levels->showNumber(m_difficulty);
    Choices countdowns{{tr("No limit"), 0}};
    for (const int seconds : {15, 30, 45, 60, 90, 120, 300})
        countdowns.emplace_back(timeText(seconds), seconds);
    QComboBox *limit = makeChoice(tr("Time limit"), countdowns, setter(m_countdown));
    showNumber(limit, m_countdown);
    return boxed(column({optionRow(tr("Numbers"), {m_usualSizes, m_anySize}), optionRow(tr("Difficulty"), {levels}),
                         optionRow(tr("Time limit"), {limit})},
                        6));
}

void NewClockSheet::refresh()
{
    m_usualSizes->showNumber(m_size);
    showNumber(m_anySize, m_usualSizes->hasChoice() ? 0 : m_size);
    showRecords(Kind{.isClock = true, .width = m_size, .level = m_difficulty});
}

} // namespace clockslide::ui
