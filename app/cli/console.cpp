#include "app/cli/console.h"

#include "app/cli/terminal.h"
#include "core/io/text.h"
#include "core/support/process.h"

#include <QJsonDocument>

#include <atomic>
#include <csignal>
#include <cstdio>

namespace clockslide::cli {
namespace {

// A signal handler can reach nothing but globals.
std::stop_source stopSource; // NOLINT(*-throwing-static-initialization)
std::atomic<bool> isWaitingForInput{false};
std::atomic<bool> isProgressShown{false};

void onInterrupt(int /*signal*/)
{
    if (isWaitingForInput)
        std::_Exit(static_cast<int>(Exit::Unfinished));
    stopSource.request_stop(); // Only sets a flag, since the solvers poll and register no callbacks.
}

void clearProgress()
{
    if (isProgressShown.exchange(false))
        put(stderr, "\r\033[K");
}

void checkOutput()
{
    if (std::ferror(stdout) == 0)
        return;
    if (!hasReaderGone())
        tell(Text::tr("Cannot write the answer: %1").arg(qt_error_string()));
    throw OutputLost();
}

} // namespace

void prepareConsole()
{
    prepareProcess();
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onInterrupt);
    prepareStreams();
}

std::stop_token interruption()
{
    return stopSource.get_token();
}

WaitingForInput::WaitingForInput()
{
    isWaitingForInput = true;
}

WaitingForInput::~WaitingForInput()
{
    isWaitingForInput = false;
}

void write(QByteArrayView bytes)
{
    clearProgress();
    put(stdout, bytes);
    checkOutput();
}

void printLine(const QString &line)
{
    write(line.toUtf8().append('\n'));
}

void printJson(const QJsonObject &object)
{
    write(QJsonDocument(object).toJson(QJsonDocument::Compact).append('\n'));
}

void flush()
{
    clearProgress();
    std::fflush(stdout);
    checkOutput();
}

void tell(const QString &message)
{
    clearProgress();
    put(stderr, message.toUtf8().append('\n'));
}

void showProgress(const QString &line)
{
    static const bool isTerminal = canRedrawLine();
    if (!isTerminal)
        return;
    put(stderr, line.toUtf8().prepend('\r').append("\033[K"));
    isProgressShown = true;
}

void showTableProgress(double fraction)
{
    showProgress(Text::tr("Building tables: %1%").arg(qRound(100 * fraction)));
}

QString megabytes(qint64 bytes)
{
    return Text::tr("%1 MB").arg(static_cast<double>(bytes) / 1e6, 0, 'f', 1);
}

} // namespace clockslide::cli
