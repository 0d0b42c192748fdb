#pragma once

#include <QFile>
#include <QProcess>

namespace clockslide::testing {

/// A run of clockslide-cli.
class Command : public QProcess {
public:
    struct Result {
        int exit = -1; ///< Also if it crashed or hung.
        QString out;
        QString err;
    };

    explicit Command(const QStringList &arguments, const QString &tables = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        if (!tables.isEmpty())
            environment.insert("CLOCKSLIDE_TABLES", tables);
        setProcessEnvironment(environment);
        setProgram(CLOCKSLIDE_CLI);
        setArguments(arguments);
    }

    /// Starts it if need be, gives it `input`, and waits for its end.
    Result finish(const QByteArray &input = {})
    {
        constexpr int patienceMs = 500'000;
        if (state() == NotRunning)
            start();
        write(input);
        closeWriteChannel();
        const bool hasEnded = waitForFinished(patienceMs) && exitStatus() == NormalExit;
        return {hasEnded ? exitCode() : -1, QString::fromUtf8(readAllStandardOutput()).remove(u'\r'),
                QString::fromUtf8(readAllStandardError())};
    }
};

/// The arguments are split as a shell would, with double quotes.
inline Command::Result cli(const QString &arguments, const QByteArray &input = {})
{
    return Command(QProcess::splitCommand(arguments)).finish(input);
}

/// A figure in megabytes from Linux's /proc/PID/status, such as VmHWM; 0 elsewhere.
inline double megabytesOf(const QProcess &process, const QByteArray &field)
{
    QFile status(QStringLiteral("/proc/%1/status").arg(process.processId()));
    for (const QByteArray &line : status.open(QIODevice::ReadOnly) ? status.readAll().split('\n') : QByteArrayList()) {
        if (line.startsWith(field))
            return line.simplified().split(' ').value(1).toDouble() * 1024 / 1e6;
    }
    return 0;
}

} // namespace clockslide::testing
