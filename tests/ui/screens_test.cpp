#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/game/examples.h"

#include <QMenuBar>

namespace clockslide::testing::screens {

using ui::Screen;

class ScreensTest : public QObject {
    Q_OBJECT

    static Screen anyScreen(Random &random) { return static_cast<Screen>(random.below(screenCount)); }

    static void navigateAtRandom(ui::Navigator &navigator, Random &random)
    {
        const Screen screen = anyScreen(random);
        if (random.below(5) == 0)
            navigator.back();
        else if (screen == Screen::ClockGuide || screen == Screen::BoardGuide)
            navigator.setCompact(random.below(2) == 0);
        else if (screen == Screen::Editor)
            navigator.setSlidingPage(random.below(2) == 0 ? screen : Screen::Sliding);
        else
            navigator.go(screen);
    }

    static QList<ui::Command> commandsIn(const QList<QAction *> &items)
    {
        QList<ui::Command> found;
        for (const QAction *item : items) {
            if (item->menu())
                found += commandsIn(item->menu()->actions());
            for (const ui::CommandInfo &info : ui::commands()) {
                if (item->text() == ui::nameOf(info.command) && item->shortcuts() == info.usualKeys)
                    found += info.command;
            }
        }
        return found;
    }

private slots:
    void tellsOfEachChangeAndAlwaysLeadsHome()
    {
        const QTemporaryDir home;
        ui::Settings settings(home.filePath("settings.ini"));
        ui::Navigator navigator(settings);
        Screen told = navigator.screen();
        connect(&navigator, &ui::Navigator::changed, this, [&] { told = navigator.screen(); });
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            for (int step = random.below(12); step >= 0; --step) {
                navigateAtRandom(navigator, random);
                QCOMPARE(told, navigator.screen());
                QVERIFY(navigator.holds(navigator.screen()) && navigator.holds(navigator.page()));
                QVERIFY(!navigator.isCompact() || navigator.home() != Screen::ClockPlay);
            }
            for (int step = 0; step < 3; ++step)
                navigator.back();
            const Screen guide = navigator.home() == Screen::Sliding ? Screen::BoardGuide : Screen::ClockGuide;
            QCOMPARE(navigator.screen(), navigator.isCompact() ? guide : navigator.home());
        }
    }

    void goesBackOneScreenAtATime()
    {
        Driver app;
        app.control(Qt::Key_2);
        app.control(Qt::Key_E);
        app.workspace().beginLesson(true, 0);
        app.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(app.navigator().screen(), Screen::History);
        QVERIFY(app.clickButton("Close"));
        QCOMPARE(app.navigator().screen(), Screen::Lesson);
        QVERIFY(app.clickButton("Leave"));
        QCOMPARE(app.navigator().screen(), Screen::Editor);
        QVERIFY(app.clickButton("Cancel"));
        QVERIFY(app.navigator().screen() == Screen::Sliding && !app.sliding().draft().isOpen());
    }

    void keepsAReviewWithItsTabUntilTheGameGoesOn()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        app.type("urrddl");
        QVERIFY(app.clickButton("Review"));
        app.control(Qt::Key_1);
        app.control(Qt::Key_2);
        QCOMPARE(app.navigator().screen(), Screen::Review);
        app.control(Qt::Key_Z);
        QCOMPARE(app.navigator().screen(), Screen::Sliding);
        QCOMPARE(app.sliding().game().moveCount(), 5);
    }

    void hasThePageBehindASheetWhenThatChanges()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        app.control(Qt::Key_N);
        app.control(Qt::Key_E);
        app.workspace().chooseLanguage("en"); // Only the editor is made anew.
        app.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        app.sliding().bringBack(app.sliding().archive().older().size() - 1);
        QVERIFY(app.choose("Copy the puzzle"));
        QCOMPARE(QGuiApplication::clipboard()->text(), io::puzzleGrids(io::readPuzzle(ui::exampleBoards)));
    }

    void dropsAReadingWithItsScreen()
    {
        Driver app;

        app.pastePicture(QImage(64, 64, QImage::Format_RGB32).copy(64, 0, 64, 64));

        app.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        app.control(Qt::Key_M);
        QVERIFY(app.navigator().screen() == Screen::PictureReading && !app.navigator().isCompact());
        VERIFY_CONTAINS(app.text(), "First use the puzzle from this picture");
        app.control(Qt::Key_2);
        QVERIFY(!app.workspace().inbox().scan().isOpen());
    }

    void listsEachCommandOnceWithKeysOfItsOwn()
    {
        Driver app;
        const QList<ui::Command> inMenus = commandsIn(app.window().menuBar()->actions());
        QList<QKeySequence> keys;
        QStringList ids;
        for (int index = 0; index < ui::commands().size(); ++index) {
            const ui::CommandInfo &info = ui::commands()[index];
            QCOMPARE(static_cast<int>(info.command), index);
            QCOMPARE(inMenus.count(info.command), info.taker == ui::CommandInfo::Taker::Board ? 0 : 1);
            QVERIFY2(!ids.contains(info.id), info.id);
            ids += info.id;
            for (const QKeySequence &key : info.usualKeys)
                QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
            keys += info.usualKeys;
        }
    }
};

CLOCKSLIDE_SUITE(ScreensTest);

} // namespace clockslide::testing::screens

#include "screens_test.moc"
