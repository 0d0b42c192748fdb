#include "ui/shell/top_bar.h"

#include "ui/widgets/key_map.h"

namespace clockslide::ui {
namespace {

constexpr std::array placeCommands{Command::ChooseGame, Command::Edit, Command::Learn, Command::History};

} // namespace

TopBar::TopBar(Workspace &workspace)
    : m_workspace(workspace), m_tabs(new Switch(
                                  {tr("Clock"), tr("Sliding")}, [this](int index) { chooseTab(index == 1); }, "tab")),
      m_places(new Switch(
          {tr("New game"), nameOf(Command::Edit), nameOf(Command::Learn), nameOf(Command::History)},
          [this](int index) {
              // In the editor, that command would play the puzzle.
              if (placeCommands[index] != Command::Edit || place() != Command::Edit)
                  emit commandChosen(placeCommands[index]);
              refresh();
          },
          "flat"))
{
    setKeyTip(m_tabs->button(0), tr("The Hands of Time, from Final Fantasy XIII-2"), Command::ClockTab);
    setKeyTip(m_tabs->button(1), tr("Sliding puzzles"), Command::SlidingTab);
    for (int index = 0; index < std::ssize(placeCommands); ++index)
        setKeyTip(m_places->button(index), m_places->button(index)->text(), placeCommands[index]);
    setLayout(row({m_tabs, nullptr, m_places}));
    layout()->setContentsMargins(12, 0, 12, 0);
    connect(&workspace.navigator(), &Navigator::changed, this, &TopBar::refresh);
    refresh();
}

std::optional<Command> TopBar::place() const
{
    switch (m_workspace.navigator().screen()) {
    case Screen::NewClock:
    case Screen::NewBoard:
    case Screen::Calendar:
    case Screen::Photo:
        return Command::ChooseGame;
    case Screen::ClockRoute:
    case Screen::Editor:
    case Screen::PictureReading:
        return Command::Edit;
    case Screen::Learn:
    case Screen::Drill:
    case Screen::Lesson:
        return Command::Learn;
    case Screen::History:
        return Command::History;
    default:
        return std::nullopt;
    }
}

/// Someone who has chosen what to do and then picks the other puzzle wants to do it with that. Otherwise a tab leads to
/// its game.
void TopBar::chooseTab(bool isBoard)
{
    Navigator &navigator = m_workspace.navigator();
    const bool isOther = isBoard != navigator.isOnBoards();
    if (isOther && place() == Command::ChooseGame)
        navigator.go(newGameOf(isBoard));
    else if (isOther && place() == Command::Edit)
        m_workspace.openSolver(isBoard);
    else
        m_workspace.openGame(isBoard);
    refresh();
}

void TopBar::refresh()
{
    m_tabs->setCurrent(m_workspace.navigator().isOnBoards() ? 1 : 0);
    m_places->setCurrent(
        static_cast<int>(std::ranges::find(placeCommands, place().value_or(Command::Stop)) - placeCommands.begin()));
}

} // namespace clockslide::ui
