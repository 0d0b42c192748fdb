#include "core/io/files.h"
#include "tests/support/command.h"
#include "tests/support/exported_files.h"
#include "tests/support/full_disk.h"

namespace clockslide::testing::draw {

class DrawTest : public QObject {
    Q_OBJECT

    static Command::Result drawn(const QString &arguments, const QString &path)
    {
        return Command(QProcess::splitCommand(arguments) << "--draw" << path).finish();
    }

    /// A frame without its caption.
    static QImage underCaption(const QImage &frame) { return frame.copy(0, 46, frame.width(), frame.height() - 46); }

    /// Two files have two palettes, so the smoothed edges may differ a little.
    static bool looksLike(const QImage &one, const QImage &other)
    {
        for (int y = 0; y < one.height() && one.size() == other.size(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                if (std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 24)
                    return false;
            }
        }
        return one.size() == other.size();
    }

    const QString m_board = R"(slide "4 1 3/7 0 5/8 2 6" --no-tables --optimal)";
    const QString m_unsolvable = R"(slide "2 1 3/4 5 6/7 8 0" --no-tables)";
    const QString m_clock = "clock 553621434534";

private slots:
    void printsTheSameAsWithoutIt()
    {
        const QTemporaryDir folder;
        for (const QString &command :
             {m_board, m_clock, QString("new slide --size 3x3 --seed 1"), QString("new clock --daily 2026-01-02")}) {
            const QString plain = cli(command).out;
            for (const QString name : {"a.png", "a.GIF", "a.pdf"}) {
                const QString path = folder.filePath(name);
                const Command::Result result = drawn(command, path);
                QCOMPARE(result.err, "");
                QCOMPARE(result.exit, 0);
                QCOMPARE(result.out, plain);
                QVERIFY(name == u"a.pdf" ? pagesOf(path) > 0 : !framesOf(path).isEmpty());
                QVERIFY(QFile::remove(path));
            }
        }
    }

