#pragma once

#include "ui/shell/state/workspace.h"

class QWidget;

namespace clockslide::ui {

/// A screen's widget, wired to the workspace. It is a Page, unless the screen is a sheet.
QWidget *makeScreen(Screen screen, Workspace &workspace);

} // namespace clockslide::ui
