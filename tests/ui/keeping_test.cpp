#include "core/io/files.h"
#include "tests/support/driver.h"
#include "tests/support/full_disk.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"
#include "ui/game/examples.h"

#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>

namespace clockslide::testing::keeping {

class KeepingTest : public QObject {
    Q_OBJECT

    static void winAShuffle(Driver &app)
    {
        app.settings().distance.set(5);
        app.paste("1 2 3/4 5 6/7 0 8");
        app.control(Qt::Key_N);
        for (const int cell : sliding::solve(app.sliding().puzzle(), {}).moves)
            app.click(cell);
    }

private slots:
    void savesBothTabsWithoutBeingClosed()
    {
        Driver app;
        app.paste(ui::exampleClock);
        app.click(1);
        app.paste(ui::exampleBoards);
        app.type("urr");
        app.control(Qt::Key_Z);
        // A second window sees only what is on disk by now, as one started after a kill would.
        const auto reopened = [&] {
            return std::make_unique<ui::Workspace>(ui::Folders{app.path(""), app.path(""), app.path("")});
        };
        QTRY_VERIFY(bytesOf(app.path("sliding.clockslide")).contains("\"cursor\":2") &&
                    bytesOf(app.path("clock.clockslide")).contains("\"cursor\":1"));
        const auto other = reopened();
        QCOMPARE(other->clock().position(), app.clock().position());
        QCOMPARE(other->sliding().puzzle(), app.sliding().puzzle());
        QCOMPARE(other->sliding().game().history(), app.sliding().game().history());
    }

    void reopensWhereItWas()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        app.type("urr");
        QVERIFY(app.choose("Show differences"));
        app.close();
        app.open();
        QVERIFY(app.settings().showsDifferences());
        app.control(Qt::Key_Z);
        app.type("rddl");
        QVERIFY(app.sliding().isWonByPlayer());
    }

