#include "app/drawing/game_clock.h"
#include "core/clock/dealing.h"
#include "tests/bench/window_timing.h"
#include "tests/support/command.h"
#include "tests/support/driver.h"
#include "tests/support/puzzles.h"

namespace clockslide::bench {
namespace {

void measureStartAndIdling()
{
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", home.path());
    environment.insert("XDG_DATA_HOME", home.path());
    QProcess window;
    window.setProcessEnvironment(environment);
    window.start(CLOCKSLIDE_WINDOW, QStringList());
    QThread::sleep(2);
    const double starting = processorSeconds(window);
    QThread::sleep(3);
    printRow("Window: processor time from launch until idle", milliseconds(starting), "300 ms");
    printRow("Window: 3 s of idling",
             milliseconds(processorSeconds(window) - starting) + ", " +
                 figure(testing::megabytesOf(window, "VmRSS"), 0, " MB"),
             "none, 120 MB");
    window.kill();
    window.waitForFinished();
}

void measureFirstSolve()
{
    const QTemporaryDir tables;
    testing::Driver app({}, tables.path());
    app.control(Qt::Key_2);
    app.startGame({"5x5"});
    QTest::qWait(100);
    const double hint = secondsFor([&] {
        app.press(Qt::Key_H);
        runUntil([&] { return app.sliding().game().plan().has_value(); });
    });
    printRow("First hint on a random 5x5, no tables yet", milliseconds(hint), "100 ms");
    app.control(Qt::Key_Return);
    double stall = runUntil([&] { return !app.sliding().isSearching(); });
    app.choose("Find the shortest");
    stall = std::max(stall, runUntil([&] { return app.workspace().tables().isBuilding(); }));
    stall = std::max(stall, runUntil([&] { return !app.workspace().tables().isBuilding(); }));
    app.press(Qt::Key_Escape);
    printRow("Longest stall in a solve, table build and playback", milliseconds(stall), "50 ms");

    double slowest = 0;
    for (int round = 1; round <= 10; ++round) {
        app.control(Qt::Key_N);
        app.choose(round % 2 == 0 ? "Play the solution" : "Find the shortest");
        QTest::qWait(90 * round);
        slowest = std::max(slowest, secondsFor([&] {
                               app.press(Qt::Key_Escape);
                               runUntil([&] { return !app.sliding().isSearching(); });
                           }));
    }
    printRow("Slowest of 10 stops", milliseconds(slowest), "100 ms");
}

void measurePainting()
{
    constexpr int frames = 2000;
    testing::Driver app;
    Random random(1);
    app.window().resize(1920, 1080);
    app.paste(io::puzzleLine(testing::randomPair({16, 16}, random)));
    QTest::qWait(100);
    for (const bool showsDifferences : {false, true}) {
        app.settings().showsDifferences.set(showsDifferences);
        QWidget *board = app.shown<ui::CellView>().at(0);
        const double seconds = secondsFor([&] {
            for (int frame = 0; frame < frames; ++frame)
                board->repaint();
        });
        printRow(QStringLiteral("A 16x16 frame at 1920x1080%1").arg(showsDifferences ? ", with differences" : ""),
                 milliseconds(seconds / frames), "8 ms");
    }
}

void measurePasteToRoute()
{
    testing::Driver app;
    double slowest = 0;
    for (int nodes = 5; nodes <= 13; ++nodes) {
        Random random(nodes);
        const clocks::Clock clock = clocks::deal(nodes, clocks::Difficulty::Easy, random).clock;
        QGuiApplication::clipboard()->setImage(drawing::drawGameClock(nodes, clock, {}, {}, {1920, 1080}).image);
        slowest = std::max(
            slowest, secondsFor([&] {
                app.control(Qt::Key_V);
                runUntil([&] { return app.route().position().clock() == clock && !app.route().route().empty(); });
            }));
    }
    printRow("From the paste to the route, the slowest of 9 clocks at 1920x1080", milliseconds(slowest), "1000 ms");
}

} // namespace

void measureWindow()
{
    measureStartAndIdling();
    measureFirstSolve();
    measurePainting();
    measurePasteToRoute();
}

} // namespace clockslide::bench
