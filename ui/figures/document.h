#pragma once

#include "ui/figures/progress.h"

#include <QImage>
#include <QPageSize>

#include <vector>

class QPagedPaintDevice;
class QPainter;

namespace clockslide::ui {

inline constexpr int mostPages = 200;

/// Pages for a PDF or a printer. They are laid out in units of their own and scaled to the paper, so their number is
/// the same on any paper. It holds copies of all that it shows.
struct Document {
    using Page = std::function<void(QPainter &)>;

    /// Where a page may paint. The heading is above it, and the page's number below.
    static constexpr QRectF body{0, 48, 720, 906};

    /// A picture's pixels for each unit, which is about 300 to the inch.
    static constexpr double pixelRatio = 3;

    struct Leaf {
        QString heading;
        Page paint;
    };

    QString title;
    std::vector<Leaf> pages = {};

    /// Throws Error past mostPages.
    void add(const QString &heading, Page page);
};

/// Letter where the user's country has it, and otherwise A4.
QPageSize usualPaper();

/// Returns false if the device fails. `abandon` is called before a stop leaves this, while the device is still active.
bool paintDocument(const Document &document, QPagedPaintDevice &device, const Progress &progress,
                   const std::function<void()> &abandon = {});

/// The first page with its margins, this many pixels high.
QImage firstPageOf(const Document &document, int height);

} // namespace clockslide::ui
