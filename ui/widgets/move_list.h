#pragma once

#include <QListView>
#include <QStringListModel>

namespace clockslide::ui {

/// A solution's moves, to read and to click on.
class MoveList : public QListView {
    Q_OBJECT

public:
    enum class Shape { Chips, Lines };

    explicit MoveList(Shape shape);

    /// Each move is its main text, a tab, and a detail.
    void setMoves(const QStringList &moves);

    /// Marks the move to make next; those before it are done.
    void setNext(int index, bool isBad = false);

signals:
    /// The user wants the position before this move.
    void chosen(int index);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Painter;

    QStringListModel m_model;
    int m_next = 0;
    bool m_isNextBad = false;
};

} // namespace clockslide::ui
