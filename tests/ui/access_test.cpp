#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/drawing/theme.h"
#include "ui/game/examples.h"

#include <QAccessible>
#include <QProcess>
#include <QTextBrowser>

#include <cmath>

namespace clockslide::testing::access {

/// As WCAG 2 defines it.
double contrast(const QColor &a, const QColor &b)
{
    const auto luminance = [](const QColor &colour) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF()) +
               0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void textHasContrast()
    {
        for (const ui::Theme &theme : {ui::Theme::light(), ui::Theme::dark()}) {
            for (const QColor &text : {theme.text, theme.muted, theme.highlight, theme.good, theme.bad}) {
                for (const QColor &ground : {theme.window, theme.panel, theme.control})
                    QVERIFY2(contrast(text, ground) >= 4.5, qPrintable(text.name() + ground.name()));
            }
            QVERIFY(contrast(theme.text, theme.hover) >= 4.5 && contrast(theme.text, theme.well) >= 4.5);
            QVERIFY(contrast(theme.ink, theme.accent) >= 4.5);
            for (int index = 0; index < ui::Theme::pastels; ++index)
                QVERIFY(contrast(theme.ink, ui::Theme::pastel(index)) >= 4.5);
        }
    }

    void cellsCanBeReadAndPressed()
    {
        Driver app;
        const auto cell = [&](int index) {
            return QAccessible::queryAccessibleInterface(app.shown<ui::CellView>().at(0))->child(index);
        };
        app.paste(ui::exampleClock);
        QCOMPARE(cell(1)->text(QAccessible::Name), "the 5 at 1 o’clock");
        cell(1)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        VERIFY_CONTAINS(cell(1)->text(QAccessible::Name), "cleared");
        QVERIFY(cell(1)->state().disabled && !cell(8)->state().disabled);
        app.paste(ui::exampleBoards);
        QCOMPARE(cell(6)->text(QAccessible::Name), "Tile 4, row 2, column 2");
        cell(6)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(cell(11)->text(QAccessible::Name), "Tile 4, row 3, column 2, in place");
    }

    void aScreenReaderCanChangeTabs()
    {
        Driver app;
        for (QAbstractButton *button : app.shown<QAbstractButton>()) {
            if (button->text() == "Sliding")
                QAccessible::queryAccessibleInterface(button)->actionInterface()->doAction(
                    QAccessibleActionInterface::toggleAction());
        }
        QCOMPARE(app.navigator().home(), ui::Screen::Sliding);
    }

    void tabReachesEveryButton()
    {
        Driver app;
        for (const Qt::Key page : {Qt::Key_1, Qt::Key_E, Qt::Key_2, Qt::Key_E, Qt::Key_L, Qt::Key_Comma}) {
            app.control(page);
            QSet<const QObject *> reached;
            for (int i = 0; i < 60; ++i) {
                app.press(Qt::Key_Tab);
                reached << QApplication::focusWidget();
            }
            for (const QAbstractButton *button : app.shown<QAbstractButton>()) {
                QVERIFY2(!button->isEnabled() || reached.contains(button), qPrintable(button->text()));
                QVERIFY(!(button->text() + button->accessibleName()).isEmpty());
            }
        }
    }

