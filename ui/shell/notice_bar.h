#pragma once

#include "ui/support/delay.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

class Alert;

/// The strip at the foot of the window where notices appear. It covers nothing. It is always one line high,
/// so that a short notice moves nothing either.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    NoticeBar();

    /// Unless it is bad, it goes once there has been time to read it.
    void tell(const QString &text, bool isBad = false);
    bool isTelling() const;
    void clear();

signals:
    /// By its button.
    void dismissed();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitText();

    QString m_told;
    Alert *m_alert;
    QLabel *m_text;
    int m_closeWidth = 0;
    Delay m_expiry{0, [this] { clear(); }};
};

} // namespace clockslide::ui
