#pragma once

#include <QByteArrayView>
#include <QIODevice>

#include <cstdio>
#include <memory>

// What differs between the standard streams of Windows and of Unix.

namespace clockslide::cli {

/// Sets the standard streams up to carry any bytes in, and to fail with an error when their reader has gone.
void prepareStreams();

/// What is typed into a Windows console, as UTF-8. Null for any other standard input, whose bytes serve as they are.
std::unique_ptr<QIODevice> openConsoleInput();

/// Writes whole characters of UTF-8. A terminal shows them rightly, whatever its code page.
void put(std::FILE *stream, QByteArrayView text);

/// Whether the write that has just failed did so because the pipe's reader had gone.
bool hasReaderGone();

/// Whether standard error is a terminal that obeys ANSI escapes.
bool canRedrawLine();

} // namespace clockslide::cli
