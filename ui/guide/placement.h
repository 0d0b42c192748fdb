#pragma once

#include <QRect>

class QWidget;

namespace clockslide::ui {

/// Where a window of this frame stands clear of the game, on the screen: where it is if that will do, and otherwise
/// beside the game, on the side with more room.
QRect placeBeside(const QRect &frame, const QRect &game, const QRect &screen);

/// Moves a window so. A null `game` leaves it where it is.
void keepBeside(QWidget &window, const QRect &game);

} // namespace clockslide::ui
