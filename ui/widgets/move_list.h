#pragma once

#include <QListView>

namespace clockslide::ui {

/// A solution's moves, to read and to click on.
class MoveList : public QListView {
    Q_OBJECT

public:
    struct Move {
        QString text;
        QString detail;

        bool operator==(const Move &) const = default;
    };

    MoveList();

    void setMoves(const QList<Move> &moves);

    /// Marks the move to make next; those before it are done.
    void setNext(int index, bool isBad = false);

signals:
    /// The user wants the position before this move.
    void chosen(int index);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Model;
    class Painter;

    Model *m_model;
    int m_next = 0;
    bool m_isNextBad = false;
};

} // namespace clockslide::ui
