// Remakes resources/digits.bin from the installed fonts.

#include "app/train/digits/digit_trainer.h"
#include "core/io/files.h"

#include <QGuiApplication>

#include <cstdio>

using namespace clockslide;

namespace {

/// Numbers on pictures are harder, and come once the plain ones are learned.
constexpr std::array<train::DigitCourse, 2> courses{{{1, 320, 400, 1.6e-3, 0}, {2, 110, 400, 8e-4, 0.4}}};

std::optional<picture::DigitModel> modelIn(const QString &path)
{
    QFile file(path);
    io::openForReading(file);
    const QByteArray bytes = file.readAll();
    return picture::DigitModel::fromBytes(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
}

void printProgress(const train::DigitProgress &progress)
{
    std::printf("Round %d: losses %.3f and %.3f, %.1f%% misread\n", progress.round, progress.spotterLoss,
                progress.readerLoss, 100 * progress.readerMistakes);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    const std::size_t first = arguments.value(2, "1").toUInt() - 1U;
    const drawing::Typefaces faces(drawing::Repertoire::Training);
    if (arguments.size() < 2 || first >= courses.size() || faces.families() == 0) {
        std::fputs("Usage: clockslide-train-digits FILE [FIRST COURSE]. It needs fonts.\n", stderr);
        return 2;
    }
    try {
        for (std::size_t i = first; i < courses.size(); ++i) {
            std::printf("Course %zu: %d rounds, %d font families\n", i + 1, courses[i].rounds, faces.families());
            const std::vector<std::uint8_t> bytes =
                train::trainDigits(faces, courses[i], i > 0 ? modelIn(arguments[1]) : std::nullopt, printProgress)
                    .toBytes();
            io::writeAtomically(arguments[1], QByteArrayView(bytes).toByteArray());
        }
    } catch (const Error &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
