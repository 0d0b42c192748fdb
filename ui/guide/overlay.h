#pragma once

#include "ui/guide/state/watch.h"

#include <QWidget>

namespace clockslide::ui {

/// A window over the other game that shows a watch's marks. It takes no clicks and no keys.
class Overlay : public QWidget {
    Q_OBJECT

public:
    explicit Overlay(const Watch &watch);

    const Marks &marks() const { return m_marks; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void present(const Marks &marks);

    Marks m_marks;
};

} // namespace clockslide::ui
