#pragma once

#include "ui/clock/dial_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/key_map.h"

namespace clockslide::ui {

/// A button that is down while the dial's pencil is in hand.
inline QPushButton *makePencilButton(DialView *dial)
{
    QPushButton *button = makeButton(DialView::tr("Pencil"), {}, "flat");
    button->setCheckable(true);
    setKeyTip(button,
              DialView::tr("Take notes on the dial. Drag from a number to where it leads: once if you are sure, twice "
                           "to rule it out.\n"
                           "Click a number to mark it as the first, and again as the last"),
              Command::Pencil);
    QObject::connect(button, &QPushButton::toggled, dial, &DialView::setPencilInHand);
    QObject::connect(dial, &DialView::pencilToggled, button, &QPushButton::setChecked);
    return button;
}

} // namespace clockslide::ui
