#include "ui/new_game/new_board_sheet.h"

#include "ui/game/examples.h"
#include "ui/new_game/card_pictures.h"
#include "ui/sliding/presets.h"

namespace clockslide::ui {

using sliding::Size;

NewBoardSheet::NewBoardSheet(SlidingSession &session, Navigator &navigator)
    : NewGameSheet(session, navigator), m_order(session.dealer().usual()),
      m_photo(std::exchange(m_order.photo, nullptr))
{
    QWidget *options = makeOptions();
    Card *chosen = nullptr;
    for (int index = 0; index < std::ssize(boardChoices); ++index) {
        const ModeChoice &choice = boardChoices[index];
        if (*choice.label == 0)
            continue;
        const auto choose = [this, index] {
            if (boardChoices[m_order.choice].mode != boardChoices[index].mode)
                m_order.choice = index;
            refresh();
        };
        Card *card = addWay({Text::tr(choice.label), Text::tr(choice.blurb), boardModePicture(rulesOf(choice.mode)),
                             [this, &session] { session.dealer().deal(m_order); }, options, choose});
        chosen = choice.mode == boardChoices[m_order.choice].mode ? card : chosen;
        if (index > 0)
            continue;
        addDaily();
        addWay({.name = tr("Photo"),
                .blurb = tr("Use any picture"),
                .picture = photoPicture(),
                .start = [&navigator] { navigator.go(Screen::Photo); },
                .startText = tr("Choose a picture…")});
    }
    const sliding::Puzzle example = io::readPuzzle(exampleBoards);
    addExample(tr("A start and a target, six moves apart"), pairPicture(example), example);
    assemble(chosen);
}

QWidget *NewBoardSheet::makeOptions()
{
    m_sides = new NumberSwitch(tr("Size"), {{"3x3", 3}, {"4x4", 4}, {"5x5", 5}},
                               [this](int side) { chooseSize({side, side}); });
    m_shuffle = new NumberSwitch(tr("Shuffle"), shuffleChoices(), [this](int distance) {
        m_order.distance = distance;
        refresh();
    });
    QPushButton *more = makeButton(tr("More options"), {});
    QWidget *sizeRow = optionRow(tr("Size"), {m_sides, more});
    m_shuffleRow = optionRow(tr("Shuffle"), {m_shuffle});
    m_legsRow = makeLegsRow();
    QWidget *rest = makeMoreOptions();
    QWidget *options = boxed(column({sizeRow, m_shuffleRow, m_legsRow, rest}, 6));

    // A choice that the plain options cannot show must not be out of sight.
    const Size size = m_order.target.size();
    const Choices shuffles = shuffleChoices();
    const bool isPlain = size.width == size.height && size.width >= 3 && size.width <= 5 &&
                         presetOf(m_order.target) == 0 &&
                         std::ranges::count(shuffles, m_order.distance, &Choices::value_type::second) > 0;
    more->setCheckable(true);
    more->setChecked(!isPlain);
    rest->setVisible(!isPlain);
    connect(more, &QPushButton::toggled, rest, &QWidget::setVisible);
    return options;
}

QWidget *NewBoardSheet::makeLegsRow()
{
    Choices counts;
    for (int index = 0; index < std::ssize(boardChoices); ++index) {
        if (boardChoices[index].legs > 0)
            counts.emplace_back(QString::number(boardChoices[index].legs), index);
    }
    m_legs = new NumberSwitch(tr("Boards"), counts, [this](int choice) {
        m_order.choice = choice;
        refresh();
    });
    return optionRow(tr("Boards"), {m_legs});
}

QWidget *NewBoardSheet::makeMoreOptions()
{
    m_size = new SizeChoice([this](Size size) { chooseSize(size); });
    Choices distances{{tr("Fully shuffled"), 0}};
    for (const int distance : {5, 10, 15, 20, 30, 40, 60, 80, 120, 200})
        distances.emplace_back(tr("Shuffled by %n move(s)", nullptr, distance), distance);
    m_distance = makeChoice(tr("Shuffle"), distances, [this](int distance) {
        m_order.distance = distance;
        refresh();
    });
    m_target = makeChoice(tr("Target"), presetChoices(),
                          [this](int preset) { m_order.target = presetBoard(m_order.target.size(), preset); });
    m_target->setPlaceholderText(tr("As now"));
    showNumber(m_target, presetOf(m_order.target));
    auto *keepsPhoto = new QCheckBox(tr("Keep the photo"));
    connect(keepsPhoto, &QCheckBox::toggled, this, [this](bool keeps) {
        m_order.photo = keeps ? m_photo : nullptr;
        refresh();
    });
    QWidget *rest =
        optionRow(tr("Any size"), {m_size, m_distance, makeLabel(tr("Target"), "caption"), m_target, keepsPhoto});
    keepsPhoto->setVisible(m_photo != nullptr);
    return rest;
}

void NewBoardSheet::chooseSize(Size size)
{
    if (size != m_order.target.size()) {
        m_order.target =
            numberIn(m_target) == randomPreset ? presetBoard(size, randomPreset) : resized(m_order.target, size);
        showNumber(m_target, numberIn(m_target) == randomPreset ? randomPreset : presetOf(m_order.target));
    }
    refresh();
}

void NewBoardSheet::refresh()
{
    const Size size = m_order.target.size();
    const ModeChoice &choice = boardChoices[m_order.choice];
    m_sides->showNumber(size.width == size.height ? size.width : 0);
    m_size->setChosen(size);
    m_shuffle->showNumber(m_order.distance);
    showNumber(m_distance, m_order.distance);
    m_shuffleRow->setVisible(!rulesOf(choice.mode).hasSeveralLegs());
    m_distance->setVisible(!rulesOf(choice.mode).hasSeveralLegs());
    m_legs->showNumber(m_order.choice);
    m_legsRow->setVisible(choice.legs > 0);
    showRecords(m_order.kind());
}

} // namespace clockslide::ui
