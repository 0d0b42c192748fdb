#include "ui/guide/digit_field.h"

#include "core/io/text/lexer/characters.h"
#include "ui/clock/state/field_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/key_map.h"
#include "ui/widgets/keys.h"

#include <QKeyEvent>

namespace clockslide::ui {

DigitField::DigitField()
{
    setRole(this, "digits");
    setAccessibleName(tr("Numbers, clockwise from the top"));
    setInputMethodHints(Qt::ImhPreferNumbers | Qt::ImhNoPredictiveText);
    setAcceptDrops(false);
    setContextMenuPolicy(Qt::NoContextMenu);
    QFont spaced = font();
    spaced.setLetterSpacing(QFont::AbsoluteSpacing, 4);
    setFont(spaced);
}

void DigitField::selectNode(int node)
{
    const auto [start, length] = numberSpans(text()).value(node, {static_cast<int>(text().size()), 0});
    setFocus();
    setSelection(start, length);
}

int DigitField::selectedNode() const
{
    return static_cast<int>(numberSpans(text()).indexOf(std::pair(selectionStart(), selectionLength())));
}

/// Goes round through the numbers and the end of the text.
void DigitField::moveSelection(int offset)
{
    const auto stops = static_cast<int>(numberSpans(text()).size()) + 1;
    selectNode(((selectedNode() < 0 ? stops - 1 : selectedNode()) + offset + stops) % stops);
}

bool DigitField::event(QEvent *event)
{
    // With NumLock off, the pad's digits are also the keys of the playback.
    if (event->type() == QEvent::ShortcutOverride && io::isWholeNumber(typedText(*static_cast<QKeyEvent *>(event)))) {
        event->accept();
        return true;
    }
    return TextField::event(event);
}

bool DigitField::needs(const QKeyEvent &key) const
{
    constexpr std::array windowKeys{Command::Hint, Command::ToStart, Command::ToEnd, Command::Slower, Command::Faster};
    constexpr std::array windowActions{QKeySequence::Undo, QKeySequence::Redo, QKeySequence::Copy, QKeySequence::Paste};
    return io::isWholeNumber(typedText(key)) ||
           (TextField::needs(key) &&
            std::ranges::none_of(windowKeys, [&](Command command) { return keyMap().matches(key, command); }) &&
            std::ranges::none_of(windowActions, [&](auto command) { return key.matches(command); }));
}

void DigitField::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(*event))
        emit entered();
    else if (!take(typedText(*event)))
        TextField::keyPressEvent(event);
}

void DigitField::inputMethodEvent(QInputMethodEvent *event)
{
    QInputMethodEvent rest(event->preeditString(), event->attributes());
    TextField::inputMethodEvent(take(event->commitString()) ? &rest : event);
}

/// The middle button would paste.
void DigitField::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::MiddleButton)
        TextField::mouseReleaseEvent(event);
}

bool DigitField::take(const QString &typed)
{
    const QString sign = io::normalised(typed);
    const bool isCorrecting = selectedNode() >= 0;
    const bool isCorrectingARun = isCorrecting && io::isWholeNumber(text());
    if (io::isWholeNumber(sign) || (sign == u"-" && isCorrecting)) { // The pad has no Backspace.
        insert(sign == u"-" ? QString() : sign);
        if (isCorrectingARun)
            end(false); // It has no End key either.
    } else if (sign == u"-") {
        emit backWanted();
    } else if (sign == u"." || sign == u"。") {
        emit clearWanted();
    } else if (sign == u"+") {
        emit nextSolutionWanted();
    } else if (sign == u"/" || sign == u"*") {
        moveSelection(sign == u"/" ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

} // namespace clockslide::ui
