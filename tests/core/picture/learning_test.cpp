#include "app/train/digits/convnet_trainer.h"
#include "app/train/digits/digit_trainer.h"
#include "core/io/pictures/picture_file.h"
#include "tests/support/suite.h"

namespace clockslide::testing::learning_suite {

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    void hasSlopesThatAgreeWithDifferences()
    {
        Random random(1);
        picture::DigitModel model;
        train::randomise(model.spotter, random);
        const train::ConvnetTrainer trainer(model.spotter);
        std::vector<float> patch(std::size_t{14} * 22);
        std::ranges::generate(patch, [&] { return static_cast<float>(random.below(2001) - 1000) / 500; });
        const auto backpropagate = [&] {
            train::Gradient gradient;
            trainer.backpropagate(
                patch,
                std::array<train::Label, 2>{{{picture::DigitModel::presence, 1}, {picture::DigitModel::units, 7}}},
                gradient);
            return gradient;
        };
        const train::Gradient base = backpropagate();
        int agreeing = 0;
        int tried = 0;
        for (std::size_t i = 0; i < base.slopes.size(); i += i < 160 ? 7 : 211) {
            if (std::abs(base.slopes[i]) < 0.1F)
                continue;
            constexpr float step = 1e-3F;
            model.spotter.parameters[i] += step;
            agreeing += std::abs((backpropagate().loss - base.loss) / step / base.slopes[i] - 1) < 0.1 ? 1 : 0;
            model.spotter.parameters[i] -= step;
            ++tried;
        }
        // A step may cross a kink.
        QVERIFY2(tried > 25 && agreeing > tried * 9 / 10, qPrintable(QString("%1 of %2").arg(agreeing).arg(tried)));
    }

    void trainsTheSameFromTheSameSeed()
    {
        if (isSanitized)
            QSKIP("It would take minutes.");
        const drawing::Typefaces faces("DejaVu");
        const auto train = [&](std::uint64_t seed) {
            return train::trainDigits(faces, {seed, 1, 12, 1e-3, 0.4}, std::nullopt, [](const auto &) {}).toBytes();
        };
        QVERIFY(train(1) == train(1));
        QVERIFY(train(1) != train(2));
    }

    void keepsItsWeightsWithinAMegabyte()
    {
        std::vector<std::uint8_t> bytes = io::readerModels().digits.toBytes();
        const std::size_t ofDial = io::readerModels().dial.toBytes().size();
        QVERIFY(bytes.size() + io::readerModels().captions.network.toBytes().size() + ofDial < 1'000'000);
        QCOMPARE(QByteArrayView(bytes).toByteArray(), bytesOf(CLOCKSLIDE_SOURCE "/resources/digits.bin"));
        bytes.pop_back();
        QVERIFY(!picture::DigitModel::fromBytes(bytes));
    }
};

CLOCKSLIDE_SUITE(LearningTest);

} // namespace clockslide::testing::learning_suite

#include "learning_test.moc"