    void losesNeitherGameOfTwoWindows()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        QTRY_VERIFY(bytesOf(app.path("sliding.clockslide")).contains("[20,18,7"));
        std::optional<ui::Workspace> other(std::in_place, ui::Folders{app.path("other"), app.path(""), app.path("")});
        other->sliding().replaceGame(io::readGame(bytesOf(samplePath("sliding-1.clockslide"))));
        const sliding::Puzzle theirs = other->sliding().puzzle();
        other.reset();
        QTest::qWait(20); // The file times tell which window closed last.
        app.type("u");
        const sliding::Puzzle ours = app.sliding().puzzle();
        for (int run = 0; run < 2; ++run) {
            app.close();
            app.open();
            QCOMPARE(app.sliding().puzzle(), ours);
            QCOMPARE(app.text().contains("Another window's game"), run == 0);
        }
        for (QMenu *menu : app.window().findChildren<QMenu *>())
            emit menu->aboutToShow();
        QVERIFY(app.choose("3x3 · 0 2 3 1 5 6 4 7… · 2 moves"));
        QCOMPARE(app.sliding().puzzle(), theirs);
    }

    void keepsReplacedGamesAndDraftsBetweenRuns()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        app.type("ur");
        const sliding::Puzzle played = app.sliding().puzzle();
        app.paste("1 2 3/4 5 6/7 0 8");
        app.control(Qt::Key_E);
        app.type("87");
        app.close();
        app.open();
        QCOMPARE(app.navigator().screen(), ui::Screen::Editor);
        VERIFY_CONTAINS(app.shown<ui::CellView>().at(0)->cellName(1), "Tile 7");
        app.press(Qt::Key_Escape);
        app.control(Qt::Key_Z);
        QCOMPARE(app.sliding().puzzle(), played);
    }

    void opensTheAutosavesOfVersion1()
    {
        Driver app;
        app.close();
        io::writeAtomically(app.path("sliding.clockslide"), bytesOf(samplePath("sliding-1.clockslide")));
        io::writeAtomically(app.path("clock.clockslide"), bytesOf(samplePath("clock-1.clockslide")));
        io::writeAtomically(app.path("route.clockslide"), bytesOf(samplePath("clock-1.clockslide")));
        app.open();
        QCOMPARE(io::writeGame(app.sliding().snapshot()), bytesOf(samplePath("sliding-1.clockslide")));
        QCOMPARE(io::writeGame(app.clock().snapshot()), bytesOf(samplePath("clock-1.clockslide")));
        QCOMPARE(app.route().position(), app.clock().position());
    }

    void keepsAsideAClockThatIsTooLargeForTheDial()
    {
        Driver app;
        app.close();
        const QByteArray large = io::writeGame(io::newGame(clocks::Clock(std::vector(65, 1))));
        io::writeAtomically(app.path("clock.clockslide"), large);
        app.open();
        QVERIFY(app.text().contains("left untouched"));
        app.click(0);
        app.close();
        QCOMPARE(bytesOf(app.path("clock.clockslide")), large);
    }

    void opensASavedClockForPlaying()
    {
        Driver app;
        app.control(Qt::Key_E);
        app.openFile(samplePath("clock-1.clockslide"));
        QCOMPARE(app.navigator().home(), ui::Screen::ClockPlay);
        QCOMPARE(app.clock().game().moveCount(), 3);
    }

    void undoesNewPasteAndOpen()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        app.type("ur");
        const sliding::Puzzle played = app.sliding().puzzle();
        for (int i = 0; i < 18; ++i)
            app.control(Qt::Key_N);
        app.paste("1 2/0 3");
        app.openFile(samplePath("pair.txt"));
        for (int i = 0; i < 2; ++i) // The deals were not touched.
            app.control(Qt::Key_Z);
        QCOMPARE(app.sliding().puzzle(), played);
        QCOMPARE(app.sliding().game().moveCount(), 2);
        for (int i = 0; i < 20; ++i)
            app.control(Qt::Key_Y);
        QCOMPARE(app.sliding().puzzle().board.tile(0), 4);
    }

    void opensADroppedSavedGame()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        app.type("ur");
        app.workspace().saveGame(app.path("mine.clockslide"));
        app.control(Qt::Key_N);
        app.control(Qt::Key_1);
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(app.path("mine.clockslide"))});
        QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction, &file, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.window(), &enter);
        QCoreApplication::sendEvent(&app.window(), &drop);
        app.awaitImport();
        app.type("rddl");
        QVERIFY(app.sliding().isWonByPlayer());
    }

    void leavesTheGameAloneOnBadInput()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        app.type("ur");
        app.paste("1 2\n3 <b>0");
        TRY_SHOWS(app, "“<b>0” at row 2, column 2");
        for (const QLabel *label : app.shown<QLabel>())
            QVERIFY(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);
        io::writeAtomically(app.path("newer.clockslide"), R"({"format":"clockslide-game","version":99})");
        app.openFile(app.path("newer.clockslide"));
        TRY_SHOWS(app, "newer Clockslide");
        QCOMPARE(app.sliding().game().moveCount(), 2);
    }

    void neverOverwritesADamagedAutosave()
    {
        Driver app;
        app.close();
        io::writeAtomically(app.path("sliding.clockslide"), "{\"format\":\"clocks");
        app.open();
        TRY_SHOWS(app, "left untouched");
        app.paste(ui::exampleBoards);
        app.type("u");
        app.close();
        app.open();
        QCOMPARE(app.sliding().game().moveCount(), 1);
        QCOMPARE(bytesOf(app.path("sliding.clockslide")), "{\"format\":\"clocks");
    }

#ifdef Q_OS_UNIX
    void reportsAFullDisk()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        app.workspace().saveGame(app.path("mine.clockslide"));
        const QByteArray saved = bytesOf(app.path("mine.clockslide"));
        std::optional<FullDisk> full(std::in_place);
        app.type("u");
        const bool isAutosaveReported = QTest::qWaitFor([&] { return app.text().contains("not being saved"); });
        app.workspace().saveGame(app.path("mine.clockslide"));
        full.reset();
        QVERIFY(isAutosaveReported);
        VERIFY_CONTAINS(app.text(), "Cannot write " + app.path("mine.clockslide"));
        QCOMPARE(bytesOf(app.path("mine.clockslide")), saved);
    }