    void theBoardKeepsTheKeys()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        for (const char *button : {"Hint", "Hide", "Pause", "Resume", "New game", "Sliding", "Restart"})
            QVERIFY2(QTest::qWaitFor([&] { return app.clickButton(button); }), button);
        app.type("urrddl");
        QVERIFY(app.sliding().isWonByPlayer());
    }

    void fitsASmallScreenInEachLanguage()
    {
        Driver app;
        const auto fits = [&] {
            QTest::qWait(20);
            const QSize least = app.window().minimumSizeHint();
            QVERIFY2(least.width() <= 800 && least.height() <= 520,
                     qPrintable(QString("%1, screen %2: %3x%4")
                                    .arg(app.workspace().language())
                                    .arg(static_cast<int>(app.navigator().screen()))
                                    .arg(least.width())
                                    .arg(least.height())));
            for (const QPushButton *button : app.shown<QPushButton>())
                QVERIFY2(button->width() >= button->fontMetrics().horizontalAdvance(button->text()),
                         qPrintable(button->text()));
            for (const QLabel *label : app.shown<QLabel>())
                QVERIFY2(label->height() >= label->heightForWidth(label->width()), qPrintable(label->text()));
        };
        app.window().resize(800, 520); // A screen of 800x600 or, at 200%, of 1920x1080, less its frames.
        for (const QString &language : io::languages()) {
            app.workspace().chooseLanguage(language);
            for (const Qt::Key page : {Qt::Key_1, Qt::Key_E, Qt::Key_2, Qt::Key_E}) {
                app.control(page);
                fits();
            }
            app.paste(ui::exampleBoards);
            app.press(Qt::Key_Return);
            app.press(Qt::Key_Left);
            app.control(Qt::Key_Return);
            QTRY_VERIFY(app.sliding().isPlaying());
            fits();
            for (int sheet = static_cast<int>(ui::Screen::NewClock); sheet < screenCount; ++sheet) {
                app.navigator().go(static_cast<ui::Screen>(sheet));
                fits();
            }
        }
    }

    void switchesLanguageInMidGame()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        app.type("urr");
        app.workspace().chooseLanguage("zh_CN");
        TRY_SHOWS(app, "目标");
        app.type("ddl");
        QVERIFY(app.sliding().isWonByPlayer());
        app.press(Qt::Key_F1);
        QTextBrowser *guide = app.shown<QTextBrowser>().at(0);
        VERIFY_CONTAINS(guide->toPlainText(), "时钟");
        QVERIFY(!guide->document()->resource(QTextDocument::ImageResource, QUrl("play.png")).value<QImage>().isNull());
        guide->setSource(QUrl("reference.md"));
        VERIFY_CONTAINS(guide->toPlainText(), "clockslide-cli");
    }

    void printsItsVersionWithoutADisplay()
    {
        if (!canStartPrograms)
            QSKIP("It starts the window as a program of its own.");
        QProcess window;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "none");
        window.setProcessEnvironment(environment);
        window.start(CLOCKSLIDE_WINDOW, {"--version"});
        QVERIFY(window.waitForFinished());
        QCOMPARE(window.readAllStandardOutput().trimmed(), "clockslide " CLOCKSLIDE_VERSION);
    }

#ifdef Q_OS_LINUX
    void takesItsLettersFromARussianLayout()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        app.pressWithText("р", 43);
        TRY_SHOWS(app, "Slide 4 down");
        for (const auto &[text, scanCode] : {std::pair("г", 30), {"к", 27}, {"к", 27}, {"в", 40}, {"в", 40}, {"д", 46}})
            app.pressWithText(text, scanCode);
        QVERIFY(app.sliding().isWonByPlayer());
    }
#endif

    void takesTheNumberPadWithNumLockOff()
    {
        Driver app;
        app.paste("1 2/0 3");
        app.press(Qt::Key_Enter, Qt::ControlModifier | Qt::ShiftModifier | Qt::KeypadModifier);
        TRY_SHOWS(app, "The shortest possible");
        app.control(Qt::Key_E);
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_End, Qt::Key_Down, Qt::Key_Insert})
            app.press(key, Qt::KeypadModifier);
        app.control(Qt::Key_E);
        QCOMPARE(app.sliding().puzzle().board.tiles(), (std::vector{3, 1, 2, 0}));
    }

    void escapeReturnsTheKeysFromADropDown()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        QVERIFY(app.clickButton("Show the solution"));
        TRY_SHOWS(app, "The shortest possible");
        QTRY_VERIFY(!app.sliding().isSearching());
        for (int tabs = 0; tabs < 30 && !app.window().focusWidget()->inherits("QComboBox"); ++tabs)
            app.press(Qt::Key_Tab);
        QVERIFY(app.window().focusWidget()->inherits("QComboBox"));
        app.press(Qt::Key_Escape);
        QVERIFY(app.shown<ui::CellView>().at(0)->hasFocus());
        VERIFY_CONTAINS(app.text(), "The shortest possible");
    }

    void aNoticeCoversNoControl()
    {
        Driver app;
        app.paste(ui::exampleBoards);
        for (const QString &text : {QString("The moves are copied."), QString("A long message. ").repeated(30)}) {
            emit app.workspace().notice(text);
            QTest::qWait(20);
            for (QAbstractButton *button : app.shown<QAbstractButton>())
                QCOMPARE(app.window().childAt(button->mapTo(&app.window(), button->rect().center())), button);
        }
    }

    void noticesAndOutcomesAreNotificationsToScreenReaders()
    {
        Driver app;
        app.paste("1 2/0 3");
        app.control(Qt::Key_C);
        app.type("r");
        QString told;
        for (QWidget *widget : app.shown<QWidget>()) {
            const QAccessibleInterface *face = QAccessible::queryAccessibleInterface(widget);
            if (face && face->role() == QAccessible::Notification)
                told += face->text(QAccessible::Name);
        }
        VERIFY_CONTAINS(told, "The puzzle is copied as text.");
        VERIFY_CONTAINS(told, "Solved!");
    }
};

CLOCKSLIDE_SUITE(AccessTest);

} // namespace clockslide::testing::access

#include "access_test.moc"
