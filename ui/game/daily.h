#pragma once

#include "ui/game/session.h"

#include <QDate>

namespace clockslide::ui {

/// Goes on with that day's puzzle if it has been begun and is still at hand, and deals it otherwise.
void openDaily(Session &session, QDate date);

} // namespace clockslide::ui