#endif

    void opensVersion1OfTheSettings()
    {
        const ui::Settings settings(samplePath("settings-1.ini"));
        QCOMPARE((std::vector{settings.countdown(), settings.difficulty(), settings.clockSize(), settings.distance(),
                              settings.movesTile(), settings.tileLook(), settings.page(), settings.speed(),
                              settings.theme()}),
                 (std::vector{45, 2, 13, 20, 1, 1, 2, 7, 2}));
        QVERIFY(settings.showsDifferences() && settings.movesOnHover());
        QVERIFY(!settings.usesTables() && !settings.showsTimer() && !settings.animates());
        QCOMPARE(settings.earlierClocks(), (QStringList{"1,2,2,1,1", "2,1,3,2,2,3"}));
        QCOMPARE(settings.clockPage(), 1);
        QCOMPARE(settings.language(), "zh_CN");
        QCOMPARE(settings.picture(), "garden.png");
    }

    void keepsADraftWhenTheWidgetsAreMadeAnew()
    {
        Driver app;
        app.paste("1 2 3/4 5 6/7 0 8");
        app.control(Qt::Key_E);
        app.type("87");
        app.control(Qt::Key_M);
        VERIFY_CONTAINS(app.text(), "First finish the start and the target");
        QCOMPARE(app.navigator().screen(), ui::Screen::Editor);
        VERIFY_CONTAINS(app.shown<ui::CellView>().at(0)->cellName(1), "Tile 7");
        app.workspace().chooseLanguage("en");
        app.control(Qt::Key_Z);
        VERIFY_CONTAINS(app.shown<ui::CellView>().at(0)->cellName(0), "Tile 8");
        VERIFY_CONTAINS(app.shown<ui::CellView>().at(0)->cellName(1), "Tile 2");
    }

    void handsOnTheReadersDoubtsFromAFileAndInTheEditor()
    {
        Driver app;
        const QByteArray text = "Scores 17 4\n1 2 3\n4 0 5\n";
        io::writeAtomically(app.path("board.txt"), text);
        app.openFile(app.path("board.txt"));
        TRY_SHOWS(app, "“Scores 17 4”");
        QVERIFY(app.clickButton("Play it"));
        app.control(Qt::Key_E);
        QVERIFY(!app.text().contains("Scores"));
        app.paste(text);
        TRY_SHOWS(app, "“Scores 17 4”");
    }

    void countsWinsAgainAfterADamagedFile_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("records") << "records.json";
        QTest::newRow("history") << "history.sqlite";
    }

    void countsWinsAgainAfterADamagedFile()
    {
        QFETCH(const QString, name);
        Driver app;
        io::writeAtomically(app.path(name), "{\"categ");
        winAShuffle(app);
        QCOMPARE(app.history().summary("3x3 within 5"_kind).wins, 1);
        TRY_SHOWS(app, name + ".damaged");
        QCOMPARE(bytesOf(app.path(name + ".damaged")), "{\"categ");
    }

    void keepsAWinWhileAnotherHoldsTheHistory()
    {
        Driver app;
        const QTemporaryDir afterKill;
        app.history().kinds();
        {
            const io::Database other(app.path("history.sqlite"));
            other.run("BEGIN EXCLUSIVE");
            winAShuffle(app);
            QVERIFY(app.sliding().isWonByPlayer());
            // This is all that a kill would leave of the win.
            QDir(afterKill.path()).mkdir("history-pending");
            for (const QFileInfo &file : QDir(app.path("history-pending")).entryInfoList(QDir::Files))
                QVERIFY(QFile::copy(file.filePath(), afterKill.filePath("history-pending/" + file.fileName())));
        }
        QCOMPARE(app.history().summary("3x3 within 5"_kind).wins, 1);
        QVERIFY(QDir(app.path("history-pending")).isEmpty());
        std::make_unique<ui::Logbook>(afterKill.path()).reset();
        QCOMPARE(io::GameLog(afterKill.path()).summary("3x3 within 5"_kind).wins, 1);
    }

    void givesTheRealReasonForAWinNotStored()
    {
        Driver app;
        app.history().kinds();
        io::Database(app.path("history.sqlite")).run("PRAGMA user_version = 99");
        winAShuffle(app);
        TRY_SHOWS(app, "newer Clockslide");
        QVERIFY(!app.text().contains("Only a first try"));
        app.close();
        io::Database(app.path("history.sqlite")).run("PRAGMA user_version = 1");
        app.open();
        QCOMPARE(app.history().summary("3x3 within 5"_kind).wins, 1);
    }

    void storesAWinOnceTheDiskHasRoomAgain()
    {
#ifdef Q_OS_UNIX
        Driver app;
        {
            const FullDisk full;
            winAShuffle(app);
            (void)QTest::qWaitFor([&] { return app.text().contains("not in the history yet"); }, 30'000);
        }
        VERIFY_CONTAINS(app.text(), "This game is not in the history yet");
        app.close();
        app.open();
        QCOMPARE(app.history().summary("3x3 within 5"_kind).wins, 1);
#else
        QSKIP("Only Unix can limit the size of files.");
#endif
    }

    void takesBackItsWarningOnceALateWinIsStored()
    {
        Driver app;
        app.history().kinds();
        io::Database(app.path("history.sqlite")).run("PRAGMA user_version = 99");
        winAShuffle(app);
        TRY_SHOWS(app, "This game is not in the history yet");
        io::Database(app.path("history.sqlite")).run("PRAGMA user_version = 1");
        TRY_SHOWS(app, "your first win of this kind");
        QVERIFY(!app.text().contains("not in the history yet"));
        QCOMPARE(app.history().entries({}).size(), 1U);
    }

    void opensBeforeItHasReadThePicture()
    {
        Driver app;
        QImage green(600, 600, QImage::Format_RGB32);
        green.fill(Qt::green);
        QVERIFY(green.save(app.path("green.png")));
        app.paste("1 2/3 0");
        app.settings().picture.set(app.path("green.png"));
        app.settings().tileLook.set(static_cast<int>(ui::TileLook::Picture));
        const auto tileColour = [&] {
            return app.window().grab().toImage().pixelColor(app.centreOf(0) + QPoint(50, 50));
        };
        QVERIFY(tileColour() != Qt::green); // The picture can only arrive through the event loop.
        QTRY_COMPARE(tileColour(), QColor(Qt::green));
    }

    void asksBeforeReplacingAFileNamedWithoutItsSuffix()
    {
        Driver app;
        app.workspace().saveGame(app.path("mine.clockslide"));
        const QByteArray saved = bytesOf(app.path("mine.clockslide"));
        app.paste(ui::exampleBoards);
        int questions = 0;
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&] {
            if (auto *question = qobject_cast<QMessageBox *>(QApplication::activeModalWidget())) {
                ++questions;
                question->button(QMessageBox::No)->click();
            } else if (auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget())) {
                dialog->setOption(QFileDialog::DontConfirmOverwrite); // The GTK dialog does not know the suffix either.
                dialog->findChild<QLineEdit *>("fileNameEdit")->setText(app.path("mine"));
                QMetaObject::invokeMethod(dialog, questions == 0 ? "accept" : "reject", Qt::QueuedConnection);
            }
        });
        user.start(50);
        app.control(Qt::Key_S);
        QCOMPARE(questions, 1);
        QCOMPARE(bytesOf(app.path("mine.clockslide")), saved);
    }

    void showsWhatItUnderstoodBeforeItReplacesTheGame()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        app.type("ur");
        const sliding::Puzzle played = app.sliding().puzzle();
        app.paste("1 2 3 4 5 6 7 8 0\n1 2 3 4 5 6 7 0 8");
        TRY_SHOWS(app, "The first board is taken as the start");

        QCOMPARE(app.sliding().puzzle(), played);
        app.press(Qt::Key_Escape);
        app.type("r");
        QCOMPARE(app.sliding().game().moveCount(), 3);

        app.control(Qt::Key_V);
        app.awaitImport();
        QVERIFY(app.clickButton("Swap start and target"));
        app.press(Qt::Key_Return);
        app.type("r");
        QVERIFY(app.sliding().isWonByPlayer());

        app.paste("Oerba 400 AF\n2 3 1 2 2 1");
        TRY_SHOWS(app, "“Oerba 400 AF” is taken as a title");

        QVERIFY(app.clickButton("Play it"));
        QCOMPARE(app.navigator().home(), ui::Screen::ClockPlay);
        QCOMPARE(io::clockLine(app.clock().position().clock()), "2,3,1,2,2,1");
    }

    void keepsAHalfTypedAnswer()
    {
        Driver app;
        app.control(Qt::Key_2);
        QVERIFY(app.choose("Check my answer"));
        app.type("URR");
        app.close();
        app.open();
        QVERIFY(app.choose("Check my answer"));
        QCOMPARE(app.shown<QLineEdit>().at(0)->text(), "URR");
    }

    void keepsTheDraftsOfTwoWindows()
    {
        const QTemporaryDir home;
        const auto files = [&] { return io::AutosaveFiles(home.filePath("page"), [](const io::AnyGame &) {}); };
        const io::AnyGame game = io::newGame(io::readClock("1111"));
        std::array windows{files(), files()};
        windows[0].write({game, {}, {{"text", "first"}}}, false);
        windows[1].write({game, {}, {{"text", "second"}}}, false);
        QSet<QString> drafts;
        for (int run = 0; run < 2; ++run) {
            io::AutosaveFiles next = files();
            drafts << next.found()->draft["text"].toString();
            next.write({game}, false);
        }
        QCOMPARE(drafts, (QSet<QString>{"first", "second"}));
    }
};

CLOCKSLIDE_SUITE(KeepingTest);

} // namespace clockslide::testing::keeping

#include "keeping_test.moc"
