#pragma once

#include <QWidget>

namespace clockslide::ui {

enum class Manual { Guide, Reference };

// Both open beside the game, and hold nothing up.

void showManual(QWidget *parent, const QString &language, Manual part);

/// Lists the commands' keys, and those of the boards and fields.
void showKeys(QWidget *parent);

} // namespace clockslide::ui