    void needsNoDisplay()
    {
        const QTemporaryDir folder;
        QCOMPARE(drawn(m_board, folder.filePath("usual.png")).exit, 0);
        for (const QString platform : {"", "xcb", "wayland", "nonsense"}) {
            Command command(QProcess::splitCommand(m_board) << "--draw=" + folder.filePath(platform + "a.png"));
            QProcessEnvironment environment = command.processEnvironment();
            for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "QT_QPA_PLATFORM"})
                environment.remove(name);
            if (!platform.isEmpty()) {
                environment.insert("DISPLAY", "nonsense");
                environment.insert("QT_QPA_PLATFORM", platform);
                environment.insert("QT_QPA_PLATFORMTHEME", "gtk3");
            }
            command.setProcessEnvironment(environment);
            QCOMPARE(command.finish().err, "");
            QCOMPARE(QImage(folder.filePath(platform + "a.png")), QImage(folder.filePath("usual.png")));
        }
    }

    void animatesFromTheStartToTheTarget()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.gif");
        QCOMPARE(drawn(m_board, path).out.trimmed().size(), 8);
        QCOMPARE(QImageReader(path).loopCount(), -1);
        const QList<QImage> frames = framesOf(path);
        QCOMPARE(frames.size(), 1 + 4 * 8);

        // A first frame is painted whole, so it shows what the changes must add up to.
        QCOMPARE(drawn(R"(slide "1 2 3/4 5 6/7 8 0" --no-tables)", path).exit, 0);
        const QList<QImage> solved = framesOf(path);
        QCOMPARE(solved.size(), 1);
        QVERIFY(looksLike(underCaption(frames.last()), underCaption(solved.first())));
        QVERIFY(!looksLike(underCaption(frames.first()), underCaption(solved.first())));
        QCOMPARE(drawn(R"(slide "4 1 3/7 2 5/8 0 6" --no-tables)", path).exit, 0);
        QVERIFY(looksLike(underCaption(frames[4]), underCaption(framesOf(path).first())));

        QCOMPARE(drawn(m_clock, path).exit, 0);
        QCOMPARE(framesOf(path).size(), 12 + 2);
    }

    void putsTheAnswersOnLaterPages()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.pdf");
        QCOMPARE(drawn("new clock --size 8 --number 7", path).out.count(u'\n'), 7);
        QCOMPARE(pagesOf(path), 2 + 2);
        QCOMPARE(drawn("new slide --size 3x3 --number 10", path).exit, 0);
        QCOMPARE(pagesOf(path), 2 + 1);
        QCOMPARE(drawn(R"(slide "8 6 7/2 5 4/3 0 1" --no-tables --optimal)", path).out.trimmed().size(), 31);
        QCOMPARE(pagesOf(path), 2);
        QVERIFY(!bytesOf(path).contains("/Subtype /Image"));
    }

    void drawsAllButAnAnimationForNone()
    {
        for (const QString &command : {m_unsolvable, QString("clock 2,2,2,2")}) {
            const QTemporaryDir folder;
            for (const char *name : {"a.pdf", "a.png"})
                QCOMPARE(drawn(command, folder.filePath(name)).exit, 1);
            const Command::Result result = drawn(command, folder.filePath("a.gif"));
            QCOMPARE(result.exit, 1);
            QCOMPARE(result.out, "None\n");
            VERIFY_CONTAINS(result.err, "no animation");
            QCOMPARE(filesIn(folder), QStringList({"a.pdf", "a.png"}));
        }
    }

    void refusesBeforeItAnswers_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("message");
        QTest::newRow("suffix") << m_board << "a.jpg" << ".png, .gif or .pdf";
        QTest::newRow("folder") << m_board << "missing/a.png" << "folder does not exist";
        QTest::newRow("batch") << m_board + " --batch" << "a.png" << "--batch";
        QTest::newRow("check") << m_board + " --check U" << "a.pdf" << "--check";
        QTest::newRow("all") << m_clock + " --all" << "a.gif" << "--all";
        QTest::newRow("several") << "new clock --number 5" << "a.png" << "one puzzle";
        QTest::newRow("none") << "new clock --number 0" << "a.pdf" << "from 1 to 100";
        QTest::newRow("many") << "new clock --number 101" << "a.pdf" << "from 1 to 100";
        QTest::newRow("large") << "new slide --size 16x16 --number 11" << "a.pdf" << "from 1 to 10 ";
        QTest::newRow("dial") << "clock " + QString("1,").repeated(64) + '1' << "a.png" << "up to 64";
    }

    void refusesBeforeItAnswers()
    {
        QFETCH(QString, command);
        QFETCH(QString, name);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        const Command::Result result = drawn(command, folder.filePath(name));
        QCOMPARE(result.exit, 2);
        QCOMPARE(result.out, "");
        VERIFY_CONTAINS(result.err, message);
        QCOMPARE(filesIn(folder), QStringList());
    }

    void neverReplacesWhatItReads()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.png");
        QCOMPARE(drawn(m_board, path).exit, 0);
        VERIFY_CONTAINS(Command({"slide", "--file", path, "--draw", path}).finish().err, "would replace");
    }

#ifdef Q_OS_UNIX
    void keepsTheOlderFileOnAFullDisk()
    {
        for (const QString name : {"a.png", "a.gif", "a.pdf"}) {
            const QTemporaryDir folder;
            io::writeAtomically(folder.filePath(name), "older");
            const Command::Result result = [&] {
                const FullDisk full;
                return drawn(m_board, folder.filePath(name));
            }();
            QCOMPARE(result.exit, 3);
            VERIFY_CONTAINS(result.err, "Cannot write");
            QCOMPARE(filesIn(folder), QStringList(name));
            QCOMPARE(bytesOf(folder.filePath(name)), "older");
        }
    }

    void leavesNoFileWhenInterrupted()
    {
        const QTemporaryDir folder;
        Command command({"new", "slide", "--size", "16x16", "--seed", "1", "--draw", folder.filePath("a.gif")});
        command.start();
        QVERIFY(command.waitForReadyRead()); // The puzzle is printed before the long work begins.
        kill(static_cast<pid_t>(command.processId()), SIGINT);
        const Command::Result result = command.finish();
        QCOMPARE(result.exit, 3);
        VERIFY_CONTAINS(result.err, "was not written");
        QCOMPARE(filesIn(folder), QStringList());
    }
#endif
};

CLOCKSLIDE_SUITE(DrawTest);

} // namespace clockslide::testing::draw

#include "draw_test.moc"
