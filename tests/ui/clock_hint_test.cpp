#include "core/clock/daily.h"
#include "core/io/wording/argument_wording.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/clock/dial_notes.h"

#include <QWindow>

namespace clockslide::testing::clock_hint_suite {

using clocks::Link;
using Mark = Pencil::Mark;

class ClockHintTest : public QObject {
    Q_OBJECT

    /// Its first hint has three steps.
    static constexpr const char *hardClock = "4,2,4,4,4,3,3,2";

    static void begin(Driver &app, const QString &clock = hardClock)
    {
        app.settings().coaches.set(true);
        app.paste(clock);
    }

    static void askHint(Driver &app)
    {
        app.press(Qt::Key_H);
        QTRY_VERIFY(app.clock().hintInSteps());
    }

    static void markNode(Driver &app, int node, int clicks)
    {
        for (int click = 0; click < clicks; ++click)
            QTest::mouseClick(app.window().windowHandle(), Qt::RightButton, {}, app.centreOf(node));
    }

    static ui::DialScene sceneOf(Driver &app)
    {
        ui::DialScene scene{app.clock().position(), {}, {}, -1, -1, {}};
        ui::addNotes(scene, app.clock());
        return scene;
    }

    static int startOf(Driver &app) { return solve(app.clock().position()).order.front(); }

private slots:
    void tellsOneStepAtATimeAndStepsBack()
    {
        Driver app;
        begin(app);
        askHint(app);
        const clocks::Argument argument = app.clock().hintInSteps()->argument.value();
        const QStringList sentences = io::hintSentences(app.clock().position(), argument);
        std::vector<Pencil::Marks> marks{{}};
        for (int step = 0; step < 3; ++step) {
            for (int other = 0; other < 3; ++other)
                QCOMPARE(app.text().contains(sentences[other]), other == step);
            VERIFY_CONTAINS(app.text(), io::techniqueName(argument.steps[step].technique));
            QVERIFY(app.clock().nextPick() < 0 && app.clock().pencil()->marks() != marks.back());
            marks.push_back(app.clock().pencil()->marks());
            app.press(Qt::Key_H);
        }
        VERIFY_CONTAINS(app.text(), "Start on the");
        for (int step = 2; step >= 0; --step) {
            QVERIFY(app.clickButton("Back"));
            VERIFY_CONTAINS(app.text(), sentences[step]);
            QVERIFY(app.clock().pencil()->marks() == marks[step + 1]);
        }
        QVERIFY(app.clickButton("Skip to the move"));
        app.press(Qt::Key_H);
        QCOMPARE(app.clock().position().picks(), clocks::Order{argument.pick});
    }

    void tracesARunAndLightsOnlyItsNumbers()
    {
        Driver app;
        begin(app);
        askHint(app);
        const clocks::Step step = *app.clock().hintInSteps()->currentStep();
        const ui::DialScene scene = sceneOf(app);
        std::vector<Link> traced;
        std::set<int> nodes(step.nodes.begin(), step.nodes.end());
        for (const ui::DialLink &drawn : scene.links) {
            if (drawn.label.isEmpty())
                continue;
            traced.push_back(drawn.link);
            nodes.insert({drawn.link.from, drawn.link.to});
            QCOMPARE(drawn.label, QString::number(traced.size()) + " in");
        }
        QVERIFY(!traced.empty() && traced == step.run && nodes.size() < 8);
        QCOMPARE(scene.lit, std::vector(nodes.begin(), nodes.end()));
        VERIFY_CONTAINS(app.text(), "“in”: the only way left into a number");
        QVERIFY(!app.text().contains("“out”") && !app.text().contains("Known so far"));
        app.press(Qt::Key_H);
        VERIFY_CONTAINS(app.text(), "Known so far");
    }

    void tagsASupposedStartAndCrossesOutAMoveThatClashes()
    {
        Driver app;
        begin(app, "5,2,3,2,2,5,1,1,3,5,1");
        askHint(app);
        app.type("hhhh");
        VERIFY_CONTAINS(app.text(), "You cannot start on the 2 at 4:30");
        const ui::DialScene scene = sceneOf(app);
        const auto labelOf = [&](Link link) {
            const auto drawn = std::ranges::find(scene.links, link, &ui::DialLink::link);
            return drawn == scene.links.end() ? QString() : drawn->label;
        };
        QCOMPARE(labelOf({Link::outside, 4}), "if start");
        QCOMPARE(labelOf({1, 10}), "loop");
    }

