#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include "core/io/pictures/artwork.h"

#include <QDirIterator>

namespace clockslide::testing::privacy {

class PrivacyTest : public QObject {
    Q_OBJECT

    static QStringList filesWhere(const QString &folder, const std::function<bool(const QString &)> &holds)
    {
        QStringList names;
        for (QDirIterator entry(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
             entry.hasNext();) {
            if (holds(entry.next()))
                names += entry.fileName();
        }
        names.sort();
        return names;
    }

    static bool isOpenToOthers(const QString &path)
    {
        return QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
    }

private slots:
    void storesNoScreenshotUnasked_data()
    {
        QTest::addColumn<bool>("isKept");
        QTest::newRow("a screenshot") << false;
        QTest::newRow("a kept picture") << true;
    }

    void storesNoScreenshotUnasked()
    {
        QFETCH(const bool, isKept);
        Driver app;
        io::AnyGame game = io::newGame(io::readPuzzle("1 2/0 3"));
        const std::string jpeg = io::photoArtwork(app.window().grab().toImage())->jpeg;
        io::asGame(game).setArtwork(std::make_shared<Artwork>(Artwork{jpeg, 3, false, isKept}));
        app.control(Qt::Key_2);
        app.sliding().replaceGame(game);
        app.type("r");
        app.control(Qt::Key_R);
        app.workspace().saveGame(app.path("mine.clockslide"));
        app.close();
        io::Spool(app.path("spool")).put(game);
        const QStringList found =
            filesWhere(app.path(""), [](const QString &path) { return bytesOf(path).contains("jpeg"); });
        QCOMPARE(found.size(), isKept ? 5 : 1); // The spool, the history, its backup and the autosave too.
        app.open();
        QCOMPARE(app.sliding().game().artwork() != nullptr, isKept);
        app.openFile(app.path("mine.clockslide"));
        QVERIFY(app.sliding().game().artwork()->isKept);
    }

#ifdef Q_OS_UNIX
    void keepsDataFromOthers()
    {
        Driver app;
        app.paste("1 2/0 3");
        app.type("r");
        io::writeAtomically(app.path("usual"), "x");
        app.workspace().saveGame(app.path("mine.clockslide"));
        app.close();
        QCOMPARE(QFile::permissions(app.path("mine.clockslide")), QFile::permissions(app.path("usual")));
        const QStringList own = filesWhere(app.path(""), isOpenToOthers);
        QVERIFY2(own.isEmpty() || own == (QStringList{"mine.clockslide", "usual"}), qPrintable(own.join(u' ')));
        filesWhere(app.path(""), [](const QString &path) {
            return QFile::setPermissions(path, QFile::permissions(path) | QFile::ReadOther);
        });
        app.open();
        QCOMPARE(filesWhere(app.path(""), isOpenToOthers), (QStringList{"mine.clockslide", "usual"}));
    }
#endif
};

CLOCKSLIDE_SUITE(PrivacyTest);

} // namespace clockslide::testing::privacy

#include "privacy_test.moc"
