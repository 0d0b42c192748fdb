#pragma once

#include "ui/figures/subject.h"
#include "ui/shell/state/workspace.h"

namespace clockslide::ui {

/// The puzzle of the page in view, with the solution or the replay that it shows, if that wins.
Subject subjectInView(Workspace &workspace);

} // namespace clockslide::ui
