#include "tests/bench/bench.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace clockslide::bench;

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("QT_QPA_PLATFORM", "offscreen").toUtf8());
    qputenv("ALSOFT_DRIVERS", "null");
    qputenv("CLOCKSLIDE_TABLES", CLOCKSLIDE_TEST_TABLES);
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // The offscreen platform warns of each window it sizes.
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == u"--win-for-ever")
        winForEver(arguments.value(2));
    const QMap<QString, void (*)()> parts{
        {"clock", measureClocks},        {"text", measureText},          {"tables", measureTables},
        {"signature", measureSignature}, {"threads", measureThreads},    {"large", measureLargeBoards},
        {"window", measureWindow},       {"short", measureShortAnswers}, {"proofs", measureProofs},
        {"long", measureLongSearches},   {"pictures", measurePictures},  {"drawn", measureDrawnPictures},
        {"coach", measureCoach},         {"clicks", measureClicks},      {"peer", measureAgainstPeer},
        {"history", measureHistory},     {"dial", measureDials},         {"hints", measureHints},
        {"jigsaw", measureJigsaws},      {"first", measureFirstSolves}};
    const QStringList usual{"signature", "text",    "pictures", "coach", "clock", "hints", "tables",
                            "window",    "history", "threads",  "large", "first", "short", "proofs"};

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Measures Clockslide. CLOCKSLIDE_BOARDS names a folder of boards with known answers; see core/README.md.");
    parser.addPositionalArgument("PART",
                                 usual.join(", ") + " (the default, together); clicks, dial, jigsaw (5 minutes each); "
                                                    "drawn, peer (10 minutes each); long (25 minutes)",
                                 "[PART...]");
    parser.addHelpOption();
    parser.process(application);
    printRow("What", "Measured", "Target");
    for (const QString &name : parser.positionalArguments().isEmpty() ? usual : parser.positionalArguments()) {
        if (!parts.contains(name))
            parser.showHelp(2);
        parts[name]();
    }
    return 0;
}
