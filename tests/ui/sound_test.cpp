#include "core/io/files.h"
#include "tests/support/suite.h"
#include "ui/sound/speaker.h"

#include <QDir>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/resource.h>
#endif

namespace clockslide::testing::sound {

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    /// OpenAL Soft's writer of wave files stands in for a device. It is missing while its folder is, and is lost when
    /// a write fails.
    void comesBackWithTheDevice()
    {
#ifdef Q_OS_LINUX
        const QTemporaryDir home;
        const QString wave = home.filePath("device/out.wav");
        io::writeAtomically(home.filePath("alsoft.conf"), "[wave]\nfile = " + wave.toUtf8() + '\n');
        qputenv("ALSOFT_CONF", home.filePath("alsoft.conf").toUtf8());
        qputenv("ALSOFT_DRIVERS", "wave");
        const ui::Settings settings(home.filePath("settings.ini"));
        ui::Speaker speaker(settings);
        const auto playsTo = [&] {
            speaker.play(ui::Cue::Slide);
            return QFileInfo(wave).size() > 0;
        };
        speaker.play(ui::Cue::Slide);
        QTest::qWait(300);
        QVERIFY(QDir(home.path()).mkdir("device"));
        QTRY_VERIFY_WITH_TIMEOUT(playsTo(), 30'000);

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{1, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        QTest::qWait(1000);
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(QFile::remove(wave));
        QTRY_VERIFY_WITH_TIMEOUT(playsTo(), 30'000);
#else
        QSKIP("It needs OpenAL Soft, and a limit on the size of files.");
#endif
    }
};

CLOCKSLIDE_SUITE(SoundTest);

} // namespace clockslide::testing::sound

#include "sound_test.moc"
