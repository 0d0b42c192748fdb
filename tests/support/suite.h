#pragma once

#include "core/io/text.h"
#include "core/io/wording/language.h"

#include <QFileInfo>
#include <QMap>
#include <QTemporaryDir>
#include <QTest>

#include <functional>
#include <memory>

/// Makes a test class the suite that its file is named for: `clock_test.cpp` runs as `core_tests clock`.
#define CLOCKSLIDE_SUITE(Class) const bool is##Class##Listed = clockslide::testing::addSuite<Class>(__FILE__)

/// Fails unless the text has the part, and then shows the text.
#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

namespace clockslide::testing {

inline constexpr bool isSanitized = !std::string_view(CLOCKSLIDE_SANITIZERS).empty();

/// ThreadSanitizer cannot follow the way that QProcess starts a program.
inline constexpr bool canStartPrograms = std::string_view(CLOCKSLIDE_SANITIZERS) != "thread";

/// How many cases a property test takes: fewer under a sanitizer, which is ten times slower.
constexpr int cases(int count)
{
    return isSanitized ? (count + 9) / 10 : count;
}

inline QMap<QString, std::function<std::unique_ptr<QObject>()>> &suites()
{
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

template <class Suite>
bool addSuite(const char *file)
{
    suites()[QFileInfo(file).baseName().remove("_test")] = [] { return std::make_unique<Suite>(); };
    return true;
}

/// Runs the suite that the first argument names, away from the user's files, language and display.
template <class Application>
int runSuite(int argc, char **argv)
{
    const QTemporaryDir home;
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    qputenv("CLOCKSLIDE_TABLES", home.filePath("tables").toUtf8());
    qputenv("ALSOFT_DRIVERS", "null");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qputenv("LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const Application application(argc, argv);
    io::useLanguage("en");
    const QStringList arguments = Application::arguments().mid(1);
    if (suites().contains(arguments.value(0)))
        return QTest::qExec(suites()[arguments[0]]().get(), arguments);
    qCritical("Name a suite: %s", qPrintable(suites().keys().join(u' ')));
    return 2;
}

/// The message of the Error that `work` throws; empty if it throws none.
inline QString errorOf(const std::function<void()> &work)
{
    try {
        work();
    } catch (const Error &error) {
        return error.message();
    }
    return {};
}

inline QByteArray bytesOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline QString samplePath(const QString &name)
{
    return CLOCKSLIDE_SOURCE "/tests/samples/" + name;
}

} // namespace clockslide::testing
