#pragma once

#include "ui/widgets/cell_view.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace clockslide::ui {

/// The tiles that a board still lacks, to be clicked in. It is only for the mouse. Each tile keeps its place while
/// others go, unless the board is too large for all to fit.
class NumberTray : public CellView {
    Q_OBJECT

public:
    explicit NumberTray(std::function<void(int)> put);

    /// The last of `all` is the blank.
    void offer(const std::vector<int> &all, const std::vector<int> &missing);

    int cellCount() const override;
    QRectF cellRect(int cell) const override;
    QString cellName(int cell) const override;
    bool canPress(int cell) const override { return std::ranges::count(m_missing, shown().at(cell)) > 0; }
    void press(int cell) override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    int columns() const;
    const std::vector<int> &shown() const;

    std::function<void(int)> m_put;
    std::vector<int> m_all;
    std::vector<int> m_missing;
};

} // namespace clockslide::ui
