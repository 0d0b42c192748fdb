#include "ui/sliding/editor/puzzle_editor.h"

#include "ui/sliding/editor/number_tray.h"
#include "ui/sliding/editor/verdict_panel.h"
#include "ui/sliding/presets.h"
#include "ui/widgets/key_map.h"
#include "ui/widgets/keys.h"

namespace clockslide::ui {

using namespace sliding;

namespace {

QString faultsOf(const Draft &draft, Numbering numbering)
{
    constexpr std::size_t mostListed = 9;
    std::vector<int> doubled;
    std::vector<int> missing;
    std::vector<int> tooLarge;
    std::vector<int> foreign;
    std::vector<int> counts(draft.size.cells());
    for (const int content : draft.tiles) {
        if (const std::optional<int> tile = draft.tileOf(content, numbering))
            ++counts[*tile];
        else if (content != Draft::empty)
            (content == numbering.absent ? foreign : tooLarge).push_back(content);
    }
    for (int tile = 0; tile < draft.size.cells(); ++tile) {
        // Where 0 is a tile, the blank has no number to be listed by.
        if (counts[tile] != 1 && (tile > 0 || numbering.first > 0))
            (counts[tile] == 0 ? missing : doubled).push_back(tile == 0 ? 0 : numbering.numberOf(tile));
    }
    QStringList faults;
    const auto add = [&](const QString &text, std::vector<int> tiles) {
        const bool isCut = tiles.size() > mostListed;
        tiles.resize(std::min(tiles.size(), mostListed));
        if (!tiles.empty())
            faults += text.arg(joined(tiles, ", ") + (isCut ? "…" : ""));
    };
    add(PuzzleEditor::tr("Twice: %1."), doubled);
    add(PuzzleEditor::tr("Too large: %1."), tooLarge);
    add(PuzzleEditor::tr("Not in this game: %1."), foreign);
    add(PuzzleEditor::tr("Missing: %1."), missing);
    return faults.join(u' ');
}

} // namespace

PuzzleEditor::PuzzleEditor(SlidingSession &session, Navigator &navigator)
    : Page(session, navigator), m_session(session), m_draft(session.draft()),
      m_size(new SizeChoice([this](Size size) { resizeBoards(size); }))
{
    Settings &settings = session.settings();
    QPushButton *swap =
        makeButton(tr("Swap start and target"), [this] { m_draft.change({m_draft.sides()[1], m_draft.sides()[0]}); });
    QLayout *waysIn = makeWaysIn();
    QLayout *sides =
        row({{makeSide(0, tr("Start", "the board that a puzzle begins with")), 1}, {makeSide(1, tr("Target")), 1}}, 24);
    QLayout *tools = row({makeLabel(tr("Size"), "caption"), m_size, swap, nullptr, m_keepsPhoto,
                          makeCheckBox(tr("Show differences from the target"), settings, settings.showsDifferences)});
    QFrame *boards = card(column({{sides, 1}, tools, new VerdictPanel(session)}, 3), 8);
    setLayout(column({waysIn, {boards, 1}, makeWaysOn()}, 5));
    m_keepsPhoto->setFocusPolicy(Qt::TabFocus);
    setTabOrder(m_grids[0], m_grids[1]);
    setKeyTaker(m_grids[0]);

    connect(&m_draft, &PuzzleDraft::changed, this, &PuzzleEditor::refresh);
    connect(&settings, &Settings::changed, this, &PuzzleEditor::refresh);
    refresh();
}

QLayout *PuzzleEditor::makeWaysIn()
{
    return row(
        {{makeParagraph(tr("Drag the tiles below into place, or type them. Or bring in text or a picture:"), "caption"),
          1},
         commandButton(Command::Paste, "", tr("Paste")),
         commandButton(Command::FromScreen),
         commandButton(Command::Open)},
        6);
}

QLayout *PuzzleEditor::makeWaysOn()
{
    m_play = makeButton(tr("Play it"), [this] { perform(Command::Edit); });
    setKeyTip(m_play, m_play->text(), Command::Edit);
    m_guide = commandButton(Command::Compact);
    return row({makeButton(
                    tr("Cancel"), Qt::Key_Escape, [this] { navigator().back(); }, "flat"),
                nullptr, commandButton(Command::Check), m_play, commandButton(Command::ShowSolution, "primary"),
                m_guide},
               6);
}

QLayout *PuzzleEditor::makeSide(int side, const QString &name)
{
    m_grids[side] = new GridEditor(name);
    m_faults[side] = makeLabel({}, "bad");
    m_faults[side]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QComboBox *presets =
        makeChoice(tr("Fill in…"), presetChoices(), [this, side](int preset) { usePreset(side, preset); });
    presets->setPlaceholderText(tr("Fill in…"));
    presets->setCurrentIndex(-1);
    connect(presets, &QComboBox::activated, presets, [presets] { presets->setCurrentIndex(-1); });
    connect(m_grids[side], &GridEditor::edited, this,
            [this, side](bool continuesLast) { m_draft.changeSide(side, m_grids[side]->draft(), continuesLast); });
    connect(m_grids[side], &GridEditor::cursorMoved, this, [this, side] { showFaults(side); });
    connect(m_grids[side], &GridEditor::focused, this, [this, side] { m_draft.takeInHand(side); });
    m_trays[side] = new NumberTray([this, side](int number) { m_grids[side]->put(number); });
    QLayout *below = column({m_faults[side], m_trays[side]}, 0);
    QPushButton *clear = makeButton(
        tr("Clear"),
        [this, side] {
            PuzzleDraft::Sides next = m_draft.sides();
            std::ranges::fill(next[side].tiles, Draft::empty);
            m_draft.change(next);
            m_grids[side]->press(0);
        },
        "flat");
    return column({row({makeLabel(name, "figure"), nullptr, presets, clear}), {m_grids[side], 1}, below}, 2);
}

void PuzzleEditor::perform(Command command)
{
    if (command == Command::Undo) {
        m_draft.undo();
    } else if (command == Command::Redo) {
        m_draft.redo();
    } else if (command == Command::Stop) {
        navigator().back();
    } else if (command == Command::New) {
        m_session.dealer().deal();
    } else if (canPerform(command)) {
        commit();
        if (command != Command::Edit)
            emit commandWanted(command);
    }
}

bool PuzzleEditor::canPerform(Command command) const
{
    if (command == Command::Undo || command == Command::Redo)
        return command == Command::Undo ? m_draft.canUndo() : m_draft.canRedo();
    if (command == Command::Edit || command == Command::Check)
        return isSettled();
    if (command >= Command::Hint && command <= Command::FindShortest)
        return isSettled() && m_draft.puzzle()->parity().solvable() && !m_draft.puzzle()->isWon();
    return command == Command::New || command == Command::Stop;
}

bool PuzzleEditor::isSettled() const
{
    return m_draft.puzzle() && m_draft.remarks().doubts.isEmpty();
}

bool PuzzleEditor::checkWhole()
{
    if (!isSettled())
        emit notice(m_draft.puzzle() ? tr("First say whether this is your puzzle.")
                                     : tr("First finish the start and the target, or cancel."));
    return isSettled();
}

void PuzzleEditor::keyPressEvent(QKeyEvent *event)
{
    if (!isEnter(*event))
        Page::keyPressEvent(event);
    else if (m_draft.remarks().doubts.isEmpty())
        perform(Command::Edit);
    else
        m_draft.settleDoubts();
}

void PuzzleEditor::showEvent(QShowEvent *event)
{
    if (event->spontaneous())
        return;
    for (GridEditor *grid : m_grids)
        grid->moveCursor(0);
    followTimer();
}

void PuzzleEditor::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous())
        m_session.setInView(false);
}

