#pragma once

#include <QWidget>

namespace clockslide::ui {

/// A widget that paints its own nodes or tiles. Screen readers see each of them as a button.
class CellView : public QWidget {
    Q_OBJECT

public:
    CellView();

    virtual int cellCount() const = 0;
    virtual QRectF cellRect(int cell) const = 0;
    virtual QString cellName(int cell) const = 0;
    virtual bool canPress(int cell) const = 0;
    virtual void press(int cell) = 0;

    /// The cell that the keys would act on, or -1.
    virtual int currentCell() const { return -1; }

    /// The cell under a point, or -1 if there is none.
    int cellAt(QPointF point) const;

protected:
    /// Tells screen readers of cells that have changed, and where the keys are now.
    void announce();

private:
    QStringList m_announced;
    int m_announcedCurrent = -1;
};

} // namespace clockslide::ui
