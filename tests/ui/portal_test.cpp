#include "tests/support/drawn_puzzles.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

#ifdef CLOCKSLIDE_WITH_DBUS
#include "tests/support/private_bus.h"

#include <QDBusContext>
#include <QDBusMessage>
#include <QDBusObjectPath>
#endif

namespace clockslide::testing::portal_suite {

#ifdef CLOCKSLIDE_WITH_DBUS
/// It takes its screenshot when asked, unless the file is there already.
class ScreenshotPortal : public QObject, protected QDBusContext {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Screenshot")

public:
    QString file;
    uint response = 0;
    bool staysSilent = false;
    std::function<void()> whenAsked;

public slots:
    QDBusObjectPath Screenshot(const QString & /*window*/, const QVariantMap &options)
    {
        const QString request = "/org/freedesktop/portal/desktop/request/" +
                                message().service().mid(1).replace(u'.', u'_') + u'/' +
                                options["handle_token"].toString();
        whenAsked();
        QDBusMessage answer = QDBusMessage::createSignal(request, "org.freedesktop.portal.Request", "Response");
        if (response == 0 && !QFile::exists(file))
            drawPlainly(io::readPuzzle("4 1 3/7 0 5/8 2 6").board).save(file);
        if (staysSilent)
            connection().unregisterService("org.freedesktop.portal.Desktop");
        else
            connection().send(answer << response << QVariantMap{{"uri", QUrl::fromLocalFile(file).toString()}});
        return QDBusObjectPath(request);
    }
};
#endif

class PortalTest : public QObject {
    Q_OBJECT

private slots:
    void asksThePortalWhereTheScreenCannotBeSeen()
    {
#ifdef CLOCKSLIDE_WITH_DBUS
        ScreenshotPortal portal;
        const PrivateBus bus(portal);
        if (!bus.isUp())
            QSKIP("It needs dbus-daemon, for a bus of its own.");
        Driver app;
        app.workspace().desktop().canBeSeen = false;
        QList<bool> wasVisible;
        portal.whenAsked = [&] { wasVisible += app.window().isVisible(); };
        const QSignalSpy failures(&app.workspace(), &ui::Workspace::failure);
        const auto capture = [&] {
            const qsizetype asked = wasVisible.size();
            app.control(Qt::Key_G);
            return QTest::qWaitFor([&] { return wasVisible.size() > asked && app.window().isVisible(); }) &&
                   QTest::qWaitForWindowActive(&app.window());
        };
        for (const uint cancelled : {1U, 2U}) {
            portal.response = cancelled;
            QVERIFY(capture());
            QCOMPARE(failures.size(), 0);
        }

        portal.response = 0;
        portal.file = app.path("shot.png");
        QVERIFY(capture());
        TRY_SHOWS(app, "Is this your puzzle?");
        QVERIFY(!QFile::exists(portal.file));

        QVERIFY(drawPlainly(io::readPuzzle("1 2 3/4 0 5/7 8 6").board).save(portal.file));
        QVERIFY(capture());
        QVERIFY(QFile::exists(portal.file));

        portal.staysSilent = true;
        QVERIFY(capture());
        TRY_SHOWS(app, "does not let Clockslide see the screen");
        QCOMPARE(wasVisible, QList<bool>(5, false));
#else
        QSKIP("This system has no portal.");
#endif
    }

    void takesNoWallpaperForTheScreen()
    {
        Driver app;
        bool hasGrabbed = false;
        app.workspace().desktop() = {true, false, [] { return QList{QRect(0, 0, 9, 9)}; },
                                     [&](const QRect &) {
                                         hasGrabbed = true;
                                         return QImage();
                                     },
                                     [] { return false; }};
        app.control(Qt::Key_G);
        TRY_SHOWS(app, "Screen Recording");
        QVERIFY(app.window().isVisible() && !hasGrabbed);
    }
};

CLOCKSLIDE_SUITE(PortalTest);

} // namespace clockslide::testing::portal_suite

#include "portal_test.moc"
