#pragma once

#include "core/clock/clock.h"
#include "core/game/mode.h"
#include "core/sliding/puzzle.h"
#include "ui/widgets/still.h"

#include <QDate>

namespace clockslide::ui {

// The pictures on the cards. A mode's is drawn from its rules, so a new mode has one at once.

Still::Paint boardModePicture(const ModeRules &rules);
Still::Paint clockModePicture(const ModeRules &rules);
Still::Paint dayPicture(QDate date);
Still::Paint photoPicture();
Still::Paint pairPicture(const sliding::Puzzle &puzzle);
Still::Paint clockPicture(const clocks::Clock &clock);

} // namespace clockslide::ui
