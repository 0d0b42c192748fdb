#include "app/cli/console.h"

#include "core/io/text.h"
#include "core/support/process.h"

#include <QJsonDocument>

#include <atomic>
#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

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
        std::fputs("\r\033[K", stderr);
}

void checkOutput()
{
    if (std::ferror(stdout) == 0)
        return;
    if (errno != EPIPE)
        tell(Text::tr("Cannot write the answer: %1").arg(qt_error_string()));
    throw OutputLost();
}

} // namespace

void prepareConsole()
{
    prepareProcess();
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onInterrupt);
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY); // Text mode would damage UTF-16.
#else
    std::signal(SIGPIPE, SIG_IGN);
#endif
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
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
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
    std::fprintf(stderr, "%s\n", qUtf8Printable(message));
}

void showProgress(const QString &line)
{
    static const bool isTerminal = isatty(fileno(stderr)) != 0;
    if (!isTerminal)
        return;
    std::fprintf(stderr, "\r%s\033[K", qUtf8Printable(line));
    isProgressShown = true;
}

} // namespace clockslide::cli
