#include "ui/figures/steps.h"

#include "core/io/text.h"
#include "core/io/wording/clock_wording.h"
#include "core/io/wording/sliding_wording.h"
#include "core/sliding/clicks.h"
#include "ui/figures/captions.h"
#include "ui/figures/lettering.h"
#include "ui/figures/still.h"

#include <QPainter>

namespace clockslide::ui {
namespace {

constexpr double noteHeight = 44;

/// Paints a position beside the target, and returns the part of the body that is left under them.
QRectF paintPair(QPainter &painter, const Subject &subject, const sliding::Board &board, const QString &label,
                 double side)
{
    constexpr QRectF body = Document::body;
    const double column = side + 32;
    BoardFigure figure(subject, {side, side}, BoardFigure::Medium::Paper, Document::pixelRatio);
    paintLabelled(painter, figure, board, label, body.topLeft(), side);
    paintLabelled(painter, figure, subject.board()->target, Text::tr("Target"), body.topLeft() + QPointF(column, 0),
                  side);
    return body.adjusted(0, labelHeight + figure.size().height() + 14, 0, 0);
}

constexpr double widestOfPair = (Document::body.width() - 32) / 2;

QRectF paintPuzzle(QPainter &painter, const Subject &subject, double dialSide)
{
    if (subject.board())
        return paintPair(painter, subject, subject.board()->board, Text::tr("Start"), widestOfPair);
    paintClock(painter, {Document::body.topLeft(), QSizeF(Document::body.width(), dialSide)}, *subject.clock(),
               subject.solution.value_or(Moves()));
    return Document::body.adjusted(0, dialSide + 14, 0, 0);
}

QString numbered(int step, const QString &text)
{
    return Text::tr("%1. %2", "a numbered step").arg(step + 1).arg(text);
}

/// Fills each column from top to bottom before the next.
void paintList(QPainter &painter, const QRectF &area, const QStringList &lines, int columns, int rows, double pixels)
{
    const QSizeF cell(area.width() / columns, std::min(area.height() / rows, 2 * pixels));
    for (int line = 0; line < lines.size(); ++line) {
        const int column = line / rows;
        const QPointF corner = area.topLeft() + QPointF(column * cell.width(), line % rows * cell.height());
        paintText(painter, {corner, cell - QSizeF(6, 0)}, lines[line], {pixels});
    }
}

void paintClockSteps(QPainter &painter, const Subject &subject)
{
    const clocks::Clock &clock = *subject.clock();
    const Moves &order = subject.solution.value();
    const io::ClockWording wording(clock);
    QStringList lines;
    for (int step = 0; step < clock.size(); ++step) {
        lines += numbered(
            step,
            Text::tr("%1 (%2)", "a move and its place").arg(wording.step(order, step), wording.place(order[step])));
    }
    const int columns = clock.size() <= 24 ? 2 : 3;
    paintList(painter, paintPuzzle(painter, subject, 540), lines, columns, (clock.size() + columns - 1) / columns,
              columns == 2 ? 15 : 11);
}

/// A run of steps that fills one page. Each step is a cell to click.
struct BoardPage {
    Subject subject;
    sliding::Board board;
    int first = 0;
    Moves clicks;
    bool hasDiagrams = false;

    static constexpr int columns = 5;
    static constexpr int diagramRows = 4;
    static constexpr int listRows = 28;

    static void click(sliding::Board &board, int cell)
    {
        for (const int moved : board.runTo(cell))
            board.slide(moved);
    }

    void operator()(QPainter &painter) const
    {
        const QString label = first == 0 ? Text::tr("Start") : Text::tr("After step %1").arg(first);
        const QRectF area = paintPair(painter, subject, board, label, hasDiagrams ? 200 : widestOfPair);
        const QSizeF cell(area.width() / columns, std::min(area.height() / diagramRows, 170.0));
        BoardFigure figure(subject, cell - QSizeF(12, 32), BoardFigure::Medium::Paper, Document::pixelRatio);
        sliding::Board now = board;
        QStringList lines;
        for (int step = 0; step < std::ssize(clicks); ++step) {
            lines += numbered(first + step, io::slideText(now, clicks[step]));
            if (hasDiagrams) {
                const int row = step / columns;
                const QPointF corner = area.topLeft() + QPointF(step % columns * cell.width(), row * cell.height());
                paintText(painter, {corner, QSizeF(cell.width() - 6, 22)}, lines.last(), {13});
                figure.paint(painter, now, corner + QPointF(0, 23));
                figure.paintMove(painter, now, corner + QPointF(0, 23), clicks[step]);
            }
            click(now, clicks[step]);
        }
        if (!hasDiagrams)
            paintList(painter, area, lines, columns, listRows, 12);
    }
};

Moves clickedCells(const Subject &subject)
{
    const sliding::Board &board = subject.board()->board;
    if (!subject.countsClicks)
        return subject.solution.value();
    Moves cells;
    for (const sliding::Click &click : sliding::clicksOf(board.size(), board.blank(), subject.solution.value()))
        cells.push_back(click.cell);
    return cells;
}

void addBoardSteps(Document &document, Subject subject, const QString &heading)
{
    const Moves clicks = clickedCells(subject);
    const auto count = static_cast<int>(clicks.size());
    sliding::Board board = subject.board()->board;
    const bool hasDiagrams = std::max(board.size().width, board.size().height) <= 6 && count <= 300;
    const int perPage = BoardPage::columns * (hasDiagrams ? BoardPage::diagramRows : BoardPage::listRows);
    subject.showsNumbers = true; // The steps name the tiles.
    subject.solution.reset();    // Each page has a copy of the subject, and needs only its own steps.
    for (int first = 0; first == 0 || first < count; first += perPage) {
        const Moves part(clicks.begin() + first, clicks.begin() + std::min(count, first + perPage));
        document.add(heading, BoardPage{subject, board, first, part, hasDiagrams});
        for (const int cell : part)
            BoardPage::click(board, cell);
    }
}

QString headingWith(const Subject &subject, const QString &answer)
{
    return Text::tr("%1: %2", "a puzzle and its answer").arg(titleOf(subject), answer);
}

} // namespace

Document puzzlePageOf(const Subject &subject)
{
    checkDrawable(subject);
    Document document{titleOf(subject)};
    document.add(document.title, [subject](QPainter &painter) {
        QRectF rest = paintPuzzle(painter, subject, Document::body.width());
        rest.setHeight(noteHeight);
        paintText(painter, rest, rulesOf(subject), {14});
    });
    return document;
}

Document stepsOf(const Subject &subject)
{
    checkDrawable(subject);
    Document document{titleOf(subject)};
    if (subject.solution && subject.board()) {
        addBoardSteps(document, subject, headingWith(subject, lengthOf(subject)));
    } else if (subject.solution) {
        document.add(document.title, [subject](QPainter &painter) { paintClockSteps(painter, subject); });
    } else {
        const QString reason = reasonForNone(subject);
        if (reason.isEmpty())
            throw Error(Text::tr("No solution has been found yet, so there are no steps to show."));
        // The word is the command line's answer, which is the same in every language.
        document.add(headingWith(subject, QStringLiteral("None")), [subject, reason](QPainter &painter) {
            paintText(painter, paintPuzzle(painter, subject, 600), reason, {16, false, Qt::AlignLeft | Qt::AlignTop});
        });
    }
    return document;
}

} // namespace clockslide::ui
