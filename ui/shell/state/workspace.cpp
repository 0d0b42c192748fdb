#include "ui/shell/state/workspace.h"

#include "core/io/private_files.h"
#include "core/io/text.h"
#include "core/io/wording/language.h"

#include <QDir>
#include <QStandardPaths>

namespace clockslide::ui {

namespace {

/// Older releases left their files open to others. A game that the user has saved in the folder stays as it is.
const Folders &madePrivate(const Folders &folders)
{
    io::makePrivateFile(folders.settings + "/settings.ini");
    io::makePrivateFolder(folders.data);
    io::keepFromOthers(folders.settings, {"settings.ini"});
    QStringList own{"history.sqlite*", "history-pending", "records.json*", "pictures"};
    for (const char *stem : {"clock", "route", "sliding"})
        own << stem + QStringLiteral(".clockslide") << stem + QStringLiteral("-[0-9]*.clockslide");
    io::keepFromOthers(folders.data, own);
    return folders;
}

} // namespace

Folders Folders::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/clockslide",
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/clockslide",
            io::TableFolder::standardPath()};
}

Workspace::Workspace(const Folders &folders, const SlidingSession::Solver &solver)
    : m_settings(madePrivate(folders).settings + "/settings.ini"), m_language(io::useLanguage(m_settings.language())),
      m_tables(io::TableFolder(folders.tables), m_settings), m_logbook(folders.data),
      m_autosaves{Autosave(folders.data + "/clock", false), Autosave(folders.data + "/route", false),
                  Autosave(folders.data + "/sliding", true)},
      m_clock(m_settings, m_autosaves[0].found(), &m_logbook), m_route(m_settings, m_autosaves[1].found()),
      m_sliding(m_settings, m_autosaves[2].found(), &m_logbook,
                solver ? solver : std::bind_front(&TableService::solve, &m_tables)),
      m_scan(io::Album(folders.data + "/pictures")),
      m_importer([this] { return wantedPuzzle(); }, [this](const Import &import) { receive(import); },
                 [this](const QImage &image) { receivePicture(image); })
{
    for (const Screen id : {Screen::ClockPlay, Screen::ClockRoute, Screen::Sliding}) {
        Autosave &autosave = m_autosaves[static_cast<int>(id)];
        autosave.watch(activity(id));
        connect(&autosave, &Autosave::failed, this, &Workspace::failure);
        connect(&activity(id), &Activity::failure, this, &Workspace::failure);
        connect(&activity(id), &Activity::notice, this, &Workspace::notice);
    }
    connect(&m_importer, &Importer::refused, this, &Workspace::failure);
    for (const bool isBoard : {false, true})
        connect(&session(isBoard), &Session::cued, &m_speaker, &Speaker::play);
    connect(&m_logbook, &Logbook::failed, this, &Workspace::failure);
    connect(&m_scan, &Scan::failed, this, &Workspace::failure);
    connect(&m_tables, &TableService::notice, this, &Workspace::notice);
    connect(&m_tables, &TableService::tablesAdded, &m_sliding.planner(), &Planner::searchAgain);
    followScreens();
}

/// Keeps the screens and the state behind them in step.
void Workspace::followScreens()
{
    // Another game ends a review, too.
    const auto followDraft = [this] {
        m_navigator.setSlidingPage(m_sliding.draft().isOpen() ? Screen::Editor : Screen::Sliding);
    };
    followDraft();
    connect(&m_sliding.draft(), &PuzzleDraft::changed, this, followDraft);
    connect(&m_sliding, &Activity::gameReplaced, this, followDraft);
    connect(&m_navigator, &Navigator::refused, this, &Workspace::notice);
    connect(&m_navigator, &Navigator::backedOut, this, [this](Screen screen) {
        if (screen == Screen::Editor)
            m_sliding.draft().close();
        else if (screen == Screen::StoredReview)
            m_sliding.returnToWaitingGame();
    });
    connect(&m_navigator, &Navigator::changed, this, [this] {
        if (m_navigator.screen() != Screen::TextReading)
            m_proposal.reset();
        if (m_navigator.screen() != Screen::PictureReading)
            m_scan.close();
    });
}

void Workspace::arriveAt(Screen home)
{
    emit imported();
    if (home != m_navigator.home() || m_navigator.screen() != m_navigator.tabPage())
        m_navigator.go(home);
}

Workspace::~Workspace()
{
    m_tables.cancel();
    for (Autosave &autosave : m_autosaves)
        autosave.flush();
}

Activity &Workspace::activity(Screen home)
{
    const std::array<Activity *, 3> byHome{&m_clock, &m_route, &m_sliding};
    return *byHome.at(static_cast<int>(home));
}

Course &Workspace::course()
{
    return m_course ? *m_course : m_course.emplace(m_settings, m_sliding.solver());
}

void Workspace::beginLesson(bool isSliding, std::size_t lesson)
{
    m_navigator.go(isSliding ? Screen::Sliding : Screen::ClockPlay);
    course().begin(isSliding, lesson);
    m_navigator.go(Screen::Lesson);
}

