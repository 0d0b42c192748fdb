#include "core/io/text.h"
#include "core/support/process.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace clockslide;

int main(int argc, char **argv)
{
    prepareProcess();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("clockslide");
    QApplication::setApplicationVersion(CLOCKSLIDE_VERSION);
    QApplication::setDesktopFileName("org.clockslide.Clockslide");
    ui::Workspace workspace(ui::Folders::standard());

    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Play and solve clock and sliding puzzles."));
    parser.addPositionalArgument("FILE", Text::tr("A saved game, or a puzzle as text."), "[FILE]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    ui::MainWindow window(workspace);
    if (!parser.positionalArguments().isEmpty())
        window.openFile(parser.positionalArguments().constFirst());
    window.show();
    return QApplication::exec();
}
