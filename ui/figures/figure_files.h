#pragma once

#include "ui/figures/document.h"
#include "ui/figures/subject.h"

#include <QPageLayout>

// Each writer throws Error, or ExportStopped on a stop. Either way no part of a file is left, and an older one stays
// whole. They need a QGuiApplication for its fonts, and run on any thread.

namespace clockslide::ui {

enum class FigureFormat { Png, Gif, Pdf };

/// By the suffix, in either case.
std::optional<FigureFormat> figureFormatOf(const QString &path);

/// The picture that stillOf() gives.
void writePng(const QString &path, const Subject &subject, const Progress &progress = {});

/// The frames that filmOf() gives, one at a time, so memory does not grow with their number.
void writeGif(const QString &path, const Subject &subject, const Progress &progress = {});

/// The usual paper, upright, with margins that any printer can keep.
QPageLayout usualPageLayout();

void writePdf(const QString &path, const Document &document, const Progress &progress = {},
              const QPageLayout &layout = usualPageLayout());

} // namespace clockslide::ui
