#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/guide/guide_views.h"

namespace clockslide::testing::numbers {

class NumbersTest : public QObject {
    Q_OBJECT

    static QString boardInView(Driver &app)
    {
        const ui::CellView *view = app.shown<ui::CellView>().at(0);
        QStringList names;
        for (int cell = 0; cell < view->cellCount(); ++cell)
            names += view->cellName(cell).section(u',', 0, 0).remove("Tile ");
        return names.join(u' ');
    }

    static void openEditor(Driver &app)
    {
        app.paste("1 2 3/4 5 6/7 0 8");
        app.control(Qt::Key_E);
    }

private slots:
    void typesAGameThatSkipsANumber()
    {
        Driver app;
        openEditor(app);
        app.type("123045789");
        VERIFY_CONTAINS(app.text(), "Too large: 9. Missing: 6.");
        QVERIFY(!app.clickButton("Play"));
        QVERIFY(app.clickButton("My game has these tiles") && app.clickButton("Play"));
        QCOMPARE(boardInView(app), "1 2 3 Blank 4 5 7 8 9");
        app.type("r");
        app.close();
        app.open();
        QCOMPARE(boardInView(app), "1 2 3 4 Blank 5 7 8 9");
        app.type("r");
        QVERIFY(app.sliding().isWon());
        const io::AnyGame stored = app.history().legs(app.history().entries({}).at(0).id).at(0);
        QCOMPARE(std::get<io::SlidingGame>(stored).start().target.number(8), 9);
        app.control(Qt::Key_N);
        QVERIFY(!boardInView(app).contains('9') && boardInView(app).contains('6'));
    }

    void typesAGameThatCountsFromZero()
    {
        Driver app;
        openEditor(app);
        app.type("0123456_7");
        app.close();
        app.open();
        QVERIFY(app.clickButton("My game has these tiles") && app.clickButton("Play"));
        QCOMPARE(boardInView(app), "0 1 2 3 4 5 6 Blank 7");
        app.control(Qt::Key_E);
        QCOMPARE(boardInView(app), "0 1 2 3 4 5 6 Blank 7");
    }

    void keepsThemThroughAMend()
    {
        Driver app;
        app.paste("3x3:0,3,2,4,5,6,7,8,9 -> 3x3:0,2,3,4,5,6,7,8,9");
        QVERIFY(app.clickButton("Solve my puzzle") && app.clickButton("Swap 3 and 2") && app.clickButton("Play it"));
        QCOMPARE(boardInView(app), "Blank 2 3 4 5 6 7 8 9");
    }

    void followsThemInAnotherGame()
    {
        Driver app;
        app.paste("3x3:2,5,3,4,8,6,7,9,0 -> 3x3:0,2,3,4,5,6,7,8,9");
        app.press(Qt::Key_Return);
        app.control(Qt::Key_M);
        TRY_SHOWS(app, "Step 1 of");
        QCOMPARE(app.shown<ui::ClickStrip>().at(0)->accessibleName().left(10), "Click 9, 5");
        QVERIFY(app.clickButton("I am lost"));
        app.type("9 8 7 6 5 4 3 2 0");
        app.press(Qt::Key_Return);
        QCOMPARE(app.sliding().puzzle().board.numbers(), (std::vector{9, 8, 7, 6, 5, 4, 3, 2, 0}));
    }
};

CLOCKSLIDE_SUITE(NumbersTest);

} // namespace clockslide::testing::numbers

#include "numbers_test.moc"