io::Wanted Workspace::wantedPuzzle()
{
    if (isEditing())
        return io::Wanted::Board;
    return m_navigator.home() == Screen::Sliding ? io::Wanted::BoardFirst : io::Wanted::ClockFirst;
}

/// The editor shows what was understood by itself, and replaces no game.
void Workspace::receive(const Import &import)
{
    // Which board is the target is easily misread, so a pair is always shown first.
    if ((!import.isPlain() || import.hasTarget) && !isEditing()) {
        m_navigator.closeSheet();
        m_proposal = import;
        m_navigator.go(Screen::TextReading);
        return;
    }
    rejectProposal();
    adopt(import);
    if (!import.doubts.isEmpty())
        emit failure(import.doubts.join(u' '));
    else if (!import.notes.isEmpty())
        emit notice(import.notes.join(u' '));
}

void Workspace::openExample(const QString &text)
{
    m_sliding.draft().close(); // An example is a game, and is not for the editor.
    rejectProposal();
    adopt({io::newGame(io::readText(text, wantedPuzzle()).puzzle)});
}

void Workspace::acceptProposal()
{
    if (const std::optional<Import> accepted = m_proposal) {
        rejectProposal();
        adopt(*accepted);
    }
}

void Workspace::receivePicture(const QImage &image)
{
    if (m_navigator.screen() == Screen::Photo) {
        emit photoReceived(image);
        return;
    }
    if (!m_scan.isOpen())
        m_navigator.closeSheet();
    m_scan.open(image, m_sliding.picture().scannedArt() ? m_sliding.picture().image() : QImage());
    if (!m_navigator.hasSheet())
        m_navigator.go(Screen::PictureReading);
}

/// A new screenshot of the game that is being followed keeps its target, unless the picture shows another.
bool Workspace::isOfFollowedGame(const io::SlidingGame &seen, bool hasTarget) const
{
    const sliding::Board &board = seen.start().board;
    const sliding::Board &target = m_sliding.puzzle().target;
    return m_sliding.planner().isHeld() && !m_sliding.isWon() && !seen.artwork() && !m_sliding.picture().scannedArt() &&
           board.size() == target.size() && board.numbering() == target.numbering() &&
           (!hasTarget || seen.start().target == target) && sliding::Puzzle{board, target}.parity().solvable();
}

void Workspace::acceptScan(bool toFollow)
{
    if (!m_scan.finding())
        return;
    const Import import = m_scan.import();
    const auto *board = std::get_if<io::SlidingGame>(&import.game);
    const Screen target = board ? Screen::Sliding : toFollow ? Screen::ClockRoute : Screen::ClockPlay;
    const bool isForEditor = board && isEditing() && !board->artwork() && !toFollow;
    const bool goesOn = board && toFollow && isOfFollowedGame(*board, import.hasTarget);
    rejectProposal();
    if (isForEditor)
        m_sliding.draft().paste(board->start(), import.hasTarget);
    else if (goesOn)
        emit positionSeen(board->start().board);
    else
        activity(target).replaceGame(import.game);
    if (target == Screen::ClockRoute)
        m_route.enter(); // The user has seen the whole clock already.
    arriveAt(target);
    if (goesOn && m_sliding.puzzle().target != board->start().target)
        emit notice(tr("The target is still that of the game before."));
    // The reason for None, and the other targets, are in the full view.
    m_navigator.setCompact(toFollow && (!board || m_sliding.puzzle().parity().solvable()));
}

void Workspace::rejectProposal()
{
    if (m_proposal || m_scan.isOpen())
        m_navigator.back();
}

void Workspace::turnProposalRound()
{
    if (const auto *board = m_proposal ? std::get_if<io::SlidingGame>(&m_proposal->game) : nullptr) {
        Import turned = *m_proposal;
        turned.game = io::newGame(sliding::Puzzle{board->start().target, board->start().board});
        receive(turned);
    }
}

void Workspace::adopt(const Import &import)
{
    const auto *board = std::get_if<io::SlidingGame>(&import.game);
    // A saved clock is to be played on, not given away by its route.
    const Screen target = board ? Screen::Sliding : import.isSavedGame ? Screen::ClockPlay : m_navigator.clockHome();
    if (board && isEditing() && !import.isSavedGame)
        m_sliding.draft().paste(board->start(), import.hasTarget);
    else
        activity(target).replaceGame(Referee::reopened(import.game));
    arriveAt(target);
}

void Workspace::saveGame(const QString &path)
{
    try {
        io::AnyGame game = activity(m_navigator.home()).snapshot();
        if (auto *board = std::get_if<io::SlidingGame>(&game))
            m_sliding.picture().embedIn(*board);
        io::saveGame(path, game);
        emit notice(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    } catch (const Error &error) {
        emit failure(error.message());
    }
}

void Workspace::chooseLanguage(const QString &code)
{
    m_navigator.go(m_navigator.home());
    m_settings.language.set(code);
    m_language = io::useLanguage(code);
    emit languageChanged();
}

QString Workspace::news() const
{
    QStringList all;
    for (const Autosave &autosave : m_autosaves)
        all += autosave.news();
    all.removeAll(QString());
    all.removeDuplicates();
    return all.join(u'\n');
}

} // namespace clockslide::ui
