#pragma once

#include <QJsonObject>
#include <QString>

#include <stop_token>

// All that the command line prints goes through here: answers to standard output, and the rest to standard error.

namespace clockslide::cli {

/// In rising order of weight: a batch ends with the highest that it met.
enum class Exit { Answered, NoSolution, BadInput, Unfinished };

/// Thrown when standard output is closed or full.
struct OutputLost : std::exception {};

/// Turns Ctrl+C and SIGTERM into a stop request, and a closed pipe into OutputLost. Call it first.
void prepareConsole();
std::stop_token interruption();

/// While one lives, Ctrl+C ends the program at once, as there is no answer to save.
struct WaitingForInput {
    WaitingForInput();
    ~WaitingForInput();
    WaitingForInput(const WaitingForInput &) = delete;
    WaitingForInput &operator=(const WaitingForInput &) = delete;
};

/// To standard output.
void write(QByteArrayView bytes);
void printLine(const QString &line);
void printJson(const QJsonObject &object);
void flush();

/// To standard error.
void tell(const QString &message);

/// One line that the next replaces; shown on a terminal only.
void showProgress(const QString &line);

void showTableProgress(double fraction);

/// Always in one unit, unlike QLocale::formattedDataSize(), since scripts read it.
QString megabytes(qint64 bytes);

} // namespace clockslide::cli
