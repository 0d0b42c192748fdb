#include "core/io/files.h"
#include "core/io/pictures/artwork.h"
#include "core/io/text/puzzle_text.h"
#include "tests/support/driver.h"
#include "tests/support/exported_files.h"
#include "tests/support/full_disk.h"
#include "ui/export/export_preview.h"
#include "ui/export/export_sheet.h"
#include "ui/figures/captions.h"
#include "ui/figures/figure_files.h"
#include "ui/figures/films.h"
#include "ui/figures/steps.h"
#include "ui/shell/export_subject.h"
#include "ui/sliding/photo/gallery.h"
#include "ui/widgets/style.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QProgressBar>
#include <QSignalSpy>
#include <QTimer>

namespace clockslide::testing::exporting {

/// A 3x3 board two moves from its target, after this many pairs of moves that lead nowhere.
ui::Subject solvedBoard(int detours = 0)
{
    Moves moves;
    for (int detour = 0; detour < detours; ++detour)
        moves.insert(moves.end(), {3, 6});
    moves.insert(moves.end(), {7, 8});
    return {io::readPuzzle("1 2 3/4 5 6/0 7 8"), moves};
}

/// The sheet by itself, with a user for its dialogs.
struct Shown {
    explicit Shown(const ui::Subject &subject) : sheet(subject, settings)
    {
        sheet.resize(770, 490);
        sheet.show();
        sheet.activateWindow();
        sheet.takeFocus();
        QVERIFY(QTest::qWaitForWindowActive(&sheet));
    }

    QPushButton *button(const QString &part) const
    {
        for (QPushButton *each : sheet.findChildren<QPushButton *>()) {
            if (each->text().contains(part))
                return each;
        }
        qFatal("There is no button for %s", qPrintable(part));
    }

    void click(const QString &part) const { QTest::mouseClick(button(part), Qt::LeftButton); }
    const QImage &preview() const { return sheet.findChild<ui::ExportPreview *>()->picture(); }

    /// `open` brings up a dialog, in whose field of that name the file's path is typed.
    void answer(const std::function<void()> &open, const char *field, const QString &name) const
    {
        QTimer user;
        QObject::connect(&user, &QTimer::timeout, [&] {
            if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget())) {
                user.stop();
                dialog->findChild<QLineEdit *>(field)->setText(folder.filePath(name));
                QMetaObject::invokeMethod(dialog, "accept", Qt::QueuedConnection);
            }
        });
        user.start(10);
        open();
    }

    void saveAs(const QString &name) const
    {
        answer([this] { click("Save"); }, "fileNameEdit", name);
    }

    QTemporaryDir home;
    QTemporaryDir folder;
    ui::Settings settings{home.filePath("settings.ini")};
    ui::ExportSheet sheet;
    QSignalSpy notices{&sheet, &ui::Sheet::notice};
    QSignalSpy failures{&sheet, &ui::Sheet::failure};
    QSignalSpy ends{&sheet, &ui::Sheet::finished};
};

class ExportTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 60'000;

    static ui::Subject photoBoard()
    {
        ui::Subject subject = solvedBoard();
        const std::shared_ptr<const Artwork> photo = io::photoArtwork(ui::galleryPicture(0, 600));
        subject.art = {io::imageOf(*photo), photo};
        return subject;
    }

