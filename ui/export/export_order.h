#pragma once

#include "ui/figures/progress.h"
#include "ui/figures/subject.h"

#include <cstdint>

class QPrinter;

namespace clockslide::ui {

/// What the user has chosen to export. Its functions are slow, and are meant for a background thread. They throw
/// Error, or ExportStopped on a stop.
struct ExportOrder {
    enum class Kind { Picture, Animation, Steps, Worksheet };

    Subject subject;
    Kind kind = Kind::Picture;

    // These are for a sheet of new puzzles. The seed makes the preview show the puzzles that will be saved.
    int count = 1;
    int grade = 0; ///< From 0 for easy to 2 for hard.
    std::uint64_t seed = 0;

    /// The picture, a frame of the animation, or the first page.
    QImage preview(const Progress &progress) const;

    /// Leaves no part of a file if it throws.
    void save(const QString &path, const Progress &progress) const;

    /// Not for an animation.
    void print(QPrinter &printer, const Progress &progress) const;
};

} // namespace clockslide::ui
