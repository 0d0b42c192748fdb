#pragma once

#include "ui/clock/state/dial_source.h"

#include <QWidget>

namespace clockslide::ui {

/// "Check my answer" for a clock. Its verdict goes when the clock or the answer changes.
class OrderCheck : public QWidget {
    Q_OBJECT

public:
    explicit OrderCheck(DialSource &source);
};

} // namespace clockslide::ui
