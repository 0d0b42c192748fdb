#include "core/io/files.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/drawing/theme.h"
#include "ui/widgets/file_dialogs.h"

#include <QFileDialog>
#include <QProcess>

#ifdef CLOCKSLIDE_WITH_DBUS
#include "tests/support/private_bus.h"

#include <QDBusVariant>
#endif

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace clockslide::testing::desktop {

#ifdef CLOCKSLIDE_WITH_DBUS
/// The settings of a desktop that prefers dark.
class Portal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    QDBusVariant Read(const QString & /*group*/, const QString & /*key*/)
    {
        return QDBusVariant(QVariant::fromValue(QDBusVariant(1U)));
    }

signals:
    void SettingChanged(const QString & /*group*/, const QString & /*key*/, const QDBusVariant & /*value*/);
};
#endif

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
#ifdef CLOCKSLIDE_WITH_DBUS
    void followsThePortalsColourSchemeAndMotion()
    {
        Portal portal;
        const PrivateBus bus(portal);
        if (!bus.isUp())
            QSKIP("It needs dbus-daemon, for a bus of its own.");
        Driver app;
        QTRY_COMPARE(ui::theme().window, ui::Theme::dark().window);
        emit portal.SettingChanged("org.freedesktop.appearance", "color-scheme", QDBusVariant(0U));
        QTRY_COMPARE(ui::theme().window, ui::Theme::light().window);
        for (const uint reduces : {0U, 1U}) {
            emit portal.SettingChanged("org.freedesktop.appearance", "reduced-motion", QDBusVariant(reduces));
            QTRY_COMPARE(app.settings().allowsFlourish(), reduces == 0);
        }
    }
#endif

#ifdef Q_OS_LINUX
    void opensDialogsInDocumentsAndThenInTheLastFolder()
    {
        const QTemporaryDir home;
        const QDir folder(home.path());
        QVERIFY(folder.mkdir("papers") && folder.mkdir("elsewhere"));
        io::writeAtomically(qEnvironmentVariable("XDG_CONFIG_HOME") + "/user-dirs.dirs",
                            "XDG_DOCUMENTS_DIR=\"" + folder.filePath("papers").toUtf8() + "\"\n");
        QStringList opened;
        QString filter;
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&] {
            if (auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget())) {
                opened += dialog->directory().dirName();
                filter = dialog->nameFilters().value(0);
                dialog->setDirectory(folder.filePath("elsewhere"));
                static_cast<QDialog *>(dialog)->done(opened.size() == 1 ? QDialog::Accepted : QDialog::Rejected);
            }
        });
        user.start(10);
        QCOMPARE(QFileInfo(ui::askFileToSave(nullptr)).dir().dirName(), "elsewhere");
        ui::askFileToExport(nullptr);
        ui::askFileToOpen(nullptr);
        QCOMPARE(opened, (QStringList{"papers", "elsewhere", "elsewhere"}));
        for (const char *pattern : {"*.jpg", "*.JPG", "*.PNG", "*.csv", "*.clockslide"})
            VERIFY_CONTAINS(filter, pattern);
    }

    void outlivesALimitOnFileSize()
    {
        if (!canStartPrograms)
            QSKIP("It starts the window as a program of its own.");
        const QTemporaryDir home;
        QProcess window;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", home.path());
        window.setProcessEnvironment(environment);
        window.setChildProcessModifier([] {
            const rlimit nothing{0, 0};
            setrlimit(RLIMIT_FSIZE, &nothing);
        });
        window.start(CLOCKSLIDE_WINDOW, QStringList());
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(home.filePath("clockslide")) || window.state() == QProcess::NotRunning,
                                 60'000);
        const bool hasDied = window.state() == QProcess::NotRunning || window.waitForFinished(500);
        window.kill();
        window.waitForFinished();
        QVERIFY(!hasDied);
    }
#endif
};

CLOCKSLIDE_SUITE(DesktopTest);

} // namespace clockslide::testing::desktop

#include "desktop_test.moc"
