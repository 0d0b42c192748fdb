#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace clockslide::ui {

/// A second of confetti over a widget. It takes no input, and holds nothing up.
class Flourish : public QWidget {
    Q_OBJECT

public:
    explicit Flourish(QWidget *parent);
    void start();
    void stop();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QVariantAnimation m_time;
};

} // namespace clockslide::ui
