#pragma once

#include "ui/figures/subject.h"
#include "ui/shell/state/workspace.h"

namespace clockslide::ui {

/// The player's game whose puzzle subjectInView() gives; null if that is a lesson's, or one that was typed or pasted.
Session *sessionInView(Workspace &workspace);

/// The puzzle of the page in view, with the solution or the replay that it shows, if that wins.
Subject subjectInView(Workspace &workspace);

} // namespace clockslide::ui
