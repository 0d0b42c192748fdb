#include "ui/export/export_order.h"

#include "core/clock/dealing.h"
#include "core/io/text.h"
#include "core/sliding/shuffle.h"
#include "ui/figures/figure_files.h"
#include "ui/figures/films.h"
#include "ui/figures/steps.h"
#include "ui/figures/still.h"
#include "ui/figures/worksheet.h"

#include <QPrinter>

#include <algorithm>

namespace clockslide::ui {
namespace {

io::AnyPuzzle dealtLike(const Subject &subject, int grade, Random &random)
{
    if (const clocks::Clock *clock = subject.clock()) {
        const int size = std::clamp(clock->size(), clocks::fewestDealtNodes, clocks::mostDealtNodes);
        return clocks::deal(size, static_cast<clocks::Difficulty>(grade), random).clock;
    }
    sliding::Board target = subject.board()->target;
    target.setNumbering({}); // Another game's numbers belong to its puzzle alone.
    const std::optional<int> distance = sliding::distanceOfGrade(target.size(), grade);
    return sliding::Puzzle{
        distance ? sliding::shuffledWithin(target, *distance, random) : sliding::shuffled(target, random), target};
}

/// A puzzle comes twice only where a small size has few others.
std::vector<io::AnyPuzzle> newPuzzles(const ExportOrder &order, int count, const Progress &progress)
{
    constexpr int mostTries = 5;
    Random random(order.seed);
    std::vector<io::AnyPuzzle> puzzles;
    for (int tries = 1; std::ssize(puzzles) < count; ++tries) {
        progress.reach(static_cast<int>(puzzles.size()), count);
        io::AnyPuzzle puzzle = dealtLike(order.subject, order.grade, random);
        if (tries == mostTries || std::ranges::count(puzzles, puzzle) == 0) {
            puzzles.push_back(std::move(puzzle));
            tries = 0;
        }
    }
    return puzzles;
}

/// The part of the whole work from one percentage to another.
Progress partOf(const Progress &whole, int from, int to)
{
    return {whole.stop, [=](int percent) {
                if (whole.report)
                    whole.report(from + percent * (to - from) / 100);
            }};
}

constexpr int percentBeforePages = 80;

Document documentOf(const ExportOrder &order, const Progress &progress)
{
    if (order.kind == ExportOrder::Kind::Steps)
        return stepsOf(order.subject);
    if (order.kind != ExportOrder::Kind::Worksheet)
        return puzzlePageOf(order.subject);
    checkWorksheetSize(order.subject.puzzle, order.count);
    // A clock's time goes on its deal, and a board's on its answer.
    const int dealt = order.subject.clock() ? percentBeforePages : 0;
    return worksheetOf(withAnswers(newPuzzles(order, order.count, partOf(progress, 0, dealt)),
                                   partOf(progress, dealt, percentBeforePages)));
}

Progress progressOfPages(const ExportOrder &order, const Progress &progress)
{
    return partOf(progress, order.kind == ExportOrder::Kind::Worksheet ? percentBeforePages : 0, 100);
}

} // namespace

QImage ExportOrder::preview(const Progress &progress) const
{
    constexpr int pageHeight = 1400;
    if (kind == Kind::Picture)
        return stillOf(subject);
    if (kind == Kind::Animation) {
        const std::unique_ptr<Film> film = filmOf(subject);
        return film->imageOf(std::min(2, film->frameCount() - 1));
    }
    if (kind == Kind::Steps)
        return firstPageOf(stepsOf(subject), pageHeight);
    std::vector<Subject> unsolved;
    for (const io::AnyPuzzle &puzzle : newPuzzles(*this, std::min(count, puzzlesPerPage(subject.puzzle)), progress))
        unsolved.push_back({puzzle, std::nullopt});
    return firstPageOf(worksheetOf(unsolved), pageHeight);
}

void ExportOrder::save(const QString &path, const Progress &progress) const
{
    if (kind == Kind::Picture)
        writePng(path, subject, progress);
    else if (kind == Kind::Animation)
        writeGif(path, subject, progress);
    else
        writePdf(path, documentOf(*this, progress), progressOfPages(*this, progress));
}

void ExportOrder::print(QPrinter &printer, const Progress &progress) const
{
    const Document document = documentOf(*this, progress);
    // The printer would write its file in place, and leave half of it after a failure.
    if (printer.outputFormat() == QPrinter::PdfFormat && !printer.outputFileName().isEmpty()) {
        writePdf(printer.outputFileName(), document, progressOfPages(*this, progress), printer.pageLayout());
        return;
    }
    printer.setDocName(document.title);
    if (!paintDocument(document, printer, progressOfPages(*this, progress), [&] { printer.abort(); }))
        throw Error(Text::tr("The printer did not take the pages. Check it, or save a PDF and print that."));
}

} // namespace clockslide::ui
