#include "ui/figures/worksheet.h"

#include "core/clock/solver.h"
#include "core/io/tables/weights.h"
#include "core/io/text.h"
#include "ui/figures/captions.h"
#include "ui/figures/lettering.h"
#include "ui/figures/still.h"

#include <QPainter>

namespace clockslide::ui {
namespace {

constexpr Lettering answerLettering{12};
constexpr double answerLineHeight = 19;

bool isLargeBoard(const sliding::Puzzle &puzzle)
{
    return std::max(puzzle.size().width, puzzle.size().height) > 9;
}

/// Columns and rows.
QSize gridFor(const io::AnyPuzzle &like)
{
    if (const auto *clock = std::get_if<clocks::Clock>(&like))
        return clock->size() <= 14 ? QSize(2, 3) : clock->size() <= 28 ? QSize(2, 2) : QSize(1, 1);
    const sliding::Size size = std::get<sliding::Puzzle>(like).size();
    const int side = std::max(size.width, size.height);
    return side <= 5 ? QSize(3, 3) : side <= 10 ? QSize(2, 2) : QSize(1, 1);
}

double targetSideFor(const sliding::Puzzle &puzzle)
{
    return std::clamp(20.0 * std::max(puzzle.size().width, puzzle.size().height), 120.0, 290.0);
}

/// What the top of a page leaves of the body.
QRectF underTop(const Subject &subject)
{
    const double height = subject.board() ? labelHeight + targetSideFor(*subject.board()) : 42;
    return Document::body.adjusted(0, height + 16, 0, 0);
}

/// A note, and a board's target beside it.
void paintTop(QPainter &painter, const Subject &subject, const QString &note)
{
    QRectF box = Document::body;
    box.setBottom(underTop(subject).top() - 16);
    if (const sliding::Puzzle *puzzle = subject.board()) {
        const double side = targetSideFor(*puzzle);
        BoardFigure figure(subject, {side, side}, BoardFigure::Medium::Paper);
        paintLabelled(painter, figure, puzzle->target, Text::tr("Target"), box.topLeft(), side);
        box.adjust(side + 28, labelHeight, 0, 0);
    }
    paintText(painter, box, note, {14, false, Qt::AlignLeft | Qt::AlignTop});
    painter.setPen(QPen(Qt::gray, 0.5));
    painter.drawLine(QLineF(Document::body.left(), box.bottom() + 10, Document::body.right(), box.bottom() + 10));
}

void paintGrid(QPainter &painter, const std::vector<Subject> &subjects, int first, bool showsRoutes)
{
    const QRectF area = underTop(subjects.front());
    const QSize grid = gridFor(subjects.front().puzzle);
    const QSizeF cell(area.width() / grid.width(), area.height() / grid.height());
    for (int index = 0; index < std::ssize(subjects); ++index) {
        const Subject &subject = subjects[index];
        const int row = index / grid.width();
        const QPointF corner = area.topLeft() + QPointF(index % grid.width() * cell.width(), row * cell.height());
        const QString label = Text::tr("Puzzle %1").arg(first + index + 1);
        if (const sliding::Puzzle *puzzle = subject.board()) {
            BoardFigure figure(subject, cell - QSizeF(24, labelHeight + 14), BoardFigure::Medium::Paper);
            paintLabelled(painter, figure, puzzle->board, label, corner, cell.width());
            continue;
        }
        // The label lies in the corner that the round dial leaves free.
        paintText(painter, {corner, QSizeF(96, labelHeight)}, label, {15, true});
        paintClock(painter, QRectF(corner, cell).adjusted(14, 4, 0, -4), *subject.clock(),
                   showsRoutes ? subject.solution.value_or(Moves()) : Moves());
    }
}

void addGrids(Document &document, const std::vector<Subject> &subjects, const QString &heading, const QString &note,
              bool showsRoutes)
{
    const auto count = static_cast<int>(subjects.size());
    const int perPage = puzzlesPerPage(subjects.front().puzzle);
    for (int first = 0; first < count; first += perPage) {
        const std::vector<Subject> part(subjects.begin() + first, subjects.begin() + std::min(count, first + perPage));
        document.add(heading, [=](QPainter &painter) {
            paintTop(painter, part.front(), note);
            paintGrid(painter, part, first, showsRoutes);
        });
    }
}

struct AnswerLine {
    QString text;
    bool isTitle = false;
};

/// Its tiles come in fives, so that the eye keeps its place.
std::vector<AnswerLine> answerLinesOf(const Subject &subject, int number)
{
    std::vector<AnswerLine> lines{{Text::tr("Puzzle %1: %2").arg(number).arg(lengthOf(subject)), true}};
    sliding::Board board = subject.board()->board;
    QStringList groups;
    int made = 0;
    for (const int cell : subject.solution.value()) {
        if (made++ % 5 == 0)
            groups += QString();
        groups.last() += QString::number(board.number(cell)) + (made % 5 == 0 ? "   " : " ");
        board.slide(cell);
    }
    for (const QString &line : linesOf(groups, Document::body.width() - 8, answerLettering))
        lines.push_back({line.trimmed()});
    return lines;
}

void addBoardAnswers(Document &document, const std::vector<Subject> &subjects, const QString &heading)
{
    const QRectF area = underTop(subjects.front());
    const auto perPage = static_cast<std::size_t>(area.height() / answerLineHeight);
    std::vector<std::vector<AnswerLine>> pages(1);
    for (int index = 0; index < std::ssize(subjects); ++index) {
        if (!subjects[index].solution)
            continue;
        const std::vector<AnswerLine> lines = answerLinesOf(subjects[index], index + 1);
        if (!pages.back().empty() && pages.back().size() + 1 + lines.size() > perPage)
            pages.emplace_back();
        else if (!pages.back().empty())
            pages.back().emplace_back();
        for (const AnswerLine &line : lines) {
            if (pages.back().size() == perPage)
                pages.push_back({{Text::tr("Puzzle %1, continued").arg(index + 1), true}});
            pages.back().push_back(line);
        }
    }
    for (const std::vector<AnswerLine> &lines : pages) {
        document.add(heading, [lines, area, subject = subjects.front()](QPainter &painter) {
            paintTop(painter, subject, Text::tr("Slide the tiles with these numbers into the gap, in this order."));
            QRectF box(area.topLeft(), QSizeF(area.width(), answerLineHeight));
            for (const AnswerLine &line : lines) {
                paintText(painter, box, line.text, {answerLettering.pixels, line.isTitle});
                box.translate(0, answerLineHeight);
            }
        });
    }
}

} // namespace

int puzzlesPerPage(const io::AnyPuzzle &like)
{
    return gridFor(like).width() * gridFor(like).height();
}

int mostOnWorksheet(const io::AnyPuzzle &like)
{
    const auto *puzzle = std::get_if<sliding::Puzzle>(&like);
    return puzzle && isLargeBoard(*puzzle) ? 10 : 100;
}

void checkWorksheetSize(const io::AnyPuzzle &like, quint64 count)
{
    if (const int most = mostOnWorksheet(like); count < 1 || count > static_cast<quint64>(most))
        throw Error(Text::tr("A sheet holds from 1 to %1 puzzles of this size, not %2.").arg(most).arg(count));
}

std::vector<Subject> withAnswers(const std::vector<io::AnyPuzzle> &puzzles, const Progress &progress)
{
    const auto count = static_cast<int>(puzzles.size());
    io::Weights weights;
    std::vector<Subject> subjects;
    progress.reach(0, count);
    for (const io::AnyPuzzle &puzzle : puzzles) {
        Subject subject{puzzle, std::nullopt};
        if (const sliding::Puzzle *board = subject.board()) {
            const double seconds = isLargeBoard(*board) ? 1 : 0.25;
            const sliding::Answer answer = sliding::solve(*board, {seconds}, &weights, progress.stop);
            if (answer.status == sliding::Answer::Status::Solved)
                subject.solution = answer.moves;
            subject.isProved = answer.isShortest();
        } else {
            const clocks::Solution found = clocks::solve(clocks::Position(*subject.clock()), Budget(progress.stop));
            if (found.status == clocks::Solution::Status::Solved)
                subject.solution = found.order;
        }
        subjects.push_back(std::move(subject));
        progress.reach(static_cast<int>(subjects.size()), count);
    }
    return subjects;
}

Document worksheetOf(const std::vector<Subject> &subjects)
{
    checkWorksheetSize(subjects.empty() ? io::AnyPuzzle() : subjects.front().puzzle, subjects.size());
    std::ranges::for_each(subjects, checkDrawable);
    const Subject &first = subjects.front();
    Document document{titleOf(first)};
    addGrids(document, subjects, document.title, rulesOf(first), false);
    if (std::ranges::none_of(subjects, [](const Subject &subject) { return subject.solution.has_value(); }))
        return document;
    const QString heading = Text::tr("Answers");
    if (first.board())
        addBoardAnswers(document, subjects, heading);
    else
        addGrids(document, subjects, heading,
                 Text::tr("Start on the circled number. The small numbers outside the ring give the order."), true);
    return document;
}

} // namespace clockslide::ui
