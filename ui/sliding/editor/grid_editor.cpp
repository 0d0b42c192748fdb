#include "ui/sliding/editor/grid_editor.h"

#include "core/io/text/lexer/characters.h"
#include "ui/drawing/painting.h"
#include "ui/drawing/tile_faces.h"
#include "ui/sliding/board_marks.h"
#include "ui/sliding/tile_painter.h"
#include "ui/widgets/keys.h"

#include <QKeyEvent>

namespace clockslide::ui {

using namespace sliding;

GridEditor::GridEditor(const QString &name) : m_draft(Draft::of(Board({2, 2})))
{
    setAccessibleName(name);
}

void GridEditor::setDraft(const Draft &draft, Numbering numbering)
{
    m_numbering = numbering;
    update();
    if (std::exchange(m_draft, draft) == draft)
        return; // Its own edit has come back, perhaps in the middle of a number.
    m_hasBeenTypedIn = false;
    moveCursor(m_cursor < cellCount() ? m_cursor : 0);
}

void GridEditor::setArt(const TileArt &art)
{
    m_art = art;
    update();
}

void GridEditor::setTarget(const std::optional<Board> &target, TileLook look, bool showsDifferences)
{
    m_target = target;
    m_look = look;
    m_showsDifferences = showsDifferences;
    update();
}

/// Only a board with no fault has colours, so that a wrong number stands out.
QColor GridEditor::colourOf(int tile) const
{
    return m_target && tile < cellCount() ? TileFaces::colourAt(m_target->size(), m_target->cellsByTile()[tile], m_look)
                                          : theme().control;
}

QRectF GridEditor::cellRect(int cell) const
{
    return BoardGeometry(rect(), m_draft.size).cellRect(cell);
}

QString GridEditor::cellName(int cell) const
{
    const int tile = m_draft.tiles[cell];
    const QString content = tile == Draft::empty                     ? tr("Empty")
                            : m_draft.tileOf(tile, m_numbering) == 0 ? tr("Blank")
                                                                     : tr("Tile %1").arg(tile);
    const QString name =
        content + ", " + tr("row %1, column %2").arg(m_draft.size.row(cell) + 1).arg(m_draft.size.column(cell) + 1);
    const Draft standing = judged();
    return standing.isWrong(standing.tiles[cell], m_numbering) ? name + ", " + tr("wrong") : name;
}

void GridEditor::press(int cell)
{
    setFocus();
    moveCursor(cell);
}

void GridEditor::moveCursor(int cell)
{
    m_cursor = cell;
    m_isMidNumber = false;
    emit cursorMoved();
    announce();
    update();
}

void GridEditor::put(int number)
{
    m_draft.type(m_cursor, number);
    press((m_cursor + 1) % cellCount());
    emit edited(false);
}

void GridEditor::swapWith(int cell)
{
    m_draft.swap(m_cursor, cell);
    moveCursor(cell);
    emit edited(false);
}

bool GridEditor::event(QEvent *event)
{
    if (event->type() == QEvent::FocusIn)
        emit focused();
    // Here a space parts two numbers and the pad types digits, and neither works the playback.
    if (event->type() == QEvent::ShortcutOverride) {
        const QString text = typedText(*static_cast<QKeyEvent *>(event));
        if (text == u" " || io::isWholeNumber(text)) {
            event->accept();
            return true;
        }
    }
    return CellView::event(event);
}

void GridEditor::paintEvent(QPaintEvent * /*event*/)
{
    const BoardGeometry geometry(rect(), m_draft.size);
    const Draft standing = judged();
    QPainter painter(this);
    TilePainter::paintWell(painter, geometry);
    painter.setFont(boldFont(geometry.pitch() * (geometry.pitch() < 34 ? 0.48 : 0.38)));
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (cell != m_cursor || !m_draggedTo)
            paintCell(painter, standing, cell, geometry.tileRect(geometry.gridPoint(cell)));
    }
    if (const std::optional<Board> board = m_draft.board(); board && m_target && m_showsDifferences)
        paintDifferences(painter, geometry, {*board, *m_target});
    painter.setFont(boldFont(geometry.pitch() * (geometry.pitch() < 34 ? 0.48 : 0.38)));
    QRectF box = geometry.tileRect(geometry.gridPoint(m_cursor));
    if (m_draggedTo) {
        box.moveCenter(*m_draggedTo);
        paintCell(painter, standing, m_cursor, box);
    }
    if (hasFocus()) {
        paintBox(painter, box, box.width() * 0.12, Qt::NoBrush, QPen(theme().text, 3));
    }
}

