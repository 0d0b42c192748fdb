#pragma once

#include <QWidget>

namespace clockslide::ui {

/// Covers one screen with a still of it, on which the user drags over a region.
class RegionPicker : public QWidget {
    Q_OBJECT

public:
    RegionPicker(const QRect &screen, QImage still);

signals:
    /// Null if the user has changed their mind.
    void picked(const QImage &region, const QRect &onDesktop = {});

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    QImage m_still;
    std::optional<QPoint> m_from;
    QRect m_region;
};

} // namespace clockslide::ui
