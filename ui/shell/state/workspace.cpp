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
    io::keepFromOthers(folders.settings, {"settings.ini", "folders.ini"});
    QStringList own{"history.sqlite*", "history-pending", "records.json*", "pictures"};
    for (const char *stem : {"clock", "route", "sliding"})
        own << stem + QStringLiteral(".clockslide") << stem + QStringLiteral("-[0-9]*.clockslide");
    io::keepFromOthers(folders.data, own);
    return folders;
}

template <bool holdsBoard>
void checkFitsHome(const io::AnyGame &game)
{
    if (std::holds_alternative<io::SlidingGame>(game) != holdsBoard)
        throw io::damagedFile();
    if (!holdsBoard)
        DialSource::checkFits(std::get<io::ClockGame>(game).start().clock());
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
      m_autosaves{Autosave(folders.data + "/clock", checkFitsHome<false>),
                  Autosave(folders.data + "/route", checkFitsHome<false>),
                  Autosave(folders.data + "/sliding", checkFitsHome<true>)},
      m_clock(m_settings, m_autosaves[0].found(), &m_logbook), m_route(m_settings, m_autosaves[1].found()),
      m_sliding(m_settings, m_autosaves[2].found(), &m_logbook,
                solver ? solver : std::bind_front(&TableService::solve, &m_tables)),
      m_practice(folders.data + "/practice.json"),
      m_inbox(m_navigator, m_clock, m_route, m_sliding, io::Album(folders.data + "/pictures"))
{
    for (const Screen id : {Screen::ClockPlay, Screen::ClockRoute, Screen::Sliding}) {
        Autosave &autosave = m_autosaves[static_cast<int>(id)];
        autosave.watch(activity(id));
        connect(&autosave, &Autosave::failed, this, &Workspace::failure);
        connect(&activity(id), &Activity::failure, this, &Workspace::failure);
        connect(&activity(id), &Activity::notice, this, &Workspace::notice);
    }
    connect(&m_inbox, &Inbox::notice, this, &Workspace::notice);
    connect(&m_inbox, &Inbox::failure, this, &Workspace::failure);
    for (const bool isBoard : {false, true}) {
        connect(&session(isBoard), &Session::cued, &m_speaker, &Speaker::play);
        m_practice.watch(session(isBoard));
    }
    connect(&m_practice, &Practice::notice, this, &Workspace::notice);
    connect(&m_practice, &Practice::failed, this, &Workspace::failure);
    connect(&m_logbook, &Logbook::failed, this, &Workspace::failure);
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
    m_navigator.go(homeOfGame(isSliding));
    course().begin(isSliding, lesson);
    m_navigator.go(Screen::Lesson);
}

Rehearsal &Workspace::rehearsal()
{
    return m_rehearsal ? *m_rehearsal : m_rehearsal.emplace(m_settings, m_sliding.solver(), m_practice);
}

void Workspace::beginDrill(const io::Drill &drill, bool hasComeBack)
{
    m_navigator.go(homeOfGame(drill.isBoard()));
    rehearsal().begin(drill, hasComeBack);
    m_navigator.go(Screen::Drill);
}

void Workspace::openSolver(bool isBoard)
{
    if (isBoard && !m_sliding.draft().isOpen())
        m_sliding.edit();
    m_navigator.go(isBoard ? Screen::Sliding : Screen::ClockRoute);
    if (isBoard)
        m_navigator.setCompact(false);
}

void Workspace::openGame(bool isBoard)
{
    if (isBoard) {
        m_sliding.draft().close();
        m_navigator.setSlidingPage(Screen::Sliding);
    }
    m_navigator.go(homeOfGame(isBoard));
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
    m_navigator.go(m_navigator.home()); // A sheet or a lesson would keep texts of the old language.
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
