#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace clockslide::ui {

/// Thrown out of an export that was asked to stop.
struct ExportStopped : std::exception {};

/// How an export tells how far it is, and hears that it should stop.
struct Progress {
    std::stop_token stop = {};
    std::function<void(int percent)> report = {};

    /// Throws ExportStopped if a stop has been asked for. Reports only when the percentage changes.
    void reach(int done, int total) const
    {
        if (stop.stop_requested())
            throw ExportStopped();
        if (report && total > 0 && (done == 0 || 100 * done / total != 100 * (done - 1) / total))
            report(100 * done / total);
    }
};

} // namespace clockslide::ui
