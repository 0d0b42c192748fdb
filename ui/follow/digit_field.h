#pragma once

#include <QLineEdit>

namespace clockslide::ui {

/// The field for a clock's numbers, with the keys that make the number pad enough.
class DigitField : public QLineEdit {
    Q_OBJECT

public:
    DigitField();

    /// Selects a node's number, so that typing corrects it.
    void selectNode(int node);

    /// Or -1, unless just one number is selected.
    int selectedNode() const;

signals:
    void stepWanted(int steps);
    void clearWanted();
    void nextSolutionWanted();

    /// For anything but plain digits, as it may be a titled clock, or a board.
    void pasteWanted();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// The start and length of each node's number.
    QList<std::pair<int, int>> numbers() const;
    void moveSelection(int offset);
};

} // namespace clockslide::ui