/// The game's time runs while its own board is in view here, and not behind a pasted one.
void PuzzleEditor::followTimer()
{
    m_session.setInView(!m_draft.isPasted());
    if (!m_draft.isPasted() && m_session.isPaused())
        m_session.togglePause();
}

void PuzzleEditor::resizeBoards(Size size)
{
    if (size != m_draft.sides()[0].size)
        m_draft.change({Draft::of(Board(size)), Draft::of(Board(size))});
}

void PuzzleEditor::usePreset(int side, int preset)
{
    PuzzleDraft::Sides next = m_draft.sides();
    const std::optional<Board> other = next[1 - side].board();
    Random random(Random::freshSeed());
    Board board = preset == randomPreset && other ? shuffled(*other, random) : presetBoard(next[side].size, preset);
    board.setNumbering(other ? other->numbering() : Numbering());
    next[side] = Draft::of(board);
    m_draft.change(next);
}

/// Tiles that are only still to come are no fault.
void PuzzleEditor::showFaults(int side)
{
    const Draft judged = m_grids[side]->judged();
    const Numbering numbering = m_draft.expectedNumbering(side);
    m_faults[side]->setText(faultsOf(judged, numbering));
    std::vector<int> all;
    std::vector<int> missing;
    for (int place = 1; place <= judged.size.cells(); ++place) {
        const int tile = place % judged.size.cells(); // The blank comes last.
        all.push_back(tile > 0 ? numbering.numberOf(tile) : numbering.first > 0 ? 0 : Draft::gap);
        if (std::ranges::none_of(judged.tiles, [&](int content) { return judged.tileOf(content, numbering) == tile; }))
            missing.push_back(all.back());
    }
    m_trays[side]->offer(all, missing);
    setRole(m_faults[side], std::ranges::any_of(judged.tiles, [&](int tile) { return judged.isWrong(tile, numbering); })
                                ? "bad"
                                : "caption");
}

void PuzzleEditor::refresh()
{
    const std::optional<Puzzle> typed = m_draft.puzzle();
    const Settings &settings = m_session.settings();
    m_size->setChosen(m_draft.sides()[0].size);
    for (int side = 0; side < 2; ++side) {
        m_grids[side]->setArt(m_draft.isPasted() ? TileArt() : m_session.picture().art());
        m_grids[side]->setDraft(m_draft.sides()[side], m_draft.expectedNumbering(side));
        m_grids[side]->setTarget(typed || side == 1 ? m_draft.sides()[1].board() : std::nullopt,
                                 static_cast<TileLook>(settings.tileLook()), side == 0 && settings.showsDifferences());
        showFaults(side);
    }
    if (isVisible())
        followTimer();
    m_keepsPhoto->setVisible(m_session.picture().photo() && !m_draft.isPasted());
    m_play->setEnabled(isSettled());
    m_guide->setEnabled(canPerform(Command::Solve));
    emit commandsChanged();
}

} // namespace clockslide::ui