    void keepsWhatItProvedAndDoesNotArgueItAgain()
    {
        Driver app;
        begin(app);
        askHint(app);
        const Pencil::Marks proved = app.clock().pencil()->marks();
        app.press(Qt::Key_Escape);
        QVERIFY(sceneOf(app).lit.empty() && sceneOf(app).links.size() == proved.size());
        app.close();
        app.open();
        QVERIFY(!proved.empty() && app.clock().pencil()->marks() == proved);
        askHint(app);
        VERIFY_CONTAINS(app.text(), "Step 1 of 2");
    }

    void usesThePlayersMarks()
    {
        Driver app;
        begin(app);
        const int start = startOf(app);
        for (int node = 0; node < 8; ++node)
            markNode(app, node, node == start ? 0 : 4);
        askHint(app);
        VERIFY_CONTAINS(app.text(), "Step 1 of 1");
        VERIFY_CONTAINS(app.text(), "Of the numbers that could be the start");
        app.press(Qt::Key_Escape);
        askHint(app);
        VERIFY_CONTAINS(app.text(), "The pencil marks already show");
    }

    void arguesFromNoWrongMark()
    {
        for (const int clicks : {1, 3}) { // The start, and the only possible one.
            Driver app;
            begin(app);
            const int wrong = (startOf(app) + 1) % 8;
            markNode(app, wrong, clicks);
            askHint(app);
            VERIFY_CONTAINS(app.text(), "Step 1 of 3");
            VERIFY_CONTAINS(app.text(), "wrong or unsure");
            QVERIFY(app.clickButton("Skip to the move"));
            QCOMPARE(app.clock().nextPick(), startOf(app));
            const Mark shown = app.clock().hintInSteps()->marks()[{Link::outside, wrong}];
            QVERIFY(shown == Mark::None || shown == Mark::NotStart);
        }
    }

    void endsWhenThePlayerChangesTheMarks()
    {
        Driver app;
        begin(app);
        askHint(app);
        markNode(app, 0, 1);
        QVERIFY(!app.clock().hintInSteps());
        askHint(app);
        for (std::size_t left = app.clock().pencil()->strokes().size(); left > 0; --left) {
            app.control(Qt::Key_Z);
            QVERIFY(!app.clock().hintInSteps() && app.clock().pencil()->strokes().size() == left - 1);
        }
    }

    void tellsAWholeGameAsTheCommandLineDoes()
    {
        Driver app;
        begin(app, io::clockLine(clocks::dailyClock(20270101)));
        const clocks::Position start = app.clock().position();
        for (const auto &argument : argueEachMove(start.clock(), solve(start).order)) {
            askHint(app);
            for (const QString &sentence : io::hintSentences(app.clock().position(), argument)) {
                VERIFY_CONTAINS(app.text(), sentence);
                app.press(Qt::Key_H);
            }
            app.press(Qt::Key_H);
        }
        TRY_SHOWS(app, "Solved, with help");
    }

    void saysThatAHintIsLongAndOffersTheMove()
    {
        Driver app;
        begin(app, "6,6,3,2,3,5,3,3,5,6,1,6,3");
        askHint(app);
        VERIFY_CONTAINS(app.text(), "This hint is a long one");
        QVERIFY(app.clickButton("Skip to the move"));
        QCOMPARE(app.clock().nextPick(), startOf(app));
    }

    void saysWhenNoTechniqueDecides()
    {
        Driver app;
        begin(app, "1,1,1,1,1");
        askHint(app);
        VERIFY_CONTAINS(app.text(), "single out no move");
        app.press(Qt::Key_H);
        VERIFY_CONTAINS(app.text(), "You have a choice");
    }
};

CLOCKSLIDE_SUITE(ClockHintTest);

} // namespace clockslide::testing::clock_hint_suite

#include "clock_hint_test.moc"
