#pragma once

#include "core/support/budget.h"

#include <QString>

#include <cstdio>
#include <functional>

/// Each part prints its rows of one table.
namespace clockslide::bench {

void measureClocks();
void measureHints();
void measureTables();
void measureSignature();
void measureThreads();
void measureLargeBoards();
void measureWindow();
void measureHistory();

/// A window for measureHistory() to kill. It prints the key of each game that it has won.
[[noreturn]] void winForEver(const QString &folder);
void measureText();
void measureCoach();
void measurePictures();

/// It needs the fonts that `./run train digits` installs.
void measureDrawnPictures();

/// The same fonts. Its seed is fresh, unless CLOCKSLIDE_SEED names one.
void measureDials();
void measureClicks();

/// It needs the pictures that `./run bench jigsaw` unpacks.
void measureJigsaws();

// These need boards with known answers: see boardsFolder().
void measureFirstSolves();
void measureKnownClicks();
void measureShortAnswers();
void measureProofs();
void measureLongSearches();
void measureAgainstPeer();

/// Holds korf50.tsv and the like; empty if none was named.
inline QString boardsFolder()
{
    return qEnvironmentVariable("CLOCKSLIDE_BOARDS");
}

inline void printRow(const QString &what, const QString &measured, const QString &target = {})
{
    std::printf("%-52s %-44s %s\n", qUtf8Printable(what), qUtf8Printable(measured), qUtf8Printable(target));
    std::fflush(stdout);
}

inline QString figure(double value, int decimals, const char *unit = "")
{
    return QString::number(value, 'f', decimals) + unit;
}

inline double secondsFor(const std::function<void()> &work)
{
    const double began = now();
    work();
    return now() - began;
}

} // namespace clockslide::bench
