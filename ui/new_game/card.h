#pragma once

#include "ui/widgets/still.h"

#include <QAbstractButton>

namespace clockslide::ui {

/// One way to play: a picture, a name and a few words. It is a radio button to the keys and to screen readers.
class Card : public QAbstractButton {
    Q_OBJECT

public:
    Card(const QString &name, const QString &blurb, Still::Paint picture);
    void setBlurb(const QString &blurb);

signals:
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    Still::Paint m_picture;
};

} // namespace clockslide::ui
