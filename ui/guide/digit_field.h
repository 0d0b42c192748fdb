#pragma once

#include "ui/widgets/text_field.h"

namespace clockslide::ui {

/// The field for a clock's numbers, with the keys that make the number pad enough. Whatever is pasted or dropped
/// goes to the window, as it may be a titled clock, a board, or far too long for a field.
class DigitField : public TextField {
    Q_OBJECT

public:
    DigitField();

    /// Selects a node's number, so that typing corrects it.
    void selectNode(int node);

    /// The node whose number is selected; -1 unless just one is.
    int selectedNode() const;

    /// Acts as if this were typed. False if the text is neither a digit nor a command.
    bool take(const QString &typed);

signals:
    void entered();
    void backWanted();
    void clearWanted();
    void nextSolutionWanted();

protected:
    bool event(QEvent *event) override;
    bool needs(const QKeyEvent &key) const override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void moveSelection(int offset);
};

} // namespace clockslide::ui
