#include "app/cli/draw_option.h"

#include "core/io/files.h"
#include "ui/figures/films.h"
#include "ui/figures/steps.h"
#include "ui/figures/worksheet.h"

#include <QDir>
#include <QGuiApplication>

#include <array>

namespace clockslide::cli {

namespace {

ui::Progress progressLine(const QString &line)
{
    return {interruption(), [line](int percent) { showProgress(line.arg(percent)); }};
}

ui::Progress drawingProgress()
{
    return progressLine(Text::tr("Drawing: %1%"));
}

void tellUnlessWarning(QtMsgType type, const QMessageLogContext & /*context*/, const QString &message)
{
    if (type != QtWarningMsg)
        tell(message);
}

} // namespace

std::unique_ptr<QCoreApplication> makeDrawingApplication(char *program)
{
    // These plug-ins would look for a display or a desktop.
    for (const char *name : {"QT_QPA_PLATFORMTHEME", "QT_QPA_GENERIC_PLUGINS", "QT_IM_MODULE"})
        qunsetenv(name);
#ifdef Q_OS_WIN
    qputenv("QT_QPA_PLATFORM", "windows"); // It needs no display, and the offscreen one has no fonts there.
#else
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    // Qt gets none of the arguments, as it would take some for its own. It keeps these two for as long as it lives.
    static int count = 1;
    static std::array<char *, 2> arguments{program, nullptr};
    // Qt warns of a missing desktop session, such as an unset XDG_RUNTIME_DIR, though none is needed here.
    const QtMessageHandler usual = qInstallMessageHandler(tellUnlessWarning);
    auto application = std::make_unique<QGuiApplication>(count, arguments.data());
    qInstallMessageHandler(usual);
    return application;
}

DrawOption::DrawOption(const Options &options) : m_path(options.text("draw")), m_format(ui::figureFormatOf(m_path))
{
    if (!options.has("draw"))
        return;
    if (!m_format)
        throw Error(Text::tr("--draw takes a file that ends in .png, .gif or .pdf, not %1.").arg(quoted(m_path)));
    const QFileInfo file(m_path);
    if (file.isDir())
        throw io::cannotWrite(m_path, Text::tr("It is a folder."));
    if (!QFileInfo(file.absolutePath()).isDir())
        throw io::cannotWrite(m_path, Text::tr("Its folder does not exist."));
}

void DrawOption::checkSource(const QString &path) const
{
    if (m_format && QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_path))
        throw Error(Text::tr("--draw would replace %1, which is to be read. Choose another name.").arg(quoted(path)));
}

void DrawOption::check(const io::AnyPuzzle &puzzle) const
{
    if (m_format)
        ui::checkDrawable({puzzle, std::nullopt});
}

void DrawOption::checkDeal(const io::AnyPuzzle &like, quint64 count) const
{
    if (m_format == ui::FigureFormat::Pdf)
        ui::checkWorksheetSize(like, count);
    else if (m_format && count != 1)
        throw Error(Text::tr("A .png or a .gif shows one puzzle. For several, draw a .pdf."));
}

Exit DrawOption::attempt(Exit exit, const std::function<void()> &draw) const
{
    if (!m_format)
        return exit;
    flush();
    try {
        drawingProgress().reach(0, 0);
        draw();
        return exit;
    } catch (const ui::ExportStopped &) {
        tell(Text::tr("Stopped, so %1 was not written.").arg(QDir::toNativeSeparators(m_path)));
    } catch (const Error &error) {
        tell(error.message());
    }
    return Exit::Unfinished;
}

Exit DrawOption::drawAnswer(const ui::Subject &subject, Exit exit) const
{
    if (m_format == ui::FigureFormat::Gif && !interruption().stop_requested()) {
        try {
            ui::filmOf(subject);
        } catch (const Error &refusal) {
            flush();
            tell(refusal.message());
            return subject.solution ? Exit::BadInput : exit;
        }
    }
    return attempt(exit, [&] {
        if (m_format == ui::FigureFormat::Png)
            ui::writePng(m_path, subject, drawingProgress());
        else if (m_format == ui::FigureFormat::Gif)
            ui::writeGif(m_path, subject, drawingProgress());
        else
            ui::writePdf(m_path, ui::stepsOf(subject), drawingProgress());
    });
}

Exit DrawOption::drawDeal(const std::vector<io::AnyPuzzle> &puzzles) const
{
    return attempt(Exit::Answered, [&] {
        if (m_format == ui::FigureFormat::Png) {
            ui::writePng(m_path, {puzzles.front(), std::nullopt}, drawingProgress());
            return;
        }
        const std::vector<ui::Subject> solved = ui::withAnswers(puzzles, progressLine(Text::tr("Solving: %1%")));
        if (m_format == ui::FigureFormat::Gif)
            ui::writeGif(m_path, solved.front(), drawingProgress());
        else
            ui::writePdf(m_path, ui::worksheetOf(solved), drawingProgress());
    });
}

DrawOption drawOptionForAnswer(const Options &options)
{
    options.allowOneOf({"draw", "batch"});
    options.allowOneOf({"draw", "check"});
    DrawOption drawing(options);
    drawing.checkSource(options.text("file"));
    drawing.checkSource(options.text("solved"));
    return drawing;
}

} // namespace clockslide::cli
