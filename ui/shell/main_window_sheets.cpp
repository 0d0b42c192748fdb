// The part of MainWindow that opens the sheets, and carries out what is chosen on them.

#include "ui/game/daily.h"
#include "ui/game/deals.h"
#include "ui/history/daily_results.h"
#include "ui/history/daily_sheet.h"
#include "ui/history/history_sheet.h"
#include "ui/shell/main_window.h"
#include "ui/sliding/photo/photo_sheet.h"
#include "ui/sliding/sliding_page.h"
#include <QClipboard>
#include <QGuiApplication>

namespace clockslide::ui {

void MainWindow::showSheet(Sheet *sheet)
{
    if (m_workspace.scan().isOpen()) { // Its corrections would be lost.
        sheet->deleteLater();
        tell(tr("Accept or cancel this reading first."));
        return;
    }
    uncover();
    if (m_isCompact)
        toggleCompact();
    connect(sheet, &Sheet::finished, this, &MainWindow::uncover);
    cover(sheet);
}

void MainWindow::showHistory()
{
    using Use = HistorySheet::Use;
    auto *sheet = new HistorySheet(m_workspace.logbook());
    connect(sheet, &HistorySheet::notice, &m_workspace, &Workspace::notice);
    connect(sheet, &HistorySheet::failure, &m_workspace, &Workspace::failure);
    connect(sheet, &HistorySheet::gameWanted, this, [this](Use use, const std::vector<io::AnyGame> &legs) {
        const bool isBoard = std::holds_alternative<io::SlidingGame>(legs.front());
        Session &session = m_workspace.session(isBoard);
        showPage(isBoard ? PageId::Sliding : PageId::ClockPlay);
        if (use == Use::Replay)
            session.replay(legs);
        else if (use == Use::Retry)
            session.replaceGame(retryOfStored(legs.front()));
        else
            session.lookAt(Referee::recordingOf(legs.front()));
        if (auto *board = qobject_cast<SlidingPage *>(&page()); board && use == Use::Review)
            board->reviewStoredGame();
    });
    showSheet(sheet);
}

void MainWindow::showDaily()
{
    // The system's own form of the language has the dates as the user writes them.
    const QLocale chosen(m_workspace.language());
    const QLocale locale = QLocale::system().language() == chosen.language() ? QLocale::system() : chosen;
    auto *sheet = new DailySheet(m_workspace.logbook(), locale, pageId() == PageId::Sliding);
    connect(sheet, &DailySheet::resultWanted, this, &MainWindow::copyResult);
    connect(sheet, &DailySheet::puzzleWanted, this, [this](bool isBoard, QDate date) {
        openDaily(m_workspace.session(isBoard), date);
        showPage(isBoard ? PageId::Sliding : PageId::ClockPlay);
    });
    showSheet(sheet);
}

void MainWindow::showPhoto()
{
    auto *sheet = new PhotoSheet(m_workspace.sliding());
    connect(sheet, &PhotoSheet::failure, &m_workspace, &Workspace::failure);
    connect(&m_workspace, &Workspace::photoReceived, sheet, &PhotoSheet::setPicture);
    showSheet(sheet);
    m_workspace.setChoosingPhoto(true);
}

void MainWindow::copyResult(int day)
{
    m_workspace.logbook().ask(this, &dailyEntries, [this, day](const std::vector<io::Entry> &entries) {
        QGuiApplication::clipboard()->setText(sharedResult(entries, day));
        tell(tr("The result is copied."));
    });
}

} // namespace clockslide::ui
