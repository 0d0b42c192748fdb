#include "ui/inbox/text_sheet.h"

#include "ui/drawing/dial_painter.h"
#include "ui/sliding/tile_painter.h"
#include "ui/widgets/alert.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/keys.h"

#include <QPainter>

namespace clockslide::ui {
namespace {

/// A drawing that takes no input.
class Still : public QWidget {
public:
    std::function<void(QPainter &, const QWidget &)> paint;

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        paint(painter, *this);
    }
};

/// Screen readers get the description.
QLayout *titled(const QString &title, const QString &description, const decltype(Still::paint) &paint)
{
    auto *drawing = new Still;
    drawing->paint = paint;
    drawing->setAccessibleName(title);
    drawing->setAccessibleDescription(description);
    drawing->setMinimumSize(120, 120);
    QLabel *label = makeLabel(title, "caption");
    label->setAlignment(Qt::AlignCenter);
    return column({label, {drawing, 1}}, 4);
}

QLayout *boardDrawing(const QString &title, const sliding::Board &board, const sliding::Board &target,
                      const Settings &settings)
{
    return titled(title, io::gridText(board), [board, target, &settings](QPainter &painter, const QWidget &widget) {
        TilePainter().paintBoard(painter, BoardGeometry(widget.rect(), board.size()), {board, target}, settings, {});
    });
}

QLayout *drawingOf(const Arrival &arrival, const Settings &settings)
{
    if (const auto *game = std::get_if<io::SlidingGame>(&arrival.game)) {
        const auto &[start, target] = game->start();
        const QString targetTitle =
            arrival.hasTarget ? TextSheet::tr("Target") : TextSheet::tr("Target (the standard one)");
        return row({{boardDrawing(TextSheet::tr("Start"), start, target, settings), 1},
                    {boardDrawing(targetTitle, target, target, settings), 1}},
                   24);
    }
    const clocks::Clock clock = std::get<io::ClockGame>(arrival.game).start().clock();
    const QString title = TextSheet::tr("%n number(s)", nullptr, clock.size());
    return titled(title, io::clockLine(clock), [clock](QPainter &painter, const QWidget &widget) {
        paintDial(painter, DialGeometry(widget.rect(), clock.size()), {clocks::Position(clock), {}, {}, -1, -1, {}});
    });
}

} // namespace

TextSheet::TextSheet(Inbox &inbox, const Settings &settings) : m_inbox(inbox)
{
    const Arrival &arrival = inbox.textReading().value();
    QPushButton *turn = makeButton(tr("Swap start and target"), [&inbox] { inbox.swapStartAndTarget(); });
    QPushButton *cancel = makeButton(tr("Cancel"), Qt::Key_Escape, [this] { emit finished(); });
    QPushButton *accept = makeButton(tr("Use it"), Qt::Key_Return, [&inbox] { inbox.accept(); }, "primary");
    QLabel *doubts = makeParagraph({}, "bad");
    QLabel *notes = makeParagraph();
    auto *remarks = new Alert;
    remarks->setLayout(column({doubts, notes}, 2));
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Is this your puzzle?"));
    setLayout(column({makeParagraph(accessibleName(), "headline"),
                      {drawingOf(arrival, settings), 1},
                      remarks,
                      row({turn, nullptr, cancel, accept})},
                     10));
    layout()->setContentsMargins(14, 12, 14, 12);
    turn->setVisible(arrival.hasTarget);
    showText(doubts, inbox.doubts().join(u'\n'));
    showText(notes, arrival.notes.join(u'\n'));
    // It is spoken as it comes into view, with the page.
    remarks->announce((arrival.doubts + arrival.notes).join(u' '));
}

void TextSheet::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(*event))
        m_inbox.accept();
    else
        Sheet::keyPressEvent(event);
}

} // namespace clockslide::ui
