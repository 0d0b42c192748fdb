// Remakes resources/dial.bin from the installed fonts.

#include "app/train/dial/dial_trainer.h"
#include "core/io/files.h"

#include <QGuiApplication>

#include <cstdio>

using namespace clockslide;

namespace {

/// The second goes on from the first, more gently.
constexpr std::array<train::DialCourse, 2> courses{{{1, 130, 80, 100, 2.5e-3}, {2, 130, 80, 100, 1.3e-3}}};

std::optional<picture::DialModel> dialModelIn(const QString &path)
{
    QFile file(path);
    io::openForReading(file);
    const QByteArray bytes = file.readAll();
    return picture::DialModel::fromBytes(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
}

void printProgress(const train::DialProgress &progress)
{
    std::printf("Round %d: losses %.2f and %.3f, %.1f%% misread\n", progress.round, progress.detectorLoss,
                progress.readerLoss, 100 * progress.readerMistakes);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    const bool isOne = arguments.size() > 2;
    const std::size_t first = arguments.value(2, "1").toUInt() - 1U;
    const drawing::Typefaces faces(drawing::Repertoire::Training);
    if (arguments.size() < 2 || first >= courses.size() || faces.families() == 0) {
        std::fputs("Usage: clockslide-train-dial FILE [ONLY THIS COURSE]. It needs fonts.\n", stderr);
        return 2;
    }
    try {
        for (std::size_t i = first; i < (isOne ? first + 1 : courses.size()); ++i) {
            std::printf("Course %zu: %d rounds, %d font families\n", i + 1, courses[i].rounds, faces.families());
            const std::vector<std::uint8_t> bytes =
                train::trainDial(faces, courses[i], i > 0 ? dialModelIn(arguments[1]) : std::nullopt, printProgress)
                    .toBytes();
            io::writeAtomically(arguments[1], QByteArrayView(bytes).toByteArray());
        }
    } catch (const Error &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
