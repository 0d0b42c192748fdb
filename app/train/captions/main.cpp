// Remakes resources/captions.bin from the installed fonts.

#include "app/train/captions/caption_examples.h"
#include "app/train/digits/convnet_trainer.h"
#include "core/io/files.h"

#include <QGuiApplication>

#include <cstdio>

using namespace clockslide;

namespace {

/// Each round draws fresh captions and learns from them once. The fonts decide the result.
picture::CaptionModel trainCaptions(const drawing::Typefaces &faces)
{
    constexpr int rounds = 150;
    constexpr int captionsPerRound = 2000;
    constexpr std::size_t batchSize = 96;
    picture::CaptionModel model;
    Random random(1);
    train::randomise(model.network, random);
    train::ConvnetTrainer trainer(model.network);
    for (int round = 0, steps = 0; round < rounds; ++round) {
        std::vector<train::CaptionExample> examples;
        for (int i = 0; i < captionsPerRound; ++i)
            std::ranges::move(train::drawCaptionExamples(random.next(), faces, model), std::back_inserter(examples));
        random.shuffle(examples);
        train::Gradient gradient;
        for (std::size_t i = 0; i < examples.size(); ++i) {
            const train::Label label{picture::CaptionModel::role, static_cast<int>(examples[i].role)};
            trainer.backpropagate(examples[i].patch, {&label, 1}, gradient);
            if ((i + 1) % batchSize == 0)
                trainer.step({&gradient, 1}, train::learningRate(1.6e-3, ++steps, (round + 0.5) / rounds));
        }
        std::printf("Round %d of %d: %.1f%% misread\n", round + 1, rounds,
                    100.0 * gradient.mistakes / gradient.examples);
        std::fflush(stdout);
    }
    return model;
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const drawing::Typefaces faces(drawing::Repertoire::Training);
    if (argc != 2 || faces.families() == 0) {
        std::fputs("Usage: clockslide-train-captions FILE. It needs fonts.\n", stderr);
        return 2;
    }
    try {
        const std::vector<std::uint8_t> bytes = trainCaptions(faces).network.toBytes();
        io::writeAtomically(QGuiApplication::arguments()[1], QByteArrayView(bytes).toByteArray());
    } catch (const Error &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