void GridEditor::paintCell(QPainter &painter, const Draft &judged, int cell, const QRectF &box) const
{
    const int content = m_draft.tiles[cell];
    const int tile = m_draft.tileOf(content, m_numbering).value_or(cellCount());
    const bool isWrong = judged.isWrong(judged.tiles[cell], m_numbering);
    const bool isStillToType = judged.tiles[cell] == Draft::empty && (!m_isMidNumber || cell != m_cursor);
    const QColor fill = isWrong ? Theme::pastel(0) : tile > 0 && !isStillToType ? colourOf(tile) : theme().well;
    paintBox(painter, box, box.width() * 0.12, fill, isStillToType ? QPen(theme().muted, 2, Qt::DashLine) : Qt::NoPen);
    QRectF label = box;
    painter.save();
    if (m_art.size == m_draft.size && !m_art.image.isNull() && tile > 0 && tile < cellCount() && !isStillToType) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(box, m_art.piece(tile, Board(m_draft.size)));
        label.setSize(QSizeF(box.width() * 0.46, box.height() * 0.34).expandedTo({18, 13}));
        painter.drawRoundedRect(label, 3, 3);
        painter.setFont(boldFont(label.height() * 0.75));
    }
    painter.setPen(isWrong || (m_target && tile > 0) ? theme().ink : theme().text);
    if (!isStillToType && (tile > 0 || !m_target || m_hasBeenTypedIn))
        painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip,
                         (content == Draft::gap ? QStringLiteral("_") : QString::number(content)) +
                             (isWrong ? "!" : ""));
    painter.restore();
}

void GridEditor::mousePressEvent(QMouseEvent *event)
{
    if (const int cell = cellAt(event->position()); cell >= 0)
        press(cell);
}

void GridEditor::mouseMoveEvent(QMouseEvent *event)
{
    if (m_draggedTo || cellAt(event->position()) == m_cursor)
        m_draggedTo = event->position();
    update();
}

void GridEditor::mouseReleaseEvent(QMouseEvent *event)
{
    m_draggedTo.reset();
    if (const int cell = cellAt(event->position()); cell >= 0 && cell != m_cursor)
        swapWith(cell);
    update();
}

/// A number ends at a separator, as it does in text, so that the same keys give the same board.
void GridEditor::type(QChar character)
{
    m_hasBeenTypedIn = true;
    const int next = (m_cursor + 1) % cellCount();
    const int tile = m_draft.tiles[m_cursor];
    if (character.isDigit()) {
        const bool continues = std::exchange(m_isMidNumber, true) && 10 * tile < Draft::largest;
        if (continues)
            m_draft.tiles[m_cursor] = 10 * tile + character.digitValue();
        else
            m_draft.type(m_cursor, character.digitValue());
        if (cellCount() < 10) // Every number is one digit.
            moveCursor(next);
        emit edited(continues);
    } else if (io::isBlankMark(character)) {
        m_draft.type(m_cursor, Draft::gap);
        moveCursor(next);
        emit edited(false);
    } else if (m_isMidNumber) {
        moveCursor(next);
    }
}

void GridEditor::keyPressEvent(QKeyEvent *event)
{
    const QString text = latinKey(*event) == Qt::Key_X ? QStringLiteral("x") : typedText(*event);
    if (io::isWholeNumber(text) || io::isBlankMark(text)) {
        type(text.front());
    } else if (const std::optional<Direction> arrow = arrowOf(*event)) {
        const int cell = m_draft.size.neighbour(m_cursor, *arrow);
        if (cell >= 0 && event->modifiers().testFlag(Qt::ShiftModifier))
            swapWith(cell);
        else if (cell >= 0)
            moveCursor(cell);
    } else if (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Delete) {
        if (event->key() == Qt::Key_Backspace && m_draft.tiles[m_cursor] == Draft::empty)
            m_cursor = std::max(0, m_cursor - 1);
        m_draft.tiles[m_cursor] = Draft::empty;
        m_isMidNumber = false;
        emit edited(false);
    } else if (!event->text().isEmpty() && (m_hasBeenTypedIn || !isEnter(*event))) {
        type(event->text().front());
    } else {
        CellView::keyPressEvent(event);
    }
    announce();
    update();
}

} // namespace clockslide::ui
