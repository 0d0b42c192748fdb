#pragma once

#include "core/io/history/game_log.h"

#include <stop_token>

namespace clockslide::io {

/// Writes the entries with their puzzles and moves. The columns are in the manual, under "The history".
/// `progress` is told how many are done. Returns how many games had lost moves to earlier damage, or nothing if it was
/// stopped. Throws Error, also if it meets damage that costs moves. Unless it returns a count, the path is as it was.
std::optional<int> exportCsv(const GameLog &log, std::span<const Entry> entries, const QString &path,
                             const std::stop_token &stop = {}, const std::function<void(std::size_t)> &progress = {});

} // namespace clockslide::io
