#pragma once

#include "app/cli/console.h"

#include <QStringList>

namespace clockslide::cli {

// Each gets the arguments after its name, and throws Error on bad input or usage.

Exit runClock(const QStringList &arguments);
Exit runSlide(const QStringList &arguments);
Exit runRead(const QStringList &arguments);
Exit runNew(const QStringList &arguments);
Exit runTables(const QStringList &arguments);

} // namespace clockslide::cli
