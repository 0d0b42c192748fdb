#pragma once

#include "ui/guide/overlay.h"
#include "ui/widgets/alert.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

/// Turns a watch and its marks on and off, says what it is doing, and asks its question. It keeps its window off the
/// place that is watched, and the watch ends when it goes out of view.
class WatchBar : public QWidget {
    Q_OBJECT

public:
    explicit WatchBar(Watch &watch);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    QString status() const;
    void toggle();
    void refresh();

    Watch &m_watch;
    Overlay m_overlay;
    Alert *m_alert;
    QLabel *m_status;
    QPushButton *m_take;
    QPushButton *m_toggle;
    QRect m_area;
};

} // namespace clockslide::ui
