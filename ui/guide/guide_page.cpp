#include "ui/guide/guide_page.h"

#include "core/io/text/lexer/characters.h"
#include "ui/guide/guide_views.h"
#include "ui/guide/step_buttons.h"
#include "ui/guide/watch_bar.h"
#include "ui/sliding/presets.h"
#include "ui/sliding/target_view.h"
#include "ui/widgets/alert.h"
#include "ui/widgets/key_map.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/text_field.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>

namespace clockslide::ui {
namespace {

/// It leaves a pasted picture to the window.
class CellsField : public TextField {
protected:
    bool needs(const QKeyEvent &key) const override
    {
        const QMimeData *copied = key.matches(QKeySequence::Paste) ? QGuiApplication::clipboard()->mimeData() : nullptr;
        const bool isPicture = copied && (copied->hasImage() || copied->hasUrls());
        return !isPicture && TextField::needs(key);
    }
};

/// Nothing unless each word is a tile of the board, and none is there twice.
std::optional<std::vector<int>> tilesIn(const QString &text, const sliding::Board &board)
{
    static const QRegularExpression separators(R"([\s,;/]+)");
    std::vector<int> tiles;
    for (const QString &word : text.normalized(QString::NormalizationForm_KC).split(separators, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const int number = word.toInt(&isNumber);
        const bool isBlank = isNumber ? number == 0 && board.numbering().first > 0 : io::isBlankMark(word);
        const int tile = isBlank    ? 0
                         : isNumber ? board.numbering().tileOf(number, board.size().cells()).value_or(-1)
                                    : -1;
        if (tile < 0 || std::ranges::count(tiles, tile) > 0)
            return std::nullopt;
        tiles.push_back(tile);
    }
    return tiles;
}

} // namespace

GuidePage::GuidePage(SlidingSession &session, OtherGame &otherGame, const Desktop &desktop, Navigator &navigator)
    : Page(session, navigator), m_session(session), m_desktop(desktop), m_guide(session, otherGame),
      m_watch(m_guide, otherGame, desktop), m_board(new GuideBoard(m_guide)), m_strip(new ClickStrip(m_guide)),
      m_alert(new Alert), m_status(makeLabel({}, "figure")), m_advice(makeParagraph({}, "bad"))
{
    QPushButton *full = makeButton(tr("Full window"), [this] { emit commandWanted(Command::Compact); });
    setKeyTip(full, full->text(), Command::Compact);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_alert->setLayout(column({m_status}));
    m_controls = makeControls();
    m_lost = makeLostPanel();
    setLayout(column(
        {row({{m_alert, 1}, full}), {row({{m_board, 3}, {makeTarget(), 1}}, 6), 1}, m_advice, m_controls, m_lost}, 6));
    m_lost->hide();
    setKeyTaker(m_board);
    timeWhileShown(m_board);
    connect(m_board, &GuideBoard::nextClicked, this, [this] { perform(Command::StepForward); });
    connect(&m_guide, &Guide::changed, this, &GuidePage::refresh);
    connect(&m_watch, &Watch::notice, this, &Page::notice);
    connect(&m_watch, &Watch::failed, &session, &Activity::failure);
    connect(&m_watch, &BoardWatch::missed, this, [this] {
        setLost(true);
        m_verdict->setText(tr("The board is not in view on the screen."));
    });
    refresh();
}

QLayout *GuidePage::makeTarget()
{
    QPushButton *change = makeMenuButton(tr("Change…"), [this](QMenu &menu) {
        for (const auto &[name, preset] : presetChoices()) {
            if (preset != randomPreset && !m_session.picture().scannedArt()) // A picture has but one order.
                menu.addAction(name, this, [this, chosen = static_cast<sliding::Preset>(preset)] {
                    m_guide.aimAt(m_session.puzzle().board.arranged(chosen));
                });
        }
        menu.addSeparator();
        menu.addAction(tr("From a screenshot of the goal"), this, [this] { emit commandWanted(Command::FromScreen); });
        menu.addAction(tr("Set it by hand"), this, [this] { emit commandWanted(Command::Edit); });
    });
    change->setAccessibleName(tr("Change the target"));
    return column({TargetView::captioned(m_session), change, nullptr}, 4);
}

QWidget *GuidePage::makeControls()
{
    Settings &settings = m_session.settings();
    const auto choice = [](const QString &text, FollowBy by) { return std::pair(text, static_cast<int>(by)); };
    QComboBox *means = makeChoice(tr("How the other game is played"),
                                  {choice(tr("A click slides a whole row"), FollowBy::Clicks),
                                   choice(tr("A click slides only one tile"), FollowBy::SingleTiles),
                                   choice(tr("My keys move the blank"), FollowBy::KeysOfBlank),
                                   choice(tr("My keys move a tile"), FollowBy::KeysOfTile)},
                                  settings, settings.followsBy);
    m_homes = makeCheckBox(tr("Only number the tiles, and let me solve it"), settings, settings.showsHomes);
    return boxed(column({m_strip, new StepButtons(*this, m_guide, m_watch),
                         row({{means, 1}, makeButton(tr("I am lost"), [this] { setLost(true); })}, 6), m_homes,
                         new WatchBar(m_watch)},
                        6));
}

QWidget *GuidePage::makeLostPanel()
{
    m_cells = new CellsField;
    m_cells->setAccessibleName(tr("The first tiles, in reading order"));
    m_cells->setMaxLength(1200);
    m_verdict = makeParagraph({}, "caption");
    m_verdict->setFixedHeight(3 * fontMetrics().lineSpacing());
    connect(m_cells, &QLineEdit::textEdited, this, [this] { takeTypedCells(false); });
    return boxed(column({m_verdict, m_cells,
                         row({makeButton(tr("Look at the screen"), [this] { lookAgain(); }),
                              makeButton(tr("Cancel"), [this] { setLost(false); }),
                              makeButton(
                                  tr("Go on"), [this] { takeTypedCells(true); }, "primary")},
                             6)},
                        6));
}

void GuidePage::setLost(bool isLost)
{
    m_guide.pause();
    m_controls->setVisible(!isLost);
    m_lost->setVisible(isLost);
    m_cells->clear();
    m_cells->setPlaceholderText(tr("Your tiles from the top left; %1 is the blank")
                                    .arg(m_session.puzzle().board.numbering().first > 0 ? u'0' : u'_'));
    takeTypedCells(false);
    setKeyTaker(isLost ? static_cast<QWidget *>(m_cells) : m_board);
    takeFocus();
}

void GuidePage::lookAgain()
{
    setLost(false);
    if (m_desktop.canBeSeen)
        m_watch.glance();
    else
        emit commandWanted(Command::FromScreen); // The screen cannot be seen without the user's help.
}

void GuidePage::takeTypedCells(bool isFinal)
{
    const std::optional<std::vector<int>> tiles = tilesIn(m_cells->text(), m_session.puzzle().board);
    const std::optional<sliding::Board> guess = tiles && !tiles->empty() ? m_guide.guess(*tiles) : std::nullopt;
    m_board->setGuess(guess);
    if (guess && isFinal) {
        m_guide.arriveAt(*guess);
        setLost(false);
    } else if (guess) {
        m_verdict->setText(tr("If the whole board above is yours, press Enter. If not, type more tiles."));
    } else if (!tiles) {
        m_verdict->setText(tr("Type each tile once, with spaces between them."));
    } else {
        m_verdict->setText(
            tiles->empty()
                ? tr("Paste a new screenshot, or type your board's tiles from the top left until the "
                     "one above matches it.")
                : tr("No step of this solution looks like that. Type the other tiles too, for a new solution."));
    }
}

void GuidePage::perform(Command command)
{
    if (command == Command::Stop) {
        if (m_lost->isVisible())
            setLost(false);
        m_watch.stop();
        m_guide.pause();
        if (m_session.isSearching())
            m_session.stop();
    } else if (m_watch.isOn() || !canPerform(command)) {
        return; // The other game leads.
    } else if (command == Command::StepBack || command == Command::Undo) {
        m_guide.step(-1);
    } else if (command == Command::PlayPause) {
        m_guide.togglePace();
    } else if (command == Command::Solve || command == Command::ShowSolution) {
        m_guide.begin();
    } else if (command == Command::ToStart || command == Command::ToEnd) {
        m_guide.pause();
        Page::perform(command);
    } else {
        m_guide.step(1);
    }
}

bool GuidePage::canPerform(Command command) const
{
    return command != Command::New && command != Command::Restart && command != Command::Check &&
           command != Command::ShowFromStart && command != Command::FindShortest && command != Command::Pause;
}

void GuidePage::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(*event) && m_lost->isVisible())
        takeTypedCells(true);
    else if (isEnter(*event) && m_watch.state() == Watch::State::Asking)
        m_watch.takeOther();
    else if (isEnter(*event))
        perform(Command::StepForward);
    else if (event->key() == Qt::Key_Minus || event->key() == Qt::Key_Backspace)
        perform(Command::StepBack);
    else
        Page::keyPressEvent(event);
}

