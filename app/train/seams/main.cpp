// Remakes resources/seams.bin from the pictures that app/drawing/art-packages.txt names.

#include "app/train/seams/seam_trainer.h"
#include "core/io/files.h"

#include <QCoreApplication>

#include <opencv2/core.hpp>

#include <cstdio>

using namespace clockslide;

namespace {

void learnFromOneBoard(train::SeamTrainer &trainer, drawing::Dice &dice, const drawing::Art &art)
{
    using drawing::Genre;
    using Content = drawing::BoardOrder::Content;
    const bool isOnePicture = dice.chance(0.95);
    const drawing::BoardOrder order{
        {3 + dice.below(3), 4 + dice.below(2)},
        dice.oneOf(std::array{Genre::Photo, Genre::Photo, Genre::Painting, Genre::Cartoon, Genre::Cartoon}),
        qRound(dice.scale(34, 100)),
        0.065,
        isOnePicture ? Content::Shuffled : Content::Thumbnails};
    drawing::TiledBoard board = drawing::drawTiledBoard(dice, art, order);
    drawing::passOn(board, dice);
    trainer.learn(board, isOnePicture, dice);
}

/// Each board is drawn afresh, and learnt from once.
picture::SeamModel trainSeams(const drawing::Art &art, int boards)
{
    constexpr int batchSize = 2;
    picture::SeamModel model;
    drawing::Dice dice(1);
    for (picture::Convnet *network : {&model.edge, &model.place, &model.seam})
        train::randomise(*network, dice);
    // The skip connection is to lead at first.
    for (float &weight : std::span(model.edge.parameters).last(model.edge.layers.back().parameters()))
        weight *= 0.3F;
    train::SeamTrainer trainer(model);
    for (int board = 1; board <= boards; ++board) {
        learnFromOneBoard(trainer, dice, art);
        if (board % batchSize == 0)
            trainer.step(train::learningRate(2e-3, board / batchSize, 1.0 * board / boards));
        if (board % 1000 == 0) {
            const auto [loss, mistakes] = trainer.takeFigures();
            std::printf("Board %d of %d: loss %.3f, %.1f%% of sides mismatched\n", board, boards, loss, 100 * mistakes);
            std::fflush(stdout);
        }
    }
    return model;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const drawing::Art art(arguments.value(2), arguments.value(3), drawing::Repertoire::Training);
    if (argc < 4 || art.files(drawing::Genre::Photo) == 0) {
        std::fputs(
            "Usage: clockslide-train-seams FILE LIST FOLDER [BOARDS]. The list's packages must be unpacked in the "
            "folder.\n",
            stderr);
        return 2;
    }
    cv::setNumThreads(0); // The pictures are too small to share out.
    try {
        const std::vector<std::uint8_t> bytes = trainSeams(art, arguments.value(4, "60000").toInt()).toBytes();
        io::writeAtomically(arguments[1], QByteArrayView(bytes).toByteArray());
    } catch (const Error &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
