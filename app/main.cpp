#include "core/io/text.h"
#include "core/io/wording/language.h"
#include "core/support/process.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace clockslide;

namespace {

/// Returns the files to open. Ends the program after --help, --version or an unknown option.
QStringList processArguments()
{
    QCoreApplication::setApplicationName("clockslide");
    QCoreApplication::setApplicationVersion(CLOCKSLIDE_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Play and solve clock and sliding puzzles."));
    parser.addPositionalArgument("FILE", Text::tr("A saved game, or a puzzle as text or as a picture."), "[FILE]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(*QCoreApplication::instance());
    return parser.positionalArguments();
}

bool asksOnlyForText(std::string_view argument)
{
    return argument == "--version" || argument == "-v" || argument == "--help" || argument == "-h";
}

} // namespace

int main(int argc, char **argv)
{
    prepareProcess();
    if (argc > 1 && asksOnlyForText(argv[1])) { // A QApplication would need a display.
        const QCoreApplication application(argc, argv);
        io::useLanguage();
        processArguments();
    }
    const QApplication application(argc, argv);
    const QStringList files = processArguments();
    QApplication::setDesktopFileName("org.clockslide.Clockslide");
    try {
        ui::Workspace workspace(ui::Folders::standard());
        ui::MainWindow window(workspace);
        if (!files.isEmpty())
            workspace.inbox().take(ui::fileInput(files.constFirst()));
        window.show();
        return QApplication::exec();
    } catch (const std::exception &fault) { // The workspace has saved the games on the way here.
        qCritical("%s", qUtf8Printable(faultMessage(fault)));
        return 1;
    }
}
