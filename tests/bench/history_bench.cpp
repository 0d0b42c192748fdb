#include "core/io/history/csv_export.h"
#include "tests/bench/window_timing.h"
#include "tests/support/driver.h"
#include "tests/support/played_games.h"

#include <QDir>
#include <QTableView>

namespace clockslide::bench {
namespace {

constexpr int storedGames = 100'000;

/// Most are of the kind that is then won and shown, which is the slowest case.
void fillHistory(const QString &folder)
{
    Random random(1);
    std::vector<io::AnyGame> games;
    games.reserve(storedGames);
    for (int game = 0; game < storedGames; ++game)
        games.push_back(testing::playedGame(Kind::fromText(game % 10 == 0 ? "4x4" : "5x5"),
                                            20 + random.below(60'000) / 1000.0, random.below(50) > 0));
    io::GameLog(folder).add(games);
}

double launchSeconds(const QString &home)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", home);
    environment.insert("XDG_DATA_HOME", home);
    QProcess window;
    window.setProcessEnvironment(environment);
    window.start(CLOCKSLIDE_WINDOW, QStringList());
    QThread::sleep(1);
    const double seconds = processorSeconds(window);
    window.kill();
    window.waitForFinished();
    return seconds;
}

void measureLaunch(const QString &history)
{
    const std::array<QTemporaryDir, 2> homes;
    QDir(homes[1].path()).mkdir("clockslide");
    QFile::copy(history, homes[1].filePath("clockslide/history.sqlite"));
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round < 14; ++round)
        times.at(round % 2).push_back(launchSeconds(homes.at(round % 2).path()));
    for (std::vector<double> &each : times)
        std::ranges::sort(each);
    printRow("Launch: no games, 100,000 games (medians of 7)",
             milliseconds(times[0][3]) + ", " + milliseconds(times[1][3]), "no slower");
}

void measureExport(const QString &folder)
{
    const io::GameLog log(folder);
    const std::vector<io::Entry> entries = log.entries({});
    const auto secondsOf = [&](std::size_t games) {
        return secondsFor([&] { io::exportCsv(log, std::span(entries).first(games), folder + "/games.csv"); });
    };
    const double few = secondsOf(storedGames / 10);
    printRow("Export: 10,000 games, 100,000 games", milliseconds(few) + ", " + milliseconds(secondsOf(storedGames)),
             "about ten times; 10 s");
    printRow("Backup of 100,000 games", milliseconds(secondsFor([&] { log.backUp(); })), "in the background");
}

void measureWithManyGames()
{
    testing::Driver app;
    fillHistory(app.path(""));
    measureLaunch(app.path("history.sqlite"));
    measureExport(app.path(""));
    app.control(Qt::Key_2);
    double stall = 0;
    for (int win = 0; win < 10; ++win) {
        app.control(Qt::Key_N);
        app.solveBoard(1);
        QTest::qWait(300);
        stall = std::max(stall, secondsFor([&] { app.click(app.sliding().puzzle().target.blank()); }));
        stall = std::max(stall, runUntil([&] { return app.sliding().referee().verdict()->receipt.has_value(); }));
    }
    printRow("Longest stall in storing 10 wins", milliseconds(stall), "16 ms");
    QTest::qWait(1500); // The solver is still comparing the last win.
    double listed = 0;
    double plotted = 0;
    for (int round = 0; round < 5; ++round) {
        const double began = now();
        app.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        const QAbstractItemModel *model = app.shown<QTableView>().at(0)->model();
        runUntil([&] { return model->rowCount() > 0; });
        app.window().repaint();
        listed = std::max(listed, now() - began);
        runUntil([&] { return !app.text().contains("Finished: 0."); });
        plotted = std::max(plotted, now() - began);
        app.press(Qt::Key_Escape);
        QTest::qWait(100);
    }
    printRow("History: first rows; all, with figures (slowest of 5)",
             milliseconds(listed) + ", " + milliseconds(plotted), "200 ms");
}

/// Two windows at a time win as fast as they can, and are killed. Every win that one has shown must be stored.
void measureKills()
{
    const QTemporaryDir home;
    Random random(1);
    QSet<QByteArray> shown;
    for (int round = 0; round < 50; ++round) {
        std::array<QProcess, 2> windows;
        for (QProcess &window : windows)
            window.start(QCoreApplication::applicationFilePath(), {"--win-for-ever", home.path()});
        for (QProcess &window : windows)
            window.waitForReadyRead();
        for (QProcess &window : windows) {
            QThread::usleep(random.below(200'000));
            window.kill();
            window.waitForFinished();
            for (const QByteArray &key : window.readAllStandardOutput().split('\n'))
                shown += key.trimmed();
        }
    }
    shown.remove({});
    std::make_unique<ui::Logbook>(home.path()).reset();
    const io::Database database(home.filePath("history.sqlite"));
    const auto lost = std::ranges::count_if(shown, [&](const QByteArray &key) {
        return database.whole("SELECT count(*) FROM games WHERE key = ? AND outcome = 1", {QString(key)}) != 1;
    });
    printRow("100 kills, two windows at once: wins lost or doubled",
             QStringLiteral("%1 of %2").arg(lost).arg(shown.size()), "none");
}

} // namespace

void winForEver(const QString &folder)
{
    ui::Workspace workspace({folder, folder, folder});
    workspace.settings().usesTables.set(false);
    ui::SlidingSession &session = workspace.sliding();
    for (;;) {
        session.dealer().deal({sliding::Board({2, 2})});
        for (const int cell : sliding::solve(session.puzzle(), {}).moves)
            session.play({cell});
        std::puts(session.game().attempt().key.c_str());
        std::fflush(stdout);
        QTest::qWait(25);
    }
}

void measureHistory()
{
    measureWithManyGames();
    measureKills();
}

} // namespace clockslide::bench
