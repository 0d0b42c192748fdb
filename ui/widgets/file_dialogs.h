#pragma once

#include <QWidget>

namespace clockslide::ui {

// Each gives a path, or nothing if the user backs out. It opens in Documents or Pictures at first, and from then
// on in the folder that was last used.

QString askFileToOpen(QWidget *parent);

/// The path ends in the suffix of saved games. If a file is there, the user has agreed to replace it.
QString askFileToSave(QWidget *parent);

/// The same, for a CSV file.
QString askFileToExport(QWidget *parent);

// The same, for a puzzle's picture, an animation, and pages.
QString askFileForPng(QWidget *parent);
QString askFileForGif(QWidget *parent);
QString askFileForPdf(QWidget *parent);

QString askForPicture(QWidget *parent);

} // namespace clockslide::ui
