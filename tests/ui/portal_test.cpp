#include "tests/support/drawn_puzzles.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"

#ifdef CLOCKSLIDE_WITH_DBUS
#include "tests/support/private_bus.h"

#include <QDBusContext>
#include <QDBusMessage>
#include <QDBusObjectPath>
#endif

namespace clockslide::testing::portal_suite {

#ifdef CLOCKSLIDE_WITH_DBUS
/// It answers with its file, or with a failure if it has none.
class ScreenshotPortal : public QObject, protected QDBusContext {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Screenshot")

public:
    QString file;

public slots:
    QDBusObjectPath Screenshot(const QString & /*window*/, const QVariantMap &options)
    {
        const QString request = "/org/freedesktop/portal/desktop/request/" +
                                message().service().mid(1).replace(u'.', u'_') + u'/' +
                                options["handle_token"].toString();
        QDBusMessage response = QDBusMessage::createSignal(request, "org.freedesktop.portal.Request", "Response");
        connection().send(response << (file.isEmpty() ? 2U : 0U)
                                   << QVariantMap{{"uri", QUrl::fromLocalFile(file).toString()}});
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
        app.control(Qt::Key_G);
        TRY_SHOWS(app, "does not let Clockslide see the screen");
        portal.file = app.path("shot.png");
        QVERIFY(drawPlainly(io::readPuzzle("4 1 3/7 0 5/8 2 6").board).save(portal.file));
        app.control(Qt::Key_G);
        TRY_SHOWS(app, "Is this your puzzle?");
        QVERIFY(QFile::exists(portal.file));
#else
        QSKIP("This system has no portal.");
#endif
    }
};

CLOCKSLIDE_SUITE(PortalTest);

} // namespace clockslide::testing::portal_suite

#include "portal_test.moc"
