#pragma once

#include "ui/clock/dial_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/key_map.h"

namespace clockslide::ui {

/// A button that is down while the dial's pencil is in hand.
inline QPushButton *makePencilButton(DialView *dial)
{
    QPushButton *button = makeButton(DialView::tr("Pencil"), {});
    button->setCheckable(true);
    setKeyTip(button,
              DialView::tr("Drag from a number to where it leads: certain, then ruled out.\n"
                           "Click a number: start, then end. The right button always draws"),
              Command::Pencil);
    QObject::connect(button, &QPushButton::toggled, dial, &DialView::setPencilInHand);
    QObject::connect(dial, &DialView::pencilToggled, button, &QPushButton::setChecked);
    return button;
}

} // namespace clockslide::ui
