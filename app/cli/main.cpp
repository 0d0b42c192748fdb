#include "app/cli/commands.h"
#include "app/cli/draw_option.h"
#include "core/io/text.h"
#include "core/io/wording/language.h"

#include <QCommandLineParser>
#include <QMap>

#include <algorithm>

using namespace clockslide;
using namespace clockslide::cli;

namespace {

QString usage()
{
    return Text::tr("Usage: clockslide-cli COMMAND [OPTION...]\n"
                    "\n"
                    "  clock    Solve a clock:            clockslide-cli clock 553621434534\n"
                    "  slide    Solve a sliding puzzle:   clockslide-cli slide 1 0 3 4 2 5 7 8 6\n"
                    "  read     Read a picture:           clockslide-cli read screenshot.png\n"
                    "  new      Deal puzzles:             clockslide-cli new slide --size 4x4\n"
                    "  tables   Build, list or clear the sliding solver's tables\n"
                    "\n"
                    "Each command takes --help. Exit status: 0 answered, 1 no solution, 2 bad input, 3 unfinished.");
}

/// Read ahead of the other options, whose descriptions are translated.
QString languageAskedFor(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOption({"language", QString(), "CODE"});
    parser.parse(arguments);
    return parser.value("language");
}

Exit dispatch(const QStringList &arguments)
{
    const QMap<QString, Exit (*)(const QStringList &)> commands{
        {"clock", runClock}, {"slide", runSlide}, {"read", runRead}, {"new", runNew}, {"tables", runTables}};
    const QString name = arguments.value(1).toLower();
    if (commands.contains(name))
        return commands[name](arguments.mid(2));
    if (name == u"--version" || name == u"-v")
        printLine("clockslide-cli " CLOCKSLIDE_VERSION);
    else if (name == u"--help" || name == u"-h" || name == u"help")
        printLine(usage());
    else
        throw Error(name.isEmpty() ? usage()
                                   : Text::tr("%1 is not a command.").arg(quoted(arguments[1])) + "\n\n" + usage());
    return Exit::Answered;
}

Exit run(const QStringList &arguments)
{
    try {
        const Exit exit = dispatch(arguments);
        flush();
        return exit;
    } catch (const Error &error) {
        tell(error.message());
        return Exit::BadInput;
    } catch (const OutputLost &) {
        return Exit::Unfinished;
    } catch (const std::exception &fault) {
        tell(faultMessage(fault));
        return Exit::Unfinished;
    }
}

} // namespace

int main(int argc, char **argv)
{
    prepareConsole();
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    // Fonts take time to load, which the other commands are spared.
    if (std::ranges::any_of(arguments, [](const QString &word) { return word.section(u'=', 0, 0) == u"--draw"; })) {
        application.reset();
        application = makeDrawingApplication(argv[0]);
    }
    io::useLanguage(languageAskedFor(arguments));
    return static_cast<int>(run(arguments));
}
