#include "ui/sliding/editor/puzzle_editor.h"

#include "core/io/wording/sliding_wording.h"
#include "ui/sliding/presets.h"
#include "ui/widgets/key_map.h"

namespace clockslide::ui {

using namespace sliding;

namespace {

QString faultsOf(const Draft &draft, Numbering numbering)
{
    constexpr std::size_t mostListed = 8;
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
      m_size(new SizeChoice([this](Size size) { resizeBoards(size); })), m_verdict(makeLabel()),
      m_reason(makeParagraph({}, "caption")), m_mend(makeButton(
                                                  {}, [this] { mend(); }, "primary")),
      m_adopt(makeButton(tr("My game has these tiles"), [this] { adoptNumbering(); })),
      m_play(makeButton(tr("Play"), [this] { perform(Command::Edit); })),
      m_solve(makeButton(tr("Solve"), [this] { perform(Command::Solve); }, "primary"))
{
    QPushButton *swap =
        makeButton(tr("Swap start and target"), [this] { m_draft.change({m_draft.sides()[1], m_draft.sides()[0]}); });
    QPushButton *cancel = makeButton(tr("Cancel"), Qt::Key_Escape, [&navigator] { navigator.back(); });
    setKeyTip(m_play, m_play->text(), Command::Edit);
    setKeyTip(m_solve, m_solve->text(), Command::Solve);
    m_reason->setFixedHeight(2 * fontMetrics().lineSpacing() + 4); // The grids keep still while the verdict changes.
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_reason->setAlignment(Qt::AlignTop);
    setRole(this, "card");
    setLayout(column({{row({{makeSide(0, tr("Start")), 1}, {makeSide(1, tr("Target")), 1}}, 24), 1},
                      row({{column({m_verdict, m_reason}, 2), 1}, m_adopt}),
                      row({makeLabel(tr("Size")), m_size, swap, nullptr, m_mend, cancel, m_play, m_solve})}));
    layout()->setContentsMargins(14, 12, 14, 12);
    setTabOrder(m_grids[0], m_grids[1]);
    setKeyTaker(m_grids[0]);
    timeWhileShown(this);
    connect(&m_draft, &PuzzleDraft::changed, this, &PuzzleEditor::refresh);
    refresh();
}

QLayout *PuzzleEditor::makeSide(int side, const QString &name)
{
    m_grids[side] = new GridEditor(name);
    m_faults[side] = makeLabel({}, "bad");
    m_faults[side]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QComboBox *presets =
        makeChoice(tr("Presets"), presetChoices(), [this, side](int preset) { usePreset(side, preset); });
    presets->setPlaceholderText(tr("Presets"));
    presets->setCurrentIndex(-1);
    connect(presets, &QComboBox::activated, presets, [presets] { presets->setCurrentIndex(-1); });
    connect(m_grids[side], &GridEditor::edited, this,
            [this, side](bool continuesLast) { m_draft.changeSide(side, m_grids[side]->draft(), continuesLast); });
    connect(m_grids[side], &GridEditor::cursorMoved, this, [this, side] { showFaults(side); });
    connect(m_grids[side], &GridEditor::focused, this, [this, side] { m_draft.takeInHand(side); });
    QPushButton *clear = makeButton(tr("Clear"), [this, side] {
        PuzzleDraft::Sides next = m_draft.sides();
        std::ranges::fill(next[side].tiles, Draft::empty);
        m_draft.change(next);
        m_grids[side]->press(0);
    });
    return column({row({makeLabel(name, "figure"), nullptr, presets, clear}), {m_grids[side], 1}, m_faults[side]}, 6);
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
        // The editor was not given a blindfold game's board, so its own is no change that the player made.
        const bool isStandIn = m_session.isBlind() && m_draft.isUnchanged();
        if (const Puzzle edited = m_draft.puzzle().value(); !isStandIn && !edited.looksLike(m_session.puzzle()))
            m_session.startFrom(edited);
        m_draft.close();
        if (command != Command::Edit)
            emit commandWanted(command);
    }
}

bool PuzzleEditor::canPerform(Command command) const
{
    if (command == Command::Undo || command == Command::Redo)
        return command == Command::Undo ? m_draft.canUndo() : m_draft.canRedo();
    if (command == Command::Edit || command == Command::Hint || command == Command::Solve)
        return m_draft.puzzle().has_value();
    return command == Command::New || command == Command::Stop;
}

void PuzzleEditor::showEvent(QShowEvent *event)
{
    if (event->spontaneous())
        return;
    for (GridEditor *grid : m_grids)
        grid->moveCursor(0);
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

void PuzzleEditor::mend()
{
    if (const std::optional<Puzzle> broken = m_draft.puzzle()) {
        PuzzleDraft::Sides next = m_draft.sides();
        const auto [first, second] = broken->mendingExchange();
        std::swap(next[0].tiles[first], next[0].tiles[second]);
        m_draft.change(next);
    }
}

/// The start's tiles in rising order become the target.
void PuzzleEditor::adoptNumbering()
{
    if (const std::optional<Board> start = m_draft.sides()[0].board())
        m_draft.changeSide(1, Draft::of(start->inOrder()));
}

/// Tiles that are only still to come are no fault.
void PuzzleEditor::showFaults(int side)
{
    const Draft judged = m_grids[side]->judged();
    const Numbering numbering = m_draft.expectedNumbering(side);
    m_faults[side]->setText(faultsOf(judged, numbering));
    setRole(m_faults[side], std::ranges::any_of(judged.tiles, [&](int tile) { return judged.isWrong(tile, numbering); })
                                ? "bad"
                                : "caption");
}

void PuzzleEditor::refresh()
{
    const std::optional<Puzzle> typed = m_draft.puzzle();
    const bool isSolvable = typed && typed->parity().solvable();
    m_size->setChosen(m_draft.sides()[0].size);
    for (int side = 0; side < 2; ++side) {
        m_grids[side]->setArt(m_session.picture().art());
        m_grids[side]->setDraft(m_draft.sides()[side], m_draft.expectedNumbering(side));
        showFaults(side);
    }
    emit commandsChanged();
    m_play->setEnabled(typed.has_value());
    m_solve->setEnabled(isSolvable);
    m_mend->setVisible(typed && !isSolvable);
    m_solve->setVisible(m_mend->isHidden());
    setRole(m_verdict, isSolvable ? "good" : typed ? "bad" : "caption");
    m_reason->setText(
        tr("Type numbers with spaces between them, and 0 or _ for the blank. Drag, or press Shift and an arrow, to "
           "swap two cells. Paste takes one board or both."));
    const std::optional<Board> start = m_draft.sides()[0].board();
    const bool hasOwnNumbers = !typed && start && start->numbering() != m_draft.expectedNumbering(0);
    m_adopt->setVisible(hasOwnNumbers);
    if (!typed && start && m_draft.sides()[1].board()) {
        m_verdict->setText(tr("The start and the target must have the same tiles."));
        m_reason->setText(
            tr("Correct a slip. Or, if your game skips a number or starts at 0, give the target the same tiles."));
    } else if (!typed) {
        m_verdict->setText(tr("Each tile must be there once."));
    } else if (isSolvable) {
        m_verdict->setText(typed->isWon() ? tr("The start is the target already.")
                                          : tr("Solvable, in at least %n move(s).", nullptr, typed->manhattan()));
    } else {
        m_verdict->setText(tr("None: the target cannot be reached.") + u' ' + io::otherTargetsRemark(*typed));
        m_reason->setText(io::parityReason(*typed));
        m_mend->setText(io::mendingAdvice(*typed));
    }
}

} // namespace clockslide::ui
