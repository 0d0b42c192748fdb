#pragma once

#include "core/sliding/coach/review.h"

#include <QWidget>

namespace clockslide::ui {

/// The moves that were still needed over a game, with its worst stretches numbered.
class ReviewGraph : public QWidget {
    Q_OBJECT

public:
    /// The review must outlive it.
    explicit ReviewGraph(const sliding::Review &review);

    void setStretches(const std::vector<sliding::Review::Stretch> &stretches, int chosen);

signals:
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QRectF plot() const;
    QRectF bandOf(const sliding::Review::Stretch &stretch) const;

    const sliding::Review &m_review;
    std::vector<sliding::Review::Stretch> m_stretches;
    int m_chosen = -1;
};

} // namespace clockslide::ui
