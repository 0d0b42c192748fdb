#pragma once

#include "core/io/history/database.h"

// The history's tables and their version. Nothing here writes to a file that already holds anything.

namespace clockslide::io {

/// Throws NewerFormat if the file is a history of a later release.
void refuseNewer(const Database &database);

/// False for a file with nothing in it yet. Throws NewerFormat, or DamagedDatabase if it is no history.
bool hasSchema(const Database &database);

/// Makes the history's tables in a file with nothing in it.
void makeSchema(const Database &database);

} // namespace clockslide::io