private slots:
    void savesTheAnswerThatTheWindowShows()
    {
        Driver app;
        app.pasteOnly("1 2 3/4 5 6/7 8 0 -> 1 2 3/0 4 5/7 8 6");
        QVERIFY(app.clickButton("Show the solution"));
        TRY_SHOWS(app, "3 moves\nThe shortest possible");
        QVERIFY(app.clickButton("Next") && app.clickButton("Export…"));
        const ui::Subject subject = ui::subjectInView(app.workspace());
        QVERIFY(*subject.board() == app.sliding().start() && subject.solution == (Moves{5, 4, 3}) && subject.isProved);
        QTimer user;
        connect(&user, &QTimer::timeout, &user, [&] {
            if (auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget())) {
                dialog->findChild<QLineEdit *>()->setText(app.path("answer"));
                static_cast<QDialog *>(dialog)->accept();
            }
        });
        user.start(10);
        QVERIFY(app.clickButton("Save…"));
        TRY_SHOWS(app, "answer.gif");
        QVERIFY(QImageReader(app.path("answer.gif")).imageCount() >= 4);
        QTRY_COMPARE(app.navigator().screen(), ui::Screen::Sliding);
    }

    void buysNoTimeToThink()
    {
        Driver app;
        QVERIFY(app.startGame({"Today's clock"}) && app.clickButton("Pause") && app.choose("Export or print"));
        const double seconds = app.clock().seconds();
        QTRY_VERIFY(app.clock().seconds() > seconds + 0.02);
    }

    void givesAwayNoBoardUnderABlindfold()
    {
        Driver app;
        QVERIFY(app.clickButton("Sliding") && app.startGame({"Blindfold"}));
        app.solveBoard(1);
        const ui::Subject subject = ui::subjectInView(app.workspace());
        QVERIFY(*subject.board() == app.sliding().start() && !subject.solution);
    }

    void initTestCase() { ui::applyTheme(ui::Theme::dark()); }

    void savesTheAnimationAtFirst()
    {
        Shown shown(solvedBoard());
        QVERIFY(shown.button("GIF")->isChecked());
        QVERIFY(!shown.button("Print")->isEnabled());
        QTRY_VERIFY(!shown.preview().isNull());
        QCOMPARE(shown.preview().pixelColor(0, 0), QColor(Qt::white));
        shown.saveAs("moves");
        QTRY_COMPARE(shown.ends.size(), 1);
        VERIFY_CONTAINS(shown.notices.first().first().toString(), "moves.gif");
        QCOMPARE(framesOf(shown.folder.filePath("moves.gif")).size(), 1 + 4 * 2);
    }

    void asksForTheSolutionFirst()
    {
        Shown shown({io::readClock("553621434534"), std::nullopt});
        QVERIFY(shown.button("PNG")->isChecked());
        QVERIFY(!shown.button("GIF")->isEnabled() && !shown.button("step by step")->isEnabled());
        QVERIFY(std::ranges::any_of(shown.sheet.findChildren<QLabel *>(), [](const QLabel *label) {
            return label->isVisible() && label->text().contains("show the solution first");
        }));
        shown.saveAs("clock.png");
        QTRY_COMPARE(shown.ends.size(), 1);
        QCOMPARE(QImage(shown.folder.filePath("clock.png")).size(), QSize(920, 920));
    }

    void makesASheetByKeyboardAlone()
    {
        Shown shown({io::readClock("553621434534"), std::nullopt});
        QVERIFY(shown.button("Save")->hasFocus());
        const auto tabTo = [](const QWidget *widget) {
            for (int tabs = 0; tabs < 12 && !widget->hasFocus(); ++tabs)
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            return widget->hasFocus() ? QApplication::focusWidget() : widget->window();
        };
        QTest::keyClick(tabTo(shown.button("New puzzles")), Qt::Key_Space);
        QTest::keyClick(tabTo(shown.sheet.findChild<QComboBox *>()), Qt::Key_Down);
        QTRY_VERIFY(!shown.preview().isNull());
        QCOMPARE(shown.sheet.size(), QSize(770, 490));
        shown.answer([&] { QTest::keyClick(tabTo(shown.button("Save")), Qt::Key_Return); }, "fileNameEdit", "a.pdf");
        QTRY_COMPARE_WITH_TIMEOUT(shown.ends.size(), 1, patienceMs);
        QCOMPARE(pagesOf(shown.folder.filePath("a.pdf")), 2 + 2);
    }

    void stopsAndLeavesNoFile()
    {
        Shown shown(solvedBoard(4000));
        shown.saveAs("a.gif");
        QVERIFY(!shown.button("Save")->isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(shown.sheet.findChild<QProgressBar *>()->value() > 0, patienceMs);
        shown.click("Stop");
        QTRY_VERIFY(shown.button("Save")->isEnabled());
        QVERIFY(!shown.button("Stop")->isVisible());
        QVERIFY(shown.ends.isEmpty() && shown.failures.isEmpty());
        QCOMPARE(filesIn(shown.folder), QStringList());
    }

    void refusesTooManyFramesAtOnce()
    {
        QCOMPARE(ui::filmOf(solvedBoard(4998))->frameCount(), 9999);
        Shown shown(solvedBoard(4999));
        QTRY_VERIFY(!shown.button("Save")->isEnabled());
        VERIFY_CONTAINS(shown.sheet.findChild<ui::ExportPreview *>()->accessibleDescription(), "limit is 10000");
        shown.click("step by step");
        QVERIFY(shown.button("Save")->isEnabled());
        VERIFY_CONTAINS(errorOf([] { ui::stepsOf(solvedBoard(20'000)); }), "200 pages");
    }

    void claimsOnlyWhatIsProved()
    {
        ui::Subject subject = solvedBoard();
        QCOMPARE(ui::lengthOf(subject), "2 moves");
        subject.isProved = true;
        VERIFY_CONTAINS(ui::lengthOf(subject), "shortest");
        subject.countsClicks = true;
        QCOMPARE(ui::lengthOf(subject), "1 click; fewest, proved");
        subject.solution = Moves{7, 99};
        VERIFY_CONTAINS(errorOf([&] { ui::filmOf(subject); }), "do not solve");
        subject.solution.reset();
        QCOMPARE(ui::reasonForNone(subject), "");
        QCOMPARE(ui::reasonForNone({io::readClock("553621434534"), std::nullopt, true}), "");
        VERIFY_CONTAINS(ui::reasonForNone({io::readClock("2,2,2,2"), std::nullopt}), "No solution");
    }

    void keepsAPhotosColours()
    {
        const QTemporaryDir folder;
        ui::writeGif(folder.filePath("a.gif"), photoBoard());
        const QImage stored = framesOf(folder.filePath("a.gif")).last();
        const QImage painted = ui::filmOf(photoBoard())->imageOf(8);
        QCOMPARE(stored.size(), painted.size());
        double error = 0;
        for (int y = 0; y < stored.height(); ++y) {
            for (int x = 0; x < stored.width(); ++x) {
                const QRgb one = stored.pixel(x, y);
                const QRgb other = painted.pixel(x, y);
                error += std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
                         std::abs(qBlue(one) - qBlue(other));
            }
        }
        QVERIFY(error / (3.0 * stored.width() * stored.height()) < 3);
    }

#ifdef Q_OS_LINUX
    /// Qt's own dialog can print to a file, which the system's dialogs do in their own ways.
    void printsTheSteps()
    {
        Shown shown(solvedBoard(10));
        shown.click("step by step");
        shown.answer(
            [&] {
                QTimer::singleShot(0, [] {
                    auto *printers = QApplication::activeModalWidget()->findChild<QComboBox *>("printers");
                    printers->setCurrentIndex(printers->count() - 1);
                });
                shown.click("Print");
            },
            "filename", "printed.pdf");
        QTRY_COMPARE(shown.ends.size(), 1);
        QCOMPARE(pagesOf(shown.folder.filePath("printed.pdf")), 2);
    }
#endif

#ifdef Q_OS_UNIX
    void tellsOfAFullDisk()
    {
        Shown shown(solvedBoard());
        {
            const FullDisk full;
            shown.saveAs("a.gif");
            shown.failures.wait();
        }
        QCOMPARE(shown.failures.size(), 1);
        VERIFY_CONTAINS(shown.failures.first().first().toString(), "Cannot write");
        QTRY_VERIFY(shown.button("Save")->isEnabled());
        QVERIFY(shown.ends.isEmpty());
        QCOMPARE(filesIn(shown.folder), QStringList());
    }
#endif
};

CLOCKSLIDE_SUITE(ExportTest);

} // namespace clockslide::testing::exporting

#include "export_test.moc"