void GuidePage::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        QTimer::singleShot(0, &m_guide, &BoardGuide::beginIfFree);
}

void GuidePage::hideEvent(QHideEvent *event)
{
    if (event->spontaneous())
        return;
    m_guide.pause();
    if (!m_lost->isHidden())
        setLost(false);
}

QString GuidePage::status() const
{
    const Activity::Progress progress = m_guide.progress();

    if (m_session.isWon())
        return tr("At the target");
    if (!m_session.puzzle().parity().solvable())
        return tr("No solution (None)");
    if (m_guide.showsHomes())
        return tr("Put the numbers in order");
    if (!m_guide.isReady())
        return m_session.isSearching() ? tr("Solving…") : tr("Press Enter to solve");
    if (m_guide.countdown() > 0)
        return tr("Get ready: %1").arg(m_guide.countdown());
    return tr("Step %1 of %2").arg(progress.step + 1).arg(progress.length);
}

void GuidePage::refresh()
{
    m_status->setText(status());
    showText(m_advice, m_session.puzzle().parity().solvable()
                           ? QString()
                           : tr("This board cannot reach that target. If the target is right, the game has dealt an "
                                "impossible board: shuffle again there."));
    m_homes->setVisible(m_session.picture().scannedArt() != nullptr);
    const QString spoken = m_guide.nextClicks().empty() ? status() : m_strip->spoken();
    m_strip->setAccessibleName(spoken);
    if (std::exchange(m_spoken, spoken) != spoken)
        m_alert->announce(spoken);
}

} // namespace clockslide::ui
