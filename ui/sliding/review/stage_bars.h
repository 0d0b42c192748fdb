#pragma once

#include "core/sliding/coach/scorecard.h"

#include <QWidget>

namespace clockslide::ui {

/// A game's stages in a row, each as wide as its moves, with the part over par marked.
class StageBars : public QWidget {
    Q_OBJECT

public:
    StageBars();

    /// `names` is by stage. `chosen` may be none of them.
    void present(std::vector<sliding::PlayedStage> stages, QStringList names, int chosen);

signals:
    /// Only for a stage that has a finding.
    void chosen(int stage);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QRectF barOf(int from, int to) const;

    std::vector<sliding::PlayedStage> m_stages;
    QStringList m_names;
    int m_chosen = -1;
};

} // namespace clockslide::ui
