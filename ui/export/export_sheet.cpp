#include "ui/export/export_sheet.h"

#include "core/io/wording/clock_wording.h"
#include "ui/export/export_preview.h"
#include "ui/figures/figure_files.h"
#include "ui/figures/worksheet.h"
#include "ui/widgets/file_dialogs.h"

#include <QDir>
#include <QFormLayout>
#include <QPointer>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressBar>

namespace clockslide::ui {
namespace {

/// Whole pages of puzzles, up to the most that a sheet holds.
Choices worksheetCounts(const io::AnyPuzzle &like)
{
    Choices counts;
    for (const int pages : {1, 2, 3, 4, 6, 10, 20}) {
        if (const int count = pages * puzzlesPerPage(like); count <= mostOnWorksheet(like))
            counts.emplace_back(QString::number(count), count);
    }
    return counts;
}

} // namespace

ExportSheet::ExportSheet(const Subject &subject, Settings &settings)
    : m_order{subject}, m_preview(new ExportPreview), m_description(makeParagraph())
{
    m_order.count = puzzlesPerPage(subject.puzzle);
    m_order.grade = subject.clock()                       ? settings.difficulty()
                    : settings.distance() == 0            ? 2
                    : settings.distance() > gentleShuffle ? 1
                                                          : 0;
    m_order.seed = Random::freshSeed();
    QLabel *missing = makeParagraph({}, "caption");
    QWidget *side =
        boxed(column({makeKinds(), m_description, makeSheetOptions(), missing, nullptr, makeActions()}, 10));
    showText(missing, whyNoSolution());
    side->setFixedWidth(std::max(280, side->minimumSizeHint().width()));
    arrange(tr("Export or print"), row({nullptr}), row({{m_preview, 1}, side}, 16));
    connect(&m_previewer, &Runner::failed, this, [this](const QString &message) {
        m_isRefused = true;
        m_preview->showMessage(message);
        showState();
    });
    connect(&m_exporter, &Runner::failed, this, &ExportSheet::failure);
    connect(&m_exporter, &Runner::finished, this, [this] {
        showState();
        m_save->setFocus();
    });
    setKeyTaker(m_save);
    choose(subject.solution ? Kind::Animation : Kind::Picture);
}

QWidget *ExportSheet::makeKinds()
{
    m_kinds = new Switch({tr("Picture of the puzzle (PNG)"), tr("Solution as an animation (GIF)"),
                          tr("Solution step by step (PDF)"), tr("New puzzles with answers (PDF)")},
                         [this](int index) { choose(static_cast<Kind>(index)); });
    m_kinds->setAccessibleName(tr("What to export"));
    qobject_cast<QBoxLayout *>(m_kinds->layout())->setDirection(QBoxLayout::TopToBottom);
    m_kinds->layout()->setSpacing(6);
    const Subject &subject = m_order.subject;

    m_kinds->button(static_cast<int>(Kind::Animation))->setEnabled(subject.solution.has_value());
    m_kinds->button(static_cast<int>(Kind::Steps))->setEnabled(subject.solution || subject.hasNoSolution());
    return m_kinds;
}

QWidget *ExportSheet::makeSheetOptions()
{
    Choices grades;
    for (int grade = 0; grade < 3; ++grade)
        grades.emplace_back(io::difficultyName(static_cast<clocks::Difficulty>(grade)), grade);
    auto *form = new QFormLayout;
    form->setContentsMargins({});
    const auto add = [&](const QString &name, const Choices &choices, int &value) {
        QComboBox *box = makeChoice(name, choices, [this, &value](int number) {
            value = number;
            renewPreview();
        });
        showNumber(box, value);
        form->addRow(name, box);
    };
    add(tr("How many"), worksheetCounts(m_order.subject.puzzle), m_order.count);
    add(tr("How hard"), grades, m_order.grade);
    m_sheetOptions = boxed(form);
    return m_sheetOptions;
}

QLayout *ExportSheet::makeActions()
{
    m_progress = new QProgressBar;
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_stop = makeButton(tr("Stop"), [this] { m_exporter.stop(); });
    m_working = boxed(row({{m_progress, 1}, m_stop}));
    m_save = makeButton(tr("Save…"), [this] { save(); }, "primary");
    m_print = makeButton(tr("Print…"), [this] { print(); });
    return column({m_working, row({{m_save, 1}, {m_print, 1}})});
}

QString ExportSheet::whyNoSolution() const
{
    const Subject &subject = m_order.subject;
    if (subject.solution)
        return {};
    if (subject.hasNoSolution())
        return tr("This puzzle has no solution to animate.");
    return tr("To export the solution, close this and show the solution first.");
}

QString ExportSheet::description() const
{
    const Subject &subject = m_order.subject;
    switch (m_order.kind) {
    case Kind::Picture:
        return subject.board()    ? tr("The start and the target, side by side.")
               : subject.solution ? tr("The clock, with the way to solve it.")
                                  : tr("The clock, with no answer.");
    case Kind::Animation:
        return tr("It plays every move, and then starts again.");
    case Kind::Steps:
        return subject.solution ? tr("Every move in order, to follow on paper.")
                                : tr("A page that says why there is no solution.");
    case Kind::Worksheet:
        break;
    }
    return tr("Puzzles of this size to hand out. The answers are on later pages.");
}

void ExportSheet::choose(Kind kind)
{
    m_order.kind = kind;
    m_kinds->setCurrent(static_cast<int>(kind));
    m_description->setText(description());
    renewPreview();
}

void ExportSheet::renewPreview()
{
    m_isRefused = false;
    m_preview->showMessage(tr("Drawing…"));
    showState();
    m_previewer.start([this, order = m_order](const std::stop_token &stop, const Runner::Post &post) {
        post([this, picture = order.preview({stop})] { m_preview->showPicture(picture, description()); });
    });
}

void ExportSheet::showState()
{
    const bool isBusy = m_exporter.isBusy();
    m_working->setVisible(isBusy);
    if (isBusy)
        m_stop->setFocus();
    m_kinds->setEnabled(!isBusy);
    m_sheetOptions->setVisible(m_order.kind == Kind::Worksheet);
    m_sheetOptions->setEnabled(!isBusy);
    m_save->setEnabled(!isBusy && !m_isRefused);
    m_print->setEnabled(!isBusy && !m_isRefused && m_order.kind != Kind::Animation);
}

void ExportSheet::save()
{
    const QPointer<ExportSheet> guard(this);
    const QString path = m_order.kind == Kind::Picture     ? askFileForPng(window())
                         : m_order.kind == Kind::Animation ? askFileForGif(window())
                                                           : askFileForPdf(window());
    if (guard && !path.isEmpty()) {
        work([order = m_order, path](const Progress &progress) { order.save(path, progress); },
             tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    }
}

void ExportSheet::print()
{
    const QPointer<ExportSheet> guard(this);
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    // A real printer knows its own paper.
    if (printer->outputFormat() == QPrinter::PdfFormat)
        printer->setPageSize(usualPaper());
    printer->setPageMargins(usualPageLayout().margins(), usualPageLayout().units());
    {
        QPrintDialog dialog(printer.get(), window());
        dialog.setOption(QAbstractPrintDialog::PrintPageRange, false); // A sheet's pages are not counted yet.
        if (dialog.exec() != QDialog::Accepted || !guard)
            return;
    }
    const QString path = printer->outputFileName();
    work([order = m_order, printer](const Progress &progress) { order.print(*printer, progress); },
         path.isEmpty() ? tr("Sent to the printer") : tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
}

void ExportSheet::work(const std::function<void(const Progress &)> &job, const QString &success)
{
    m_progress->setValue(0);
    m_exporter.start([this, job, success](const std::stop_token &stop, const Runner::Post &post) {
        try {
            job({stop, [&](int percent) { post([this, percent] { m_progress->setValue(percent); }); }});
        } catch (const ExportStopped &) {
            post([this] { emit notice(tr("The export was stopped.")); });
            return;
        }
        post([this, success] {
            emit notice(success);
            emit finished();
        });
    });
    showState();
}

} // namespace clockslide::ui
