#include "ui/shell/screens.h"

#include "ui/clock/play_page.h"
#include "ui/export/export_sheet.h"
#include "ui/game/daily.h"
#include "ui/game/deals.h"
#include "ui/guide/guide_page.h"
#include "ui/guide/route_page.h"
#include "ui/history/daily_results.h"
#include "ui/history/daily_sheet.h"
#include "ui/history/history_sheet.h"
#include "ui/inbox/scan_sheet.h"
#include "ui/learn/learn_sheet.h"
#include "ui/learn/lesson_page.h"
#include "ui/new_game/new_board_sheet.h"
#include "ui/new_game/new_clock_sheet.h"
#include "ui/shell/export_subject.h"
#include "ui/shell/keys_sheet.h"
#include "ui/shell/settings_sheet.h"
#include "ui/sliding/editor/puzzle_editor.h"
#include "ui/sliding/photo/photo_sheet.h"
#include "ui/sliding/review/review_page.h"
#include "ui/sliding/sliding_page.h"

#include "ui/learn/drill_page.h"
#include <QClipboard>
#include <QGuiApplication>

namespace clockslide::ui {

namespace {

void copyResult(Workspace &workspace, int day)
{
    workspace.logbook().ask(&workspace, &dailyEntries, [&workspace, day](const std::vector<io::Entry> &entries) {
        QGuiApplication::clipboard()->setText(sharedResult(entries, day));
        emit workspace.notice(Text::tr("The result is copied."));
    });
}

Page *wired(Page *page, Workspace &workspace)
{
    QObject::connect(page, &Page::notice, &workspace, &Workspace::notice);
    if (auto *game = qobject_cast<GamePage *>(page))
        QObject::connect(game, &GamePage::resultWanted, game, [&workspace](int day) { copyResult(workspace, day); });
    return page;
}

Sheet *wired(Sheet *sheet, Workspace &workspace)
{
    QObject::connect(sheet, &Sheet::notice, &workspace, &Workspace::notice);
    QObject::connect(sheet, &Sheet::failure, &workspace, &Workspace::failure);
    QObject::connect(sheet, &Sheet::finished, &workspace.navigator(), &Navigator::closeSheet);
    return sheet;
}

Page *makeBoardGuide(Workspace &workspace)
{
    auto *page =
        new GuidePage(workspace.sliding(), workspace.inbox().otherGame(), workspace.desktop(), workspace.navigator());
    QObject::connect(&workspace.inbox(), &Inbox::positionSeen, &page->guide(), &BoardGuide::arriveAt);
    QObject::connect(&workspace.inbox(), &Inbox::targetSeen, &page->guide(), &BoardGuide::aimAt);
    return page;
}

Page *makeReview(Workspace &workspace)
{
    auto *page = new ReviewPage(workspace.sliding(), workspace.navigator());
    QObject::connect(page, &ReviewPage::drillWanted, &workspace,
                     [&workspace](const io::Drill &drill) { workspace.beginDrill(drill, false); });
    return page;
}

Sheet *makeHistory(Workspace &workspace)
{
    using Use = HistorySheet::Use;
    auto *sheet = new HistorySheet(workspace.logbook());
    QObject::connect(sheet, &HistorySheet::gameWanted, sheet,
                     [&workspace](Use use, const std::vector<io::AnyGame> &legs) {
                         const bool isBoard = std::holds_alternative<io::SlidingGame>(legs.front());
                         Session &session = workspace.session(isBoard);
                         workspace.navigator().go(homeOfGame(isBoard));
                         if (use == Use::Replay)
                             session.replay(legs);
                         else if (use == Use::Retry)
                             session.replaceGame(retryOfStored(legs.front()));
                         else
                             session.lookAt(Referee::recordingOf(legs.front()));
                         if (isBoard && use == Use::Review)
                             workspace.navigator().go(Screen::StoredReview);
                     });
    return sheet;
}

Sheet *makeCalendar(Workspace &workspace)
{
    // The system's own form of the language has the dates as the user writes them.
    const QLocale chosen(workspace.language());
    const QLocale locale = QLocale::system().language() == chosen.language() ? QLocale::system() : chosen;
    const auto dayInPlay = [](const Session &session) {
        return session.game().attempt().isOpen() ? session.challenge().day : 0;
    };
    auto *sheet = new DailySheet(workspace.logbook(), locale, workspace.navigator().isOnBoards(),
                                 {dayInPlay(workspace.clock()), dayInPlay(workspace.sliding())});
    QObject::connect(sheet, &DailySheet::resultWanted, sheet, [&workspace](int day) { copyResult(workspace, day); });
    QObject::connect(sheet, &DailySheet::puzzleWanted, sheet, [&workspace](bool isBoard, QDate date) {
        openDaily(workspace.session(isBoard), date);
        workspace.openGame(isBoard);
    });
    return sheet;
}

Sheet *makeExport(Workspace &workspace)
{
    auto *sheet = new ExportSheet(subjectInView(workspace), workspace.settings());
    // Its preview shows the puzzle, which must buy no time to think.
    if (Session *session = sessionInView(workspace); session && session->isRecordAtStake())
        sheet->timeWhileShown(*session);
    return sheet;
}

Sheet *makeNewGame(NewGameSheet *sheet, Workspace &workspace)
{
    QObject::connect(sheet, &NewGameSheet::started, &workspace, &Workspace::openGame);
    return sheet;
}

Sheet *makeLearn(Workspace &workspace)
{
    auto *sheet = new LearnSheet(workspace.settings(), workspace.practice(), workspace.logbook(),
                                 workspace.navigator().isOnBoards());
    QObject::connect(sheet, &LearnSheet::lessonWanted, &workspace, &Workspace::beginLesson);
    QObject::connect(sheet, &LearnSheet::drillWanted, &workspace,
                     [&workspace](const io::Drill &drill) { workspace.beginDrill(drill, true); });
    return sheet;
}

Sheet *makePhoto(Workspace &workspace)
{
    auto *sheet = new PhotoSheet(workspace.sliding());
    QObject::connect(&workspace.inbox(), &Inbox::photoReceived, sheet, &PhotoSheet::setPicture);
    QObject::connect(sheet, &PhotoSheet::dealt, &workspace, [&workspace] { workspace.openGame(true); });
    return sheet;
}

} // namespace

QWidget *makeScreen(Screen screen, Workspace &workspace)
{
    Navigator &navigator = workspace.navigator();
    switch (screen) {
    case Screen::ClockPlay:
        return wired(new PlayPage(workspace.clock(), workspace.route(), navigator), workspace);
    case Screen::ClockRoute:
    case Screen::ClockGuide:
        return wired(new RoutePage(workspace.route(), workspace.clock(), workspace.inbox().otherGame(),
                                   workspace.desktop(), navigator),
                     workspace);
    case Screen::Sliding:
        return wired(new SlidingPage(workspace.sliding(), workspace.tables(), navigator), workspace);
    case Screen::BoardGuide:
        return wired(makeBoardGuide(workspace), workspace);
    case Screen::Editor:
        return wired(new PuzzleEditor(workspace.sliding(), navigator), workspace);
    case Screen::Review:
    case Screen::StoredReview:
        return wired(makeReview(workspace), workspace);
    case Screen::Drill:
        return wired(new DrillPage(workspace.rehearsal(), navigator), workspace);
    case Screen::Lesson:
        return wired(new LessonPage(workspace.course(), navigator), workspace);
    case Screen::PictureReading:
        return wired(new ScanSheet(workspace.inbox(), workspace.settings(), navigator.isCompact()), workspace);
    case Screen::NewClock:
        return wired(makeNewGame(new NewClockSheet(workspace.clock(), navigator), workspace), workspace);
    case Screen::NewBoard:
        return wired(makeNewGame(new NewBoardSheet(workspace.sliding(), navigator), workspace), workspace);
    case Screen::Learn:
        return wired(makeLearn(workspace), workspace);
    case Screen::Export:
        return wired(makeExport(workspace), workspace);
    case Screen::Settings:
        return wired(new SettingsSheet(workspace), workspace);
    case Screen::History:
        return wired(makeHistory(workspace), workspace);
    case Screen::Calendar:
        return wired(makeCalendar(workspace), workspace);
    case Screen::Photo:
        return wired(makePhoto(workspace), workspace);
    case Screen::Keys:
        return wired(new KeysSheet(workspace.settings()), workspace);
    }
    Q_UNREACHABLE();
}

} // namespace clockslide::ui
