// Remakes resources/digits.bin from the installed fonts.

#include "app/train/digits/digit_trainer.h"
#include "core/io/files.h"

#include <QGuiApplication>

#include <cstdio>

using namespace clockslide;

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    const int rounds = arguments.value(2, "320").toInt();
    const drawing::Typefaces faces(drawing::Repertoire::Training);
    if (arguments.size() < 2 || rounds < 1 || faces.families() == 0) {
        std::fputs("Usage: clockslide-train-digits FILE [ROUNDS]. It needs fonts.\n", stderr);
        return 2;
    }
    std::printf("%d font families\n", faces.families());
    constexpr int scenesPerRound = 400;
    const picture::DigitModel model =
        train::trainDigits(faces, 1, rounds, scenesPerRound, [&](const train::DigitProgress &progress) {
            std::printf("Round %d of %d: losses %.3f and %.3f, %.1f%% misread\n", progress.round, rounds,
                        progress.spotterLoss, progress.readerLoss, 100 * progress.readerMistakes);
            std::fflush(stdout);
        });
    try {
        const std::vector<std::uint8_t> bytes = model.toBytes();
        io::writeAtomically(arguments[1], QByteArrayView(bytes).toByteArray());
    } catch (const Error &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
