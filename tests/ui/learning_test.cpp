#include "core/clock/solver.h"
#include "core/io/wording/argument_wording.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

namespace clockslide::testing::learning_suite {

class LearningTest : public QObject {
    Q_OBJECT

    static void pressHint(Driver &app, int times)
    {
        for (int press = 0; press < times; ++press)
            app.press(Qt::Key_H);
    }

private slots:
    void coachesOnlyANewPlayerUnasked()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(samplePath("settings-1.ini"), folder.filePath("old.ini")));
        QVERIFY(!ui::Settings(folder.filePath("old.ini")).coaches());
        ui::Settings(folder.filePath("new.ini")).speed.set(1);
        QVERIFY(ui::Settings(folder.filePath("new.ini")).coaches());
    }

    void tellsTheGoalThenTheWayThenTheMove()
    {
        Driver app;
        app.settings().coaches.set(true);
        app.paste("1 2 0 3/5 6 7 4/9 10 11 8/13 14 15 12");
        pressHint(app, 1);
        QVERIFY(app.text().contains("Bring 3 and 4 in together") && !app.text().contains("Park"));
        QVERIFY(app.sliding().game().tally().isAssisted);
        pressHint(app, 1);
        VERIFY_CONTAINS(app.text(), "Park 3 in the home of 4");
        pressHint(app, 1);
        VERIFY_CONTAINS(app.text(), "Slide 3 into the blank");
        QCOMPARE(app.sliding().game().moveCount(), 0);
        pressHint(app, 1);
        app.click(7);
        VERIFY_CONTAINS(app.text(), "Bring 7 and 8 in together");
        QVERIFY(app.clickButton("Quickest way"));
        TRY_SHOWS(app, "2 moves to go");
        QVERIFY(!app.text().contains("Bring") && !app.settings().coaches());
        QVERIFY(app.clickButton("Teach me"));
        app.press(Qt::Key_Escape);
        QVERIFY(!app.text().contains("Bring"));
    }

    void reviewsAWinAndACheckedAnswer()
    {
        Driver app;
        app.paste("1 2 3/4 5 6/0 7 8");
        QVERIFY(app.choose("Check my answer"));
        app.type("UDRR");
        app.press(Qt::Key_Return);
        QVERIFY(app.clickButton("See where moves were lost") && app.clickButton("By the solver"));
        TRY_SHOWS(app, "You made 4 moves. The shortest way has 2.");
        VERIFY_CONTAINS(app.text(), "A shortest way: 2 to go");
        QVERIFY(app.clickButton("1. Move 1: 2 wasted") && app.clickButton("Play on from there"));
        QVERIFY(app.sliding().game().moveCount() == 0 && app.sliding().puzzle().board.blank() == 6);

        app.type("rr");
        QVERIFY(app.clickButton("Review") && app.clickButton("By the solver"));
        TRY_SHOWS(app, "No better way was found");
        app.press(Qt::Key_Escape);
        VERIFY_CONTAINS(app.text(), "Solved!");
    }

    void namesTheFirstMoveThatLost()
    {
        Driver app;
        app.paste("4,2,4,4,4,3,3,2");
        app.click(0);
        app.click(4);
        TRY_SHOWS(app, "Move 1 was the mistake");
        VERIFY_CONTAINS(app.text(), "the 4 at 12 o’clock");
        QVERIFY(app.clickButton("Go back"));
        QVERIFY(app.clock().position().picks().empty());
    }

    void keepsAndUndoesPencilMarks()
    {
        using Marks = std::map<Pencil::Link, Pencil::Mark>;
        Driver app;
        app.paste("4,2,4,4,4,3,3,2");
        app.press(Qt::Key_P);
        app.drag({app.centreOf(1), app.centreOf(3)});
        app.drag({app.centreOf(1), app.centreOf(2)}); // No hand goes there.
        app.press(Qt::Key_P);
        app.click(5);
        QTest::mouseClick(app.window().windowHandle(), Qt::RightButton, {}, app.centreOf(2));
        app.close();
        app.open();
        const Marks both{{{-1, 2}, Pencil::Mark::Start}, {{1, 3}, Pencil::Mark::Certain}};
        QVERIFY(app.clock().pencil()->marks() == both);
        for (const auto &[marks, moves] : {std::pair(1U, 1), {1, 0}, {0, 0}}) {
            app.control(Qt::Key_Z);
            QVERIFY(app.clock().pencil()->marks().size() == marks && app.clock().game().moveCount() == moves);
        }
        for (int redo = 0; redo < 3; ++redo)
            app.control(Qt::Key_Y);
        QVERIFY(app.clock().pencil()->marks() == both && app.clock().game().moveCount() == 1);
    }

    void tellsWhereANumberLeads()
    {
        Driver app;
        app.paste("4,2,4,4,4,3,3,2");
        app.press(Qt::Key_Right);
        VERIFY_CONTAINS(app.shown<ui::CellView>().at(0)->cellName(1),
                        "leads to the 4 at 4:30 and the 2 at 10:30, reached from the 3 at 9");
    }

    void offersTheLikelySlip()
    {
        Driver app;
        app.control(Qt::Key_E);
        app.type("553621434511");
        TRY_SHOWS(app, "Perhaps one number was mistyped");
        QVERIFY(app.clickButton("3, not 2"));
        TRY_SHOWS(app, "Start on the");
    }

    void goesThroughEveryLessonAndLeavesTheGamesAlone()
    {
        Driver app;
        const sliding::Puzzle board = app.sliding().puzzle();
        ui::Course &course = app.workspace().course();
        QVERIFY(app.clickButton("Learn") && app.clickButton("Moving one tile"));
        for (int task = 0; task < 16; ++task) {
            QVERIFY(course.state() == ui::Course::State::Working);
            for (int move = 0; move < 400 && course.state() == ui::Course::State::Working; ++move) {
                const sliding::Puzzle &puzzle = course.sliding().puzzle();
                if (course.task().goal == ui::Task::Goal::Judge)
                    QVERIFY(app.clickButton(puzzle.parity().solvable() ? "It can" : "Impossible"));
                else
                    app.click(puzzle.parity().solvable() ? nextStage(puzzle).value().moves.front()
                                                         : puzzle.board.blank() ^ (1 + move % 2));
            }
            app.press(Qt::Key_Return);
        }
        QVERIFY(app.settings().lessonsDone().size() == 5 && app.sliding().puzzle() == board);
        VERIFY_CONTAINS(app.text(), "Click a tile beside the blank");

        QVERIFY(app.clickButton("Learn") && app.clickButton("The rules"));
        for (int task = 0; task < 13; ++task) {
            for (const int node : solve(course.clock().position()).order)
                app.click(node);
            QVERIFY(app.clickButton("Next"));
        }
        QVERIFY(app.settings().lessonsDone().size() == 10 && app.settings().level() == 2);
        pressHint(app, 1);
        QVERIFY(course.clock().game().tally().isAssisted);
        for (const int node : solve(course.clock().position()).order)
            app.click(node);
        VERIFY_CONTAINS(app.text(), "Won with help");
        QCOMPARE(app.settings().level(), 2);
    }

    void teachesEachTechniqueOnAClockThatNeedsIt()
    {
        using enum clocks::Technique;
        Random random(1);
        for (const auto &[index, technique] :
             {std::pair(1, OnlyChoice), {2, NoEarlyLoop}, {3, SharedWayIn}, {4, DeadEnd}}) {
            const ui::Lesson lesson = ui::clockLessons()[index];
            VERIFY_CONTAINS(lesson.title, io::techniqueName(technique));
            for (const ui::Task &task : lesson.tasks) {
                const auto clock = std::get<clocks::Clock>(task.deal(random));
                clocks::Technique hardest = OnlyWayIn;
                for (const auto &argument : argueEachMove(clock, solve(clocks::Position(clock)).order, task.hardest)) {
                    hardest = std::max(hardest, argument.value().hardestTechnique());
                    QVERIFY(argument->isEasyToFollow());
                }
                QCOMPARE(hardest, technique);
            }
        }
    }

    void warnsOfALosingMoveAtOnceInALesson()
    {
        Driver app;
        QVERIFY(app.clickButton("Learn") && app.clickButton("Only way in"));
        const clocks::Position &position = app.workspace().course().clock().position();
        app.click((solve(position).order.front() + 1) % position.clock().size());
        TRY_SHOWS(app, "Move 1 was the mistake");
        QVERIFY(!position.isLost());
    }
};

CLOCKSLIDE_SUITE(LearningTest);

} // namespace clockslide::testing::learning_suite

#include "learning_test.moc"
