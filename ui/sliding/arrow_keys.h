#pragma once

#include "core/sliding/size.h"

#include <QKeyEvent>

namespace clockslide::ui {

inline std::optional<sliding::Direction> arrowOf(const QKeyEvent &event)
{
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Left, Qt::Key_Right, Qt::Key_Down}; // By Direction.
    for (const sliding::Direction direction : sliding::allDirections) {
        if (event.key() == arrows[static_cast<int>(direction)])
            return direction;
    }
    return std::nullopt;
}

} // namespace clockslide::ui
