#include "ui/follow/digit_field.h"

#include "core/io/text/scanner.h"
#include "ui/widgets/controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QRegularExpression>

namespace clockslide::ui {

DigitField::DigitField()
{
    setRole(this, "digits");
    setAccessibleName(tr("Numbers, clockwise from the top"));
    setInputMethodHints(Qt::ImhPreferNumbers | Qt::ImhNoPredictiveText);
    QFont spaced = font();
    spaced.setLetterSpacing(QFont::AbsoluteSpacing, 4);
    setFont(spaced);
}

QList<std::pair<int, int>> DigitField::numbers() const
{
    static const QRegularExpression twoNumbers(R"(\p{Nd}\P{Nd}+\p{Nd})");
    static const QRegularExpression number(R"(\p{Nd}+)");
    static const QRegularExpression digit(R"(\p{Nd})");
    QList<std::pair<int, int>> spans;
    for (const QRegularExpressionMatch &match : (text().contains(twoNumbers) ? number : digit).globalMatch(text()))
        spans.emplace_back(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()));
    return spans;
}

void DigitField::selectNode(int node)
{
    const auto [start, length] = numbers().value(node, {static_cast<int>(text().size()), 0});
    setFocus();
    setSelection(start, length);
}

int DigitField::selectedNode() const
{
    return static_cast<int>(numbers().indexOf(std::pair(selectionStart(), selectionLength())));
}

/// Goes round through the numbers and the end of the text.
void DigitField::moveSelection(int offset)
{
    const auto stops = static_cast<int>(numbers().size()) + 1;
    selectNode(((selectedNode() < 0 ? stops - 1 : selectedNode()) + offset + stops) % stops);
}

void DigitField::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool isOnPad = event->modifiers().testFlag(Qt::KeypadModifier);
    const bool isCorrecting = selectedNode() >= 0;
    const bool isDigitRun = io::isWholeNumber(text());
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        emit stepWanted(1);
    else if (key == Qt::Key_Minus && isCorrecting) // The pad has no Backspace.
        del();
    else if (key == Qt::Key_Minus)
        emit stepWanted(-1);
    else if (key == Qt::Key_Period || (key == Qt::Key_Comma && isOnPad)) // Some pads have a decimal comma.
        emit clearWanted();
    else if (key == Qt::Key_Plus)
        emit nextSolutionWanted();
    else if (key == Qt::Key_Slash || key == Qt::Key_Asterisk)
        moveSelection(key == Qt::Key_Slash ? -1 : 1);
    else if (event->matches(QKeySequence::Paste) && !io::isWholeNumber(QGuiApplication::clipboard()->text().trimmed()))
        emit pasteWanted();
    else
        QLineEdit::keyPressEvent(event);
    // The pad has no End key either.
    if (isCorrecting && isDigitRun && (key == Qt::Key_Minus || (key >= Qt::Key_1 && key <= Qt::Key_9)))
        end(false);
}

} // namespace clockslide::ui
